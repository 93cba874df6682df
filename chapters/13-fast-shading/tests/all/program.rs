//! The demo and the plain program.

#[path = "../../examples/fast_shading.rs"]
#[expect(dead_code, unreachable_pub, reason = "only its `main` is left out")]
mod plain;

use ch00_canvas::Frame;
use ch09_speed::Tuning;
use ch10_light::viewer::built_in;
use ch13_fast_shading::demo::program;
use ch13_fast_shading::{FastModel, Renderer};
use span_stage::{encode_png, still};

fn draw(flags: &str) -> Frame {
    still(&program(), flags.split_whitespace()).unwrap().frame
}

#[test]
fn the_scenes() {
    for (name, flags) in [
        ("harbour", "--size 320x180 --shadow-map 1024 --time 2"),
        ("glasshouse", "--size 320x180 --shadow-map 1024 --edges supersample --supersample 2"),
        ("queue", ""),
        ("logarithm", ""),
    ] {
        let frame = draw(&format!("--scene {name} {flags}"));
        insta::assert_binary_snapshot!(&format!("{name}.png"), encode_png(&frame));
    }
}

#[test]
fn the_plain_program_draws_what_the_demo_does() {
    let (model, shot, light) = built_in("harbour", (96, 54)).unwrap();
    let (mut renderer, mut frame) = (Renderer::new(Tuning::default(), 256), Frame::new(96, 54));
    plain::draw(&FastModel::new(&model), light, &shot, &mut renderer, &mut frame);
    assert!(frame == draw("--size 96x54 --shadow-map 256 --near 0.1"));
}

#[test]
fn what_it_cannot_do_is_chapter_12s() {
    for more in ["--edges coverage", "--edges hard --view normals", "--edges hard --glass sorted"] {
        let flags = format!("--scene panes --size 96x54 --shadow-map 128 {more}");
        assert!(
            draw(&flags) == still(&ch12_glass::demo::program(), flags.split(' ')).unwrap().frame
        );
    }
}
