//! The plain program's drawing, with no window.

#[path = "../../examples/zbuffer.rs"]
#[expect(dead_code, unreachable_pub, reason = "only its `main` is left out")]
mod program;

use ch00_canvas::Frame;
use ch01_projection::viewer::built_in;
use ch01_projection::{Cull, Lens, Shot};
use ch03_zbuffer::TextureShader;
use span_stage::{encode_png, still};

#[test]
fn it_draws_what_the_demo_does() {
    let (model, camera) = built_in("yard").unwrap();
    let shot = Shot { camera, lens: Lens::new(320, 180, 60.0, 0.1), cull: Cull::None };
    let mut frame = Frame::new(320, 180);
    program::draw(&model, &shot, &mut TextureShader::new(&model), &mut frame);
    insta::assert_binary_snapshot!("zbuffer.png", encode_png(&frame));

    let flags = ["--scene=yard", "--size=320x180", "--near=0.1"];
    assert!(frame == still(&ch03_zbuffer::demo::program(), flags).unwrap().frame);
}
