//! The plain program's drawing, with no window.

#[path = "../../examples/walls.rs"]
#[expect(dead_code, unreachable_pub, reason = "only its `main` is left out")]
mod program;

use ch00_canvas::Frame;
use ch01_projection::DVec2;
use ch05_walls::art::Art;

#[test]
fn it_draws_the_maze() {
    let textures = [Art::Stone.texture(), Art::Paving.texture()];
    let mut frame = Frame::new(320, 180);
    program::draw(&program::walls(), &textures, DVec2::new(5.5, 11.0), 10.0, &mut frame);
    insta::assert_binary_snapshot!("walls.png", span_stage::encode_png(&frame));
}

#[test]
fn a_wall_ends_where_the_formula_says() {
    use ch03_zbuffer::Texture;
    let textures = [0xff00_00ff, 0xff00_ff00].map(|texel| Texture::new(1, 1, vec![texel]));
    let mut frame = Frame::new(100, 100);
    // Straight ahead is the outer wall, 4 away, and d is 86.6. Its foot is at 50 + 0.7 * 86.6 / 4.
    program::draw(&program::walls(), &textures, DVec2::new(5.0, 8.0), 180.0, &mut frame);
    let is_wall = |y: usize| frame.row(y)[50] & 0xff > 0x80;
    assert_eq!([is_wall(21), is_wall(22), is_wall(64), is_wall(65)], [false, true, true, false]);
}
