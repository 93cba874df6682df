//! The demo and the plain program.

#[path = "../../examples/glass.rs"]
#[expect(dead_code, unreachable_pub, reason = "only its `main` is left out")]
pub(crate) mod plain;

use ch00_canvas::Frame;
use ch01_projection::{Camera, Cull, DVec3, Lens, Shot};
use ch10_light::ShadowMap;
use ch10_light::viewer::built_in;
use ch11_filtering::Filter;
use ch12_glass::GlassModel;
use ch12_glass::demo::program;
use span_stage::{encode_png, still};

fn draw(flags: &str) -> Frame {
    still(&program(), flags.split_whitespace()).unwrap().frame
}

#[test]
fn the_scenes() {
    for scene in ["glasshouse", "tree", "orchard", "panes"] {
        let frame = draw(&format!("--scene {scene} --size 320x180 --shadow-map 1024"));
        insta::assert_binary_snapshot!(&format!("{scene}.png"), encode_png(&frame));
    }
    for board in ["over", "line"] {
        let frame = draw(&format!("--scene {board}"));
        insta::assert_binary_snapshot!(&format!("{board}.png"), encode_png(&frame));
    }
}

#[test]
fn the_plain_program_draws_what_the_demo_does() {
    let (model, shot, light) = built_in("glasshouse", (96, 54)).unwrap();
    let (model, mut frame) = (GlassModel::new(&model, Filter::Trilinear), Frame::new(96, 54));
    plain::draw(&model, light, &shot, &mut ShadowMap::new(256), &mut frame);
    assert!(frame == draw("--size 96x54 --shadow-map 256 --near 0.1"));
}

#[test]
fn with_nothing_see_through_it_is_chapter_11() {
    let flags = "--scene glasshouse --size 96x54 --shadow-map 128";
    let theirs = still(&ch11_filtering::demo::program(), flags.split(' ')).unwrap().frame;
    assert!(draw(&format!("{flags} --glass opaque")) == theirs);
}

#[test]
fn every_method_paints_the_same_stacks_and_the_bare_sky_between_them() {
    let draw =
        |method| draw(&format!("--size 96x54 --shadow-map 128 --edges hard --method {method}"));
    assert!(
        ["zbuffer", "sbuffer", "painter"]
            .into_iter()
            .all(|method| draw(method) == draw("deferred"))
    );
}

#[test]
fn red_at_half_over_green_at_half_over_black() {
    let folder = tempfile::tempdir().unwrap();
    let pane = |name, z| format!("usemtl {name}\nv -9 -9 {z}\nv 9 -9 {z}\nv 0 9 {z}\nf -3 -2 -1\n");
    let file = folder.path().join("panes.obj");
    std::fs::write(&file, format!("mtllib panes.mtl\n{}{}", pane("red", 1), pane("green", 0)))
        .unwrap();
    let materials = "newmtl red\nKd 1 0 0\nd 0.5\nnewmtl green\nKd 0 1 0\nd 0.5\n";
    std::fs::write(file.with_extension("mtl"), materials).unwrap();

    let pixel = |flags: &str| {
        let flags = format!("--size 3x3 --eye 0,0,4 --look-at 0,0,0 --view albedo {flags}");
        let words = flags.split(' ').chain(file.to_str());
        still(&program(), words).unwrap().frame.row(1)[1]
    };
    for edges in ["hard", "supersample", "multisample", "coverage"] {
        for glass in ["exact", "sorted"] {
            assert_eq!(
                pixel(&format!("--edges {edges} --glass {glass}")),
                0xbc8900,
                "{edges}, {glass}"
            );
        }
    }
    assert_eq!(pixel("--glass opaque"), 0xff0000);
    assert_eq!(pixel("--pitfall writes-depth"), 0xbc0000);
}

#[test]
fn a_far_cut_out_keeps_its_colour_and_its_share_of_the_pixels() {
    // One texel in four is white, and the rest are black and not there. A pixel is 28 texels wide.
    let folder = tempfile::tempdir().unwrap();
    let header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 1, 0, 32, 8];
    std::fs::write(folder.path().join("slats.tga"), [&header[..], &[255; 4], &[0; 12]].concat())
        .unwrap();
    let fence = "v -9 -9 0\nv 9 -9 0\nv 0 9 0\nvt 0 0\nvt 1003 0\nvt 0 0\nf 1/1 2/2 3/3\n";
    std::fs::write(folder.path().join("fence.obj"), fence).unwrap();
    let files = ["fence.obj", "slats.tga"].map(|name| folder.path().join(name));
    let mut model = span_models::read(&files, &|path| std::fs::read(path), &drop).unwrap();
    model.details.materials[0].alpha = ch10_light::Alpha::CutOff(0.5);

    let camera = Camera::look_at(DVec3::Z * 4.0, DVec3::ZERO);
    let shot = Shot { camera, lens: Lens::new(37, 37, 60.0, 0.1), cull: Cull::None };
    let (mut model, mut frame) = (GlassModel::new(&model, Filter::Trilinear), Frame::new(37, 37));
    let mut light = ch10_light::Light::white(DVec3::Y);
    (light.sky, light.ground) = (DVec3::ONE, DVec3::ONE);
    model.lit.sky = [0; 2];
    plain::draw(&model, light, &shot, &mut ShadowMap::new(8), &mut frame);
    let sum: f64 = frame.pixels().iter().map(|&it| ch10_light::Encoding::Srgb.decode(it).x).sum();
    assert!((sum / (37.0 * 37.0) - 0.25).abs() < 0.02, "{sum}");
}
