//! The demo and the plain program.

#[path = "../../examples/filtering.rs"]
#[expect(dead_code, unreachable_pub, reason = "only its `main` is left out")]
mod plain;

use ch00_canvas::Frame;
use ch10_light::viewer::built_in;
use ch10_light::{LitModel, ShadowMap};
use ch11_filtering::Filter;
use ch11_filtering::demo::program;
use span_stage::{encode_png, still};

pub(crate) fn draw(flags: &str) -> Frame {
    still(&program(), flags.split_whitespace()).unwrap().frame
}

#[test]
fn the_scenes() {
    for scene in ["harbour", "chequers", "mosaic"] {
        let frame = draw(&format!("--scene {scene} --size 320x180 --shadow-map 1024"));
        insta::assert_binary_snapshot!(&format!("{scene}.png"), encode_png(&frame));
    }
    for board in ["texels", "footprint", "pixel"] {
        let frame = draw(&format!("--scene {board}"));
        insta::assert_binary_snapshot!(&format!("{board}.png"), encode_png(&frame));
    }
}

#[test]
fn the_plain_program_draws_what_the_demo_does() {
    let (model, shot, light) = built_in("still-life", (160, 90)).unwrap();
    let model = LitModel::new(&model, |image, encoding| Filter::Trilinear.sampler(image, encoding));
    let mut frame = Frame::new(160, 90);
    plain::draw(&model, light, &shot, &mut ShadowMap::new(256), &mut frame);
    assert!(frame == draw("--scene still-life --size 160x90 --shadow-map 256 --near 0.1"));
}

#[test]
fn with_no_filter_it_is_chapter_10() {
    let flags = "--scene still-life --size 96x54 --shadow-map 128";
    let theirs = still(&ch10_light::demo::program(), flags.split(' ')).unwrap().frame;
    assert!(draw(&format!("{flags} --filter nearest --edges hard")) == theirs);
}

#[test]
fn a_far_chequerboard_has_the_mean_of_its_light() {
    // 0xf4 is 0.905 and 0x08 is 0.002, and half of their sum is 0xb4.
    let far = "--scene chequers --view albedo --size 8x8 --eye 0,30,0 --look-at 0,0,-30 --fov 20";
    assert!(draw(far).pixels().iter().all(|&pixel| pixel == 0xb4b4b4 || pixel == 0xb3b3b3));
    assert!(draw(&format!("{far} --pitfall srgb-mean")).pixels().iter().all(|&it| it == 0x7e7e7e));
}

#[test]
fn too_many_samples_are_refused_if_asked_for_and_else_cut_down() {
    let flags = "--scene ball --shading flat --size 8192x2 --edges multisample";
    assert_eq!(draw(flags).width(), 8192);
    let error = still(&program(), flags.split(' ').chain(["--supersample=2"])).err().unwrap();
    assert!(format!("{error:#}").ends_with("at 8192x2, --supersample can be 1 at most"));
}
