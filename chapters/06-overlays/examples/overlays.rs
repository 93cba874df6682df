//! Walks over the Tiled map that it is given, or a built-in village. Arrows: walk.

use ch00_canvas::Frame;
use ch06_overlays::samples::{self, FEET, POSE_SIZE};
use ch06_overlays::{Item, Quad, Rect, Scenery, blit};
use minifb::{Key, Scale, Window, WindowOptions};
use std::error::Error;
use std::path::Path;

const WIDTH: usize = 480;
const HEIGHT: usize = 270;

fn main() -> Result<(), Box<dyn Error>> {
    // Everything that never moves is sorted here, once.
    let mut scenery = match std::env::args_os().nth(1) {
        Some(path) => open(path.as_ref(), &span_files::read)?,
        None => open("village.tmx".as_ref(), &samples::fetch)?,
    };
    let person = scenery.atlas_mut().add(&samples::people()[0]).ok_or("the atlas is full")?;
    let map = scenery.map();
    let mut x = map.columns.start.midpoint(map.columns.end) * map.tile_size[0];
    let mut y = map.rows.start.midpoint(map.rows.end) * map.tile_size[1];

    let mut frame = Frame::new(WIDTH, HEIGHT);
    let options = WindowOptions { scale: Scale::X2, ..WindowOptions::default() };
    let mut window = Window::new("A renderer", WIDTH, HEIGHT, options)?;
    window.set_target_fps(60);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let held = |key| i32::from(window.is_key_down(key));
        x += held(Key::Right) - held(Key::Left);
        y += held(Key::Down) - held(Key::Up);

        draw(&scenery, person, [x, y], &mut frame);
        window.update_with_buffer(frame.pixels(), WIDTH, HEIGHT)?;
    }
    Ok(())
}

/// `fetch` is asked for the map's own bytes, and for those of its tilesets and images.
pub fn open(
    path: &Path,
    fetch: &dyn Fn(&Path) -> std::io::Result<Vec<u8>>,
) -> Result<Scenery, String> {
    let map = span_tmx::read(path, fetch).map_err(|problem| problem.to_string())?;
    let scenery = Scenery::new(map, fetch).map_err(|problem| problem.to_string())?;
    scenery.warnings().for_each(|warning| eprintln!("warning: {warning}"));
    Ok(scenery)
}

/// One frame, with the feet of the picture `person` in its middle.
pub fn draw(scenery: &Scenery, person: u32, [x, y]: [i32; 2], frame: &mut Frame) {
    let (width, height) = (frame.width() as i32, frame.height() as i32);
    let view = Rect::new(x - width / 2, y - height / 2, width, height);

    // A sprite's place in the order is its root: the y at which it meets the ground.
    let area = Rect::new(x - FEET[0], y - FEET[1], POSE_SIZE[0], POSE_SIZE[1]);
    let sprites = [Item::sprite(0, y, Quad::new(area, person))];

    // The merge gives ranges of the sorted buffers, from the back to the front.
    let list = scenery.world().draw_list(sprites, view);
    frame.clear(0);
    for batch in list.batches() {
        list.visit(batch, |_, quad| blit(frame, view, quad, scenery.atlas()));
    }
}
