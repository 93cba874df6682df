//! The demo and the plain program.

#[path = "../../examples/light.rs"]
#[expect(dead_code, unreachable_pub, reason = "only its `main` is left out")]
mod plain;

use ch00_canvas::Frame;
use ch10_light::demo::program;
use ch10_light::viewer::built_in;
use ch10_light::{LitModel, Nearest, ShadowMap};
use span_stage::{Input, Session, encode_png, parse, still};
use std::cell::RefCell;

fn draw(flags: &str) -> Frame {
    still(&program(), flags.split_whitespace()).unwrap().frame
}

/// With these as the only files there are. Also returns the warnings.
fn open(flags: &str, files: &[(&str, &str)]) -> (Session, Vec<String>) {
    let read = |path: &std::path::Path| {
        let found = files.iter().find(|(name, _)| path.ends_with(name));
        found.map(|(_, text)| text.as_bytes().into()).ok_or(std::io::ErrorKind::NotFound.into())
    };
    let (program, warnings) = (program(), RefCell::new(Vec::new()));
    let request = parse(&program, flags.split_whitespace()).unwrap();
    let warn = |warning| warnings.borrow_mut().push(warning);
    let mut session = Session::open(&program, &request, &read, &warn).unwrap();
    session.draw();
    (session, warnings.take())
}

#[test]
fn the_scenes() {
    for scene in ["harbour", "still-life", "ball"] {
        let frame = draw(&format!("--scene {scene} --size 320x180 --shadow-map 1024"));
        insta::assert_binary_snapshot!(&format!("{scene}.png"), encode_png(&frame));
    }
    for board in ["weights", "grey", "highlight", "bias"] {
        let frame = draw(&format!("--scene {board}"));
        insta::assert_binary_snapshot!(&format!("{board}.png"), encode_png(&frame));
    }
}

#[test]
fn the_plain_program_draws_what_the_demo_does() {
    let (model, shot, light) = built_in("still-life", (160, 90)).unwrap();
    let (model, mut frame) = (LitModel::new(&model, Nearest::sampler), Frame::new(160, 90));
    plain::draw(&model, light, &shot, &mut ShadowMap::new(256), &mut frame);
    assert!(frame == draw("--scene still-life --size 160x90 --shadow-map 256 --near 0.1"));
}

#[test]
fn the_three_methods_draw_the_same_lit_picture() {
    for scene in ["harbour", "still-life", "city", "layers", "crossing", "knot"] {
        let (mut session, _) =
            open(&format!("--scene {scene} --size 160x90 --shadow-map 256"), &[]);
        let mut by = |method| {
            session.settings_mut().set("method", method).unwrap();
            session.draw();
            let shaded = session.counters().iter().find(|it| it.0 == "pixels_shaded").unwrap().1;
            (session.frame().clone(), shaded)
        };
        let [plain, deferred, spans] = ["zbuffer", "deferred", "sbuffer"].map(&mut by);
        assert!(plain.0 == deferred.0 && deferred == spans, "{scene}");
        assert!(plain.1 >= deferred.1 && deferred.1 > 0, "{scene}");
    }
}

#[test]
fn flat_shading_is_chapter_4s() {
    let flags = "--scene island --size 160x90 --shading flat";
    let theirs = still(&ch04_sbuffer::demo::program(), flags.split(' ')).unwrap().frame;
    assert!(draw(flags) == theirs);
}

const ROOF: &str = "mtllib roof.mtl\nusemtl a\nvt 0 0\nv -9 0 9\nv 9 0 9\nv 0 0 -9\nf 1/1 2/1 3/1\n\
                    v -1 3 1\nv 1 3 1\nv 0 3 -1\nf 4 5 6\n";

#[test]
fn an_asked_pixel_names_what_shadows_it() {
    let files = [("roof.obj", ROOF), ("roof.mtl", "newmtl a\nKd 1 1 1\n")];
    let flags = "roof.obj --size 9x9 --eye 0,2,6 --look-at 0,0,0 --ask 4,4";
    let ask = |sun| open(&format!("{flags} --sun {sun}"), &files).0.report().answer.unwrap();
    let shadowed = ask("0,1,0");
    assert_eq!(shadowed.verdict, "It shows face 1, in shadow: face 2 is 2.999 nearer to the sun.");
    assert_eq!(shadowed.claims.last().unwrap().color, 0x898989);
    assert!(ask("1,1,0").verdict.ends_with("in the sun, which stands 45° from its normal."));
    assert!(ask("0,-1,0").verdict.ends_with("which has its back to the sun."));
}

#[test]
fn a_missing_normal_map_gets_a_warning_and_no_sun_an_error() {
    let files = [("roof.obj", ROOF), ("roof.mtl", "newmtl a\nnorm bumps.png\n")];
    let (_, warnings) = open("roof.obj --size 9x9 --shadow-map 8", &files);
    assert!(matches!(&warnings[..], [only] if only.contains("bumps.png")), "{warnings:?}");

    let error = still(&program(), ["--scene=ball", "--sun=0,0,0"]).err().unwrap();
    assert!(error.is::<span_stage::UsageError>() && format!("{error:#}").contains("--sun"));
}

#[test]
fn the_arrows_move_the_sun_and_leave_the_eye() {
    let flags = "--scene ball --size 32x32 --shadow-map 32 --eye 0,0,3 --sun 0,1,0 --drag sun";
    let (mut session, _) = open(flags, &[]);
    let mut input = Input::default();
    (input.arrows, input.seconds) = ([1.0, 0.0], 0.5 / 0.7);
    session.update(input, None, 0.0);
    assert_eq!(session.settings().numbers("sun"), Some([0.707, 0.707, 0.0]));
    assert_eq!(session.settings().numbers("eye"), Some([0.0, 0.0, 3.0]));
}
