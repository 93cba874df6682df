//! A small maze of textured walls. Arrows: walk and turn.

use ch00_canvas::Frame;
use ch01_projection::{DVec2, DVec3, Lens};
use ch03_zbuffer::{Depth, DepthSpan, Texture};
use ch04_sbuffer::SBuffer;
use ch05_walls::art::Art;
use ch05_walls::{Fog, Mapping, Row, View, Wall, pixel, slide};
use minifb::{Key, Window, WindowOptions};
use std::error::Error;

const WIDTH: usize = 960;
const HEIGHT: usize = 540;
const EYE_HEIGHT: f64 = 0.7;
const FOG: Fog = Fog { color: 0x44305c, half_depth: 7.0 };

/// Closed outlines on the map: the outer wall, and three blocks inside it.
const OUTLINES: [[[f64; 2]; 4]; 4] = [
    [[0.0, 0.0], [12.0, 0.0], [12.0, 12.0], [0.0, 12.0]],
    [[2.0, 2.0], [4.0, 2.0], [4.0, 8.0], [2.0, 8.0]],
    [[8.0, 4.0], [9.5, 5.5], [8.0, 7.0], [6.5, 5.5]],
    [[6.0, 1.5], [10.0, 1.5], [10.0, 2.5], [6.0, 2.5]],
];

fn main() -> Result<(), Box<dyn Error>> {
    let walls = walls();
    let textures = [Art::Stone.texture(), Art::Paving.texture()];
    let mut at = DVec2::new(5.5, 11.0);
    let mut heading: f64 = 10.0;

    let mut frame = Frame::new(WIDTH, HEIGHT);
    let mut window = Window::new("A renderer", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let held = |key| f64::from(window.is_key_down(key));
        heading += 2.0 * (held(Key::Right) - held(Key::Left));
        let ahead = DVec2::NEG_Y.rotate(DVec2::from_angle(heading.to_radians()));
        let fits = |place| walls.iter().all(|wall| distance(wall, place) > 0.2);
        at = slide(at, ahead * 0.04 * (held(Key::Up) - held(Key::Down)), fits);

        draw(&walls, &textures, at, heading, &mut frame);
        window.update_with_buffer(frame.pixels(), WIDTH, HEIGHT)?;
    }
    Ok(())
}

/// One for each side of each outline.
pub fn walls() -> Vec<Wall> {
    let wall = |outline: [[f64; 2]; 4], side: usize| {
        let ends = [outline[side], outline[(side + 1) % 4]].map(DVec2::from);
        Wall { ends, top: 2.0, bottom: 0.0 }
    };
    OUTLINES.into_iter().flat_map(|outline| [0, 1, 2, 3].map(|side| wall(outline, side))).collect()
}

fn distance(Wall { ends: [from, to], .. }: &Wall, place: DVec2) -> f64 {
    let u = (place - from).dot(to - from) / from.distance_squared(*to);
    place.distance(from.lerp(*to, u.clamp(0.0, 1.0)))
}

/// One frame.
pub fn draw(walls: &[Wall], textures: &[Texture; 2], at: DVec2, heading: f64, frame: &mut Frame) {
    let [stone, paving] = textures;
    let (width, height) = (frame.width(), frame.height());
    let lens = Lens::new(width, height, 60.0, 0.02);
    let view = View::new(DVec3::new(at.x, EYE_HEIGHT, at.y), heading, lens);

    // A floor has one depth all along a row.
    frame.clear(FOG.color);
    for y in height.div_ceil(2) as i32..height as i32 {
        let z = EYE_HEIGHT * lens.d() / (pixel::centre(y) - lens.centre().y);
        let row = Row { y, columns: 0..width as i32, z };
        row.paint(frame, &view, paving, &Mapping::new(64.0, 64.0), FOG.at(z, 0.9));
    }

    // A wall has one depth all down a column. So turn the S-buffer: its lines are our columns.
    let mut sbuffer = SBuffer::default();
    sbuffer.reset(height, width);
    let mut in_view = Vec::new();
    for wall in walls {
        let Some((trapezoid, shown)) = wall.project(&view) else { continue };
        for column in trapezoid.columns(width) {
            let std::ops::Range { start, end } = column.rows(height);
            let depth = view.depth(1.0 / column.z);
            let surface = in_view.len() as u32;
            sbuffer.insert(&DepthSpan {
                line: column.x,
                start,
                end,
                depth,
                step: Depth::ZERO,
                surface,
            });
        }
        let length = wall.ends[0].distance(wall.ends[1]);
        in_view.push((trapezoid, Mapping::new(64.0 * length, 128.0).cut(shown)));
    }
    for span in sbuffer.spans() {
        let Some((trapezoid, mapping)) = in_view.get(span.surface as usize) else { continue };
        let column = trapezoid.column(span.line);
        let fade = FOG.at(column.z, 1.0);
        column.paint(frame, span.start..span.end, stone, mapping, |texel, _| fade(texel));
    }
}
