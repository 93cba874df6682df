//! Moving the sun on a map of the sky, and showing what it sees.

use crate::{NOTHING, ShadowMap};
use ch00_canvas::Frame;
use ch00_canvas::color::mix;
use ch01_projection::{Camera, DVec2, DVec3, Model};
use glam::dvec2;
use span_stage::sketch::{BACKDROP, INK, MUTED, Sketch};
use span_stage::{Input, Settings};
use std::f64::consts::FRAC_PI_2;

/// The sun can be dragged this far from overhead, where 1 is the horizon.
const LOWEST: f64 = 0.94;

/// To the camera's right and ahead of it, both level.
fn compass(camera: &Camera) -> [DVec3; 2] {
    let right = camera.to_world_direction(DVec3::X);
    [right, DVec3::Y.cross(right)]
}

/// Overhead is 0, the horizon is 1 away, and ahead is up.
fn on_map(to_sun: DVec3, camera: &Camera) -> DVec2 {
    let level = DVec2::from(compass(camera).map(|way| way.dot(to_sun)));
    level.normalize_or_zero() * libm::atan2(level.length(), to_sun.y) / FRAC_PI_2
}

pub(super) fn drag(to_sun: DVec3, input: &Input, camera: &Camera, settings: &mut Settings) {
    let moved = input.pointer.map_or(DVec2::ZERO, |pointer| pointer.moved.into());
    let push = moved * dvec2(2.0, -2.0) / settings.size("size").1 as f64
        + DVec2::from(input.arrows) * input.seconds * 0.7;
    if push != DVec2::ZERO {
        let place = (on_map(to_sun, camera) + push).clamp_length_max(LOWEST);
        let (way, tilt) = (place.normalize_or_zero(), place.length() * FRAC_PI_2);
        let [right, ahead] = compass(camera);
        let to_sun = (right * way.x + ahead * way.y) * libm::sin(tilt) + DVec3::Y * libm::cos(tilt);
        settings.set_rounded("sun", &to_sun.to_array(), 3);
    }
}

/// In the frame's top right corner.
pub(super) fn draw_map(to_sun: DVec3, camera: &Camera, frame: &mut Frame) {
    let scale = (frame.width().min(frame.height()) as f64 / 300.0).max(0.6);
    let centre = dvec2(frame.width() as f64 / scale - 38.0, 38.0);
    let mut sketch = Sketch::new(frame, scale);
    sketch.dot(centre, 30.0, BACKDROP);
    sketch.ring(centre, 30.0, 1.5, MUTED);
    sketch.dot(centre, 1.5, MUTED);
    let sun = centre + on_map(to_sun, camera).clamp_length_max(1.0) * dvec2(30.0, -30.0);
    sketch.dot(sun, 6.0, 0xffd850);
    sketch.ring(sun, 6.5, 1.2, INK);
}

/// The shadow map in its true proportions. Each surface has its own colour, and is paler where it
/// is nearer to the sun.
pub(super) fn what_it_sees(model: &Model, shadows: &ShadowMap, frame: &mut Frame) {
    let size = dvec2(frame.width() as f64, frame.height() as f64);
    let extent = shadows.view().size.truncate();
    let shown = extent * (size / extent).min_element() * 0.96;
    frame.clear(BACKDROP);
    for line in 0..frame.height() {
        for (x, pixel) in frame.row_mut(line).iter_mut().enumerate() {
            let place = (dvec2(x as f64, line as f64) + 0.5 - size / 2.0) / shown + 0.5;
            if place.cmpge(DVec2::ZERO).all() && place.cmplt(DVec2::ONE).all() {
                let texel = place * shadows.side() as f64;
                *pixel = match shadows.picture().row(texel.y as usize)[texel.x as usize] {
                    NOTHING => 0,
                    seen => {
                        let nearness = shadows.depth(texel.x, texel.y).clamp(0.0, 1.0);
                        let grey = mix(0, 0xffffff, nearness);
                        mix(grey, model.skins[seen as usize].color, 0.4)
                    }
                };
            }
        }
    }
}
