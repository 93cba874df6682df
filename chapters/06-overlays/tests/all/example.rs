//! The plain program's drawing, with no window.

#[path = "../../examples/overlays.rs"]
#[expect(dead_code, unreachable_pub, reason = "only its `main` is left out")]
mod program;

use ch00_canvas::Frame;
use ch06_overlays::samples;

#[test]
fn it_draws_the_village() {
    let mut scenery = program::open("village.tmx".as_ref(), &samples::fetch).unwrap();
    let person = scenery.atlas_mut().add(&samples::people()[0]).unwrap();
    let mut frame = Frame::new(320, 180);
    program::draw(&scenery, person, [320, 240], &mut frame);
    insta::assert_binary_snapshot!("overlays.png", span_stage::encode_png(&frame));
}
