//! The scenes, the views and the pitfalls.

use ch00_canvas::Frame;
use ch01_projection::demo::heat;
use ch03_zbuffer::demo::program;
use span_stage::{Still, encode_png, still};

fn draw(flags: &str) -> Still {
    still(&program(), format!("--size 320x180 {flags}").split_whitespace()).unwrap()
}

#[test]
fn scenes() {
    let scenes = program()
        .built_in_scenes()
        .map(|s| (s.name(), format!("--scene {}", s.name())))
        .collect::<Vec<_>>();
    let views =
        [("depth", "--view depth".into()), ("overdraw", "--scene city --view overdraw".into())];
    for (name, flags) in scenes.into_iter().chain(views) {
        insta::assert_binary_snapshot!(&format!("{name}.png"), encode_png(&draw(&flags).frame));
    }
}

/// The lesson's side of each is checked against a ray caster and the formulas in `depth.rs`.
#[test]
fn each_pitfall_spoils_its_scene() {
    let cases = [
        ("clear-to-max", "island"),
        ("no-clear", "island"),
        ("linear-z", "crossing"),
        ("z-fighting", "yard"),
        ("affine", "yard"),
        ("depth-reversed", "island"),
        ("v-flipped", "yard"),
    ];
    for (pitfall, scene) in cases {
        let [right, wrong] =
            ["none", pitfall].map(|name| draw(&format!("--scene {scene} --pitfall {name}")).frame);
        let differing = right.pixels().iter().zip(wrong.pixels()).filter(|(a, b)| a != b).count();
        assert!(differing > 100, "{pitfall}: {differing} pixels");
    }
    assert_eq!(draw("--pitfall clear-to-max").counter("pixels_shaded"), Some(0));
}

#[test]
fn the_painter_shades_all_sixteen_layers_and_the_z_buffer_fewer() {
    let painter = draw("--scene layers --view overdraw --method painter");
    assert_eq!(painter.counter("pixels_shaded"), Some(16 * 320 * 180));
    assert!(painter.frame.pixels().iter().all(|&pixel| pixel == heat(16)));
    assert!(draw("--scene layers").counter("pixels_shaded").unwrap() < 8 * 320 * 180);
}

#[test]
fn an_image_beside_a_model_lies_on_it_the_right_way_up() {
    let folder = tempfile::tempdir().unwrap();
    let [obj, png] =
        ["square.obj", "corners.png"].map(|name| folder.path().join(name).display().to_string());
    let square =
        "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4";
    let mut image = Frame::new(2, 2);
    image.pixels_mut().copy_from_slice(&[0xff0000, 0x00ff00, 0x0000ff, 0]);
    std::fs::write(&obj, square).unwrap();
    std::fs::write(&png, encode_png(&image)).unwrap();

    let flags = ["--size", "2x2", "--eye", "0,0,1.5", &obj, &png];
    let frame = still(&program(), flags).unwrap().frame;
    // Straight at the eye, a surface gets 0.5 + 0.5 * 0.6 of the light.
    assert_eq!(frame.pixels(), [0xcc0000, 0x00cc00, 0x0000cc, 0]);
}
