//! The S-buffer against the z-buffer, a scene at a time.

use ch00_canvas::Frame;
use ch01_projection::demo::{built_in, heat};
use ch01_projection::{Camera, Cull, DVec3, Lens, Shot};
use ch03_zbuffer::ZBuffer;
use ch03_zbuffer::demo::{SCENES, Scan};
use ch04_sbuffer::SBuffer;
use ch04_sbuffer::demo::program;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use span_stage::{Still, encode_png, still};

fn draw(flags: &str) -> Still {
    still(&program(), ["--size=320x180"].into_iter().chain(flags.split_whitespace())).unwrap()
}

/// The shaded pictures are chapter 3's, as the next test shows, so these are of the spans.
#[test]
fn scenes() {
    for scene in SCENES {
        let png = encode_png(&draw(&format!("--scene {scene} --view spans --size 192x108")).frame);
        insta::assert_binary_snapshot!(&format!("{scene}.png"), png);
    }
    insta::assert_binary_snapshot!(
        "scanline.png",
        encode_png(&draw("--scene scanline --size 480x270").frame)
    );
}

#[test]
fn every_scene_is_the_z_buffers_in_every_view_and_order() {
    for scene in SCENES {
        for flags in [
            "--view shaded",
            "--view depth",
            "--view faces --order far-first",
            "--shading flat --order near-first",
        ] {
            let [z, s] = ["zbuffer", "sbuffer"]
                .map(|method| draw(&format!("--scene {scene} {flags} --method {method}")));
            assert!(z.frame == s.frame, "{scene} {flags}");
        }
    }
}

#[test]
fn sixteen_layers_are_shaded_once() {
    let still = draw("--scene layers --view overdraw");
    assert_eq!(still.counter("span_pixels"), Some(16 * 320 * 180));
    assert_eq!(still.counter("pixels_shaded"), Some(320 * 180));
    assert!(still.frame.pixels().iter().all(|&pixel| pixel == heat(1)));
}

#[test]
fn the_pitfalls_part_from_the_z_buffer() {
    let reference = draw("--scene crossing --method zbuffer").frame;
    let wrong = ["none", "off-by-one", "one-end"].map(|pitfall| {
        let frame = draw(&format!("--scene crossing --pitfall {pitfall}")).frame;
        frame.pixels().iter().zip(reference.pixels()).filter(|(a, b)| a != b).count()
    });
    assert!(wrong[0] == 0 && (10..180).contains(&wrong[1]) && wrong[2] > 180, "{wrong:?}");
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    /// Tests run with overflow checks on, so an overflow anywhere in the pipeline fails this.
    #[test]
    fn a_camera_swept_through_a_model_sees_the_same_by_both_methods(
        scene in prop::sample::select(SCENES),
        through in any::<prop::sample::Index>(),
        heading in prop_oneof![Just([0.0, -1.0, 0.0]), Just([1.0, 0.0, 0.0]), prop::array::uniform3(-1.0..1.0)],
        fov in prop_oneof![Just(0.01), Just(179.9), 20.0..120.0],
        near in prop_oneof![Just(1e-100), Just(1e-9), 0.01..1.0],
    ) {
        let (model, _) = built_in(scene).unwrap();
        let (corner, heading) = (*through.get(&model.mesh.positions), DVec3::from(heading));
        let mut scan = Scan::new(&model);
        for distance in [-1e9, -8.0, -1.0, -near, -1e-12, 0.0, 0.1, 2.0] {
            let eye = corner + heading * distance;
            let (camera, lens) = (Camera::look_at(eye, eye + heading), Lens::new(64, 40, fov, near));
            scan.prepare(&model, &Shot { camera, lens, cull: Cull::None }, "textured", "given");
            let (mut by_pixel, mut by_span) = (Frame::new(64, 40), Frame::new(64, 40));
            scan.draw(&mut ZBuffer::default(), "shaded", &mut by_pixel);
            scan.draw(&mut SBuffer::default(), "shaded", &mut by_span);
            prop_assert!(by_pixel == by_span, "at {}", distance);
        }
    }
}
