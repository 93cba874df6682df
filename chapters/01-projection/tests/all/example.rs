//! The plain program's drawing, with no window.

#[path = "../../examples/projection.rs"]
#[expect(dead_code, unreachable_pub, reason = "only its `main` is left out")]
mod program;

use ch00_canvas::Frame;
use ch01_projection::viewer::built_in;
use ch01_projection::{Cull, Lens, Shot};
use span_stage::{encode_png, still};

#[test]
fn it_draws_what_the_demo_does() {
    let (model, camera) = built_in("island").unwrap();
    let shot = Shot { camera, lens: Lens::new(320, 180, 60.0, 0.1), cull: Cull::None };
    let mut frame = Frame::new(320, 180);
    program::draw(&model, &shot, &mut frame);
    insta::assert_binary_snapshot!("projection.png", encode_png(&frame));

    let flags = ["--scene=island", "--size=320x180", "--near=0.1"];
    assert!(frame == still(&ch01_projection::demo::program(), flags).unwrap().frame);
}
