//! How far the fixed-point projection lands from the float one, plotted against distance.

use crate::{FULL_TURN, project_fixed, turn_fixed};
use ch00_canvas::Frame;
use ch01_projection::{Camera, DVec2, DVec3, Lens, draw_line};
use fixed::types::I16F16;
use span_stage::sketch::{BACKDROP, FAINT};
use span_stage::{Control, Counters, Demo, GLYPH_SIZE, Scene, Settings, draw_text};
use std::f64::consts::TAU;

const POINTS: i32 = 12_000;
/// The powers of ten at the plot's bottom left and top right: of z, and of the error in pixels.
const LOW: DVec2 = DVec2::new(-3.0, -4.0);
const HIGH: DVec2 = DVec2::new(4.0, 2.0);
const INK: u32 = 0xd8e0f0;

pub(super) fn scene() -> Scene {
    Scene::new("error", "the fixed-point projection's error, by distance", |_| Ok(Box::new(Plot)))
        .control(
            Control::number("fov", "vertical field of view, in degrees", 5.0..=100.0)
                .default("60")
                .step(10.0),
        )
}

struct Plot;

/// A distance, and the error in pixels of a point that far away on a screen of 1280x720.
fn sample(index: i32, fov: f64) -> (f64, f64) {
    // Multiples of an irrational number spread evenly, with no generator to seed.
    let spread = |irrational: f64| (f64::from(index) * irrational).fract();
    let lens = Lens::new(1280, 720, fov, 1e-3);
    let angle = (spread(7f64.sqrt()) * f64::from(FULL_TURN)) as i32;
    let heading = DVec2::from_angle(f64::from(angle) / f64::from(FULL_TURN) * TAU);
    let camera = Camera::look_at(DVec3::ZERO, DVec3::new(heading.y, 0.0, -heading.x));

    let z = libm::exp10(LOW.x + (HIGH.x - LOW.x) * spread(2f64.sqrt()));
    let offset = (DVec2::new(spread(3f64.sqrt()), spread(5f64.sqrt())) * 2.0 - 1.0) * lens.centre();
    let world = camera.to_world_direction((offset / lens.d()).extend(1.0) * z);

    let float = lens.project(camera.to_camera_space(world)).truncate() - lens.centre();
    let point = turn_fixed([world.x, world.y, -world.z].map(I16F16::from_num), angle);
    let [right, up] = project_fixed(point, I16F16::from_num(lens.d())).map(f64::from);
    (z, float.distance(DVec2::new(right, -up)))
}

impl Demo for Plot {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        frame.clear(BACKDROP);
        let origin = DVec2::new(60.0, frame.height() as f64 - 42.0);
        let far_corner = DVec2::new(frame.width() as f64 - 28.0, 30.0);
        let place = |powers: DVec2| origin + (far_corner - origin) * (powers - LOW) / (HIGH - LOW);
        let label = |frame: &mut Frame, at: DVec2, share_to_left: f64, color, text: &str| {
            let left = at.x - share_to_left * f64::from(text.len() as i32 * GLYPH_SIZE.0);
            draw_text(frame, left as i32, at.y as i32 - GLYPH_SIZE.1 / 2, color, text);
        };
        let ten_to =
            |power: i32| format!("{:.*}", (-power).max(0) as usize, libm::exp10(power.into()));

        for power in LOW.x as i32..=HIGH.x as i32 {
            let foot = place(LOW.with_x(power.into()));
            draw_line(frame, foot, foot.with_y(far_corner.y), FAINT);
            label(frame, foot + DVec2::Y * 12.0, 0.5, INK, &ten_to(power));
        }
        for power in LOW.y as i32..=HIGH.y as i32 {
            let foot = place(LOW.with_y(power.into()));
            draw_line(frame, foot, foot.with_x(far_corner.x), FAINT);
            label(frame, foot - DVec2::X * 6.0, 1.0, INK, &ten_to(power));
        }
        label(frame, DVec2::new(12.0, 14.0), 0.0, INK, "error, in pixels");
        label(frame, DVec2::new(far_corner.x, origin.y + 30.0), 1.0, 0x6cb8ff, "distance z");

        let mut off_by_a_pixel = 0;
        for (z, error) in (1..=POINTS).map(|index| sample(index, settings.number("fov"))) {
            let at = place(DVec2::new(libm::log10(z), libm::log10(error)).max(LOW));
            frame.set(at.x as i32, at.y as i32, 0x6cb8ff);
            off_by_a_pixel += usize::from(error >= 1.0);
        }
        for (error, name) in [(1.0, "one pixel"), (1.0 / 256.0, "one sub-pixel")] {
            let left = place(LOW.with_y(libm::log10(error)));
            draw_line(frame, left, left.with_x(far_corner.x), 0xffa850);
            label(frame, DVec2::new(far_corner.x - 4.0, left.y - 16.0), 1.0, 0xffa850, name);
        }
        vec![("points", POINTS as usize), ("points_off_by_a_pixel", off_by_a_pixel)]
    }
}
