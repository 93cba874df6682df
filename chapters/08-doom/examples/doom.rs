//! Walks through the first map of the WADs that it is given, an IWAD and then any PWADs, or through
//! a built-in level. Arrows: walk and turn. E: use a door or a switch.

use ch00_canvas::Frame;
use ch08_doom::{Eye, Player, Sight, Survey, World, cloister};
use minifb::{Key, Window, WindowOptions};
use span_wad::Wad;
use std::error::Error;
use std::path::PathBuf;

const WIDTH: usize = 960;
const HEIGHT: usize = 540;

fn main() -> Result<(), Box<dyn Error>> {
    let mut files = Vec::new();
    for path in std::env::args_os().skip(1).map(PathBuf::from) {
        let bytes = std::fs::read(&path).map_err(|why| format!("{}: {why}", path.display()))?;
        files.push((path, bytes));
    }
    if files.is_empty() {
        files.push(("cloister.wad".into(), cloister()));
    }
    let wad = Wad::new(files).map_err(|problem| problem.to_string())?;
    let map = *wad.maps().first().ok_or("these WADs have no map")?;
    let mut world = World::new(&wad, map, &|warning| eprintln!("warning: {warning}"))?;
    let mut player = Player::new(&world);

    let mut frame = Frame::new(WIDTH, HEIGHT);
    let mut window = Window::new("A renderer", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let held = |key| f64::from(window.is_key_down(key));
        player.turn(2.0 * (held(Key::Right) - held(Key::Left)));
        player.walk(&world, 4.0 * (held(Key::Up) - held(Key::Down)));
        if window.is_key_down(Key::E) {
            player.reach_out(&world);
        }
        player.pass_time(&mut world, 1.0 / 60.0);

        draw(&world, player.eye(), &mut frame);
        window.update_with_buffer(frame.pixels(), WIDTH, HEIGHT)?;
    }
    Ok(())
}

/// One frame.
pub fn draw(world: &World, eye: Eye, frame: &mut Frame) {
    let sight = Sight::new(world, eye, (frame.width(), frame.height()));
    let mut survey = Survey::default();
    survey.reset(&sight);

    // From the eye outwards, each wall narrows what is still open of its columns. A part of the
    // tree that lies wholly in closed columns is never entered.
    let mut walk = sight.walk_tree();
    while let Some(node) = walk.next_node(|bounds| survey.may_show(bounds, &sight)) {
        for wall in &node.pieces {
            survey.offer(wall, &sight);
        }
    }
    survey.paint_opaque(frame, &sight);
    survey.paint_see_through(frame, &sight);
}
