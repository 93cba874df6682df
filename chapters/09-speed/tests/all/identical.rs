//! Every tuning of either method against chapter 3, bit for bit.

use ch00_canvas::Frame;
use ch01_projection::demo::{Model, built_in, sheets};
use ch01_projection::{Camera, Cull, DVec3, Lens, Shot};
use ch03_zbuffer::ZBuffer;
use ch03_zbuffer::demo::{SCENES, Scan};
use ch09_speed::demo::{program, subject};
use ch09_speed::{Method, Rasterizer, Simd, Tally, Tuning};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use span_stage::{encode_png, still};

const METHODS: [Method; 2] = [Method::ZBuffer, Method::SBuffer];
const WIDTHS: [Simd; 4] = [Simd::Off, Simd::Bits128, Simd::Bits256, Simd::Bits512];

fn blank(shot: &Shot) -> Frame {
    let mut frame = Frame::new(shot.lens.size().0, shot.lens.size().1);
    frame.clear(0xdead);
    frame
}

fn chapter_3(model: &Model, shot: &Shot, shading: &str) -> Frame {
    let (mut scan, mut frame) = (Scan::new(model), blank(shot));
    scan.prepare(model, shot, shading, "given");
    scan.draw(&mut ZBuffer::default(), "shaded", &mut frame);
    frame
}

fn tuned(
    rasterizer: &mut Rasterizer,
    method: Method,
    model: &Model,
    shot: &Shot,
    shading: &str,
) -> (Frame, Tally) {
    let (subject, mut frame, height) = (subject(model, shading), blank(shot), shot.lens.size().1);
    rasterizer.set_up(&subject, shot, Some(Model::to_lamp(&shot.camera)));
    let tally = rasterizer.fill(method, &subject, |line| model.sky(line, height), &mut frame);
    (frame, tally)
}

fn tuning(threads: usize, simd: Simd, band: usize, rejects_early: bool) -> Tuning {
    let mut tuning = Tuning::default();
    (tuning.threads, tuning.simd, tuning.band, tuning.rejects_early) =
        (threads, simd, band, rejects_early);
    tuning
}

fn any_tuning() -> impl Strategy<Value = Tuning> {
    (1..6usize, 0..4usize, prop::sample::select(&[1, 4, 16, 16, 64, 999][..]), any::<bool>())
        .prop_map(|(threads, simd, band, rejects)| tuning(threads, WIDTHS[simd], band, rejects))
}

/// On a grid, edges go through the centres of pixels, and triangles share planes and tie.
fn any_point() -> impl Strategy<Value = DVec3> {
    let anywhere = || [-4.0..4.0, -4.0..4.0, -4.0..4.0].prop_map(DVec3::from);
    prop_oneof![anywhere(), anywhere().prop_map(|it| it.round().with_z(0.0))]
}

/// The sheets lend their colours, and their texture to every other triangle.
fn soup(triangles: &[([DVec3; 3], f64)]) -> Model {
    let (mut model, _) = sheets(1, 2.0, "shuffled", &Lens::new(64, 64, 60.0, 0.1));
    let shrunk = |&(corners @ [first, ..], scale): &([DVec3; 3], f64)| {
        corners.map(|it| first.lerp(it, scale))
    };
    model.mesh.positions = triangles.iter().flat_map(shrunk).collect();
    model.mesh.triangles =
        (0..triangles.len() as u32).map(|n| [3 * n, 3 * n + 1, 3 * n + 2]).collect();
    model.skins.iter_mut().step_by(2).for_each(|skin| skin.image = None);
    model
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_triangles_at_any_tuning(
        triangles in prop::collection::vec(
            ([any_point(), any_point(), any_point()], prop::sample::select(&[1.0, 1.0, 0.1, 0.01][..])),
            0..80,
        ),
        eyes in any_point().prop_map(|eye| [eye, DVec3::Z * 4.0]),
        sizes in [(1..300usize, 1..120usize), (1..300usize, 1..120usize)],
        (tuning, is_culled, is_flat) in (any_tuning(), any::<bool>(), any::<bool>()),
    ) {
        let (model, mut rasterizer) = (soup(&triangles), Rasterizer::new(tuning));
        let cull = if is_culled { Cull::Back } else { Cull::None };
        let shading = if is_flat { "flat" } else { "textured" };
        // The second frame must owe nothing to the first.
        for (eye, (width, height)) in eyes.into_iter().zip(sizes) {
            let shot = Shot { camera: Camera::look_at(eye, DVec3::ZERO), lens: Lens::new(width, height, 90.0, 0.05), cull };
            let expected = chapter_3(&model, &shot, shading);
            for method in METHODS {
                prop_assert!(tuned(&mut rasterizer, method, &model, &shot, shading).0 == expected, "{method:?}");
            }
        }
    }
}

#[test]
fn every_scene_at_every_width_and_thread_count() {
    let widths = crate::widths::widths("chapter 9");
    for scene in SCENES {
        let (model, camera) = built_in(scene).unwrap();
        let shot = Shot { camera, lens: Lens::new(427, 240, 60.0, 0.1), cull: Cull::None };
        let expected = chapter_3(&model, &shot, "textured");
        for (simd, threads) in
            widths.iter().flat_map(|&simd| [1, 2, 5].map(|threads| (simd, threads)))
        {
            let mut rasterizer = Rasterizer::new(tuning(threads, simd, 16, true));
            for method in METHODS {
                let (frame, _) = tuned(&mut rasterizer, method, &model, &shot, "textured");
                assert!(frame == expected, "{scene}: {method:?}, {simd:?}, {threads} threads");
            }
        }
    }
}

#[test]
fn sheets_cover_each_pixel_exactly_as_often_as_they_say() {
    let lens = Lens::new(320, 180, 60.0, 0.1);
    for (count, side, order) in
        [(1, 512.0, "shuffled"), (5, 7.0, "far-first"), (12, 64.0, "near-first")]
    {
        let (model, camera) = sheets(count, side, order, &lens);
        let (shot, mut scan) = (Shot { camera, lens, cull: Cull::Back }, Scan::new(&model));
        scan.prepare(&model, &shot, "flat", "given");
        assert_eq!(
            scan.spans().map(|span| span.pixels().len()).sum::<usize>(),
            320 * 180 * count as usize
        );

        let (frame, tally) =
            tuned(&mut Rasterizer::new(Tuning::default()), Method::ZBuffer, &model, &shot, "flat");
        assert!(frame == chapter_3(&model, &shot, "flat"));
        assert_eq!(
            tally.rejected * 10 > tally.visits * 8,
            order == "near-first",
            "{order}: {tally:?}"
        );
    }
}

#[test]
fn what_a_later_triangle_will_hide_is_skipped() {
    // The screen hides all of the post, which is 2 units tall and 4.5 away, and the wall's middle.
    const POST_LINES: usize = 57;
    let wall = [[-9.0, -4.0, -1.0], [9.0, -4.0, -1.0], [0.0, -1.0, -1.0]];
    let post = [[-0.2, -3.0, -0.5], [0.2, -3.0, -0.5], [0.0, -1.0, -0.5]];
    let screen = [[-3.0, -3.9, 0.0], [3.0, -3.9, 0.0], [0.0, 3.9, 0.0]];
    let model = soup(&[wall, post, screen].map(|corners| (corners.map(DVec3::from), 1.0)));
    let camera = Camera::look_at(DVec3::Z * 4.0, DVec3::ZERO);
    let shot = Shot { camera, lens: Lens::new(512, 256, 90.0, 0.1), cull: Cull::None };
    for method in METHODS {
        let [early, late] = [true, false].map(|rejects| {
            let mut rasterizer = Rasterizer::new(tuning(1, Simd::Bits128, 16, rejects));
            let (frame, tally) = tuned(&mut rasterizer, method, &model, &shot, "flat");
            assert!(frame == chapter_3(&model, &shot, "flat"));
            tally
        });
        assert_eq!(late.rejected, 0);
        assert!(early.rejected >= 4, "{method:?} drew some of the post's four bands: {early:?}");
        let is_wall_cut_in_two = early.spans > late.spans - POST_LINES;
        assert_eq!(is_wall_cut_in_two, method == Method::ZBuffer, "{early:?}, {late:?}");
    }
}

#[test]
fn every_method_of_the_program_names_the_same_faces() {
    let faces = |method| {
        still(&program(), ["--scene=pencil", "--view=faces", "--size=80x60", method]).unwrap().frame
    };
    for method in
        ["--method=sbuffer", "--method=plain-zbuffer", "--method=plain-sbuffer", "--method=bsp"]
    {
        assert!(faces(method) == faces("--method=zbuffer"), "{method}");
    }
    assert!(faces("--method=painter") != faces("--method=zbuffer"));
}

#[test]
fn pictures() {
    for (name, flags) in [
        ("bands", "--scene city --size 320x180 --step 7"),
        ("lanes", "--scene lanes"),
        ("race", "--scene race --size 480x135 --rivals tuned"),
    ] {
        let frame = still(&program(), flags.split(' ')).unwrap().frame;
        insta::assert_binary_snapshot!(&format!("{name}.png"), encode_png(&frame));
    }
}

#[test]
fn triangles_that_would_overfill_the_bins_get_taller_bands() {
    let (mut model, _) = built_in("cube").unwrap();
    let skin = model.skins[0];
    (model.mesh, model.skins) = Default::default();
    for n in 0..1500 {
        let x = f64::from(n) * 1e-6;
        let corners = [[x, -1.0, x], [x + 0.004, -1.0, 0.0], [-x, 1.0, 0.0]];
        model.mesh.positions.extend(corners.map(DVec3::from));
        model.push([0, 1, 2].map(|corner| 3 * n + corner), None, skin);
    }
    let camera = Camera::look_at(DVec3::Z, DVec3::ZERO);
    let shot = Shot { camera, lens: Lens::new(8, 2000, 60.0, 0.1), cull: Cull::None };
    let mut rasterizer = Rasterizer::new(tuning(1, Simd::Bits128, 1, false));
    let (frame, tally) = tuned(&mut rasterizer, Method::ZBuffer, &model, &shot, "flat");
    assert!(tally.spans >= 1500 * 2000 && tally.visits < 2_200_000, "{tally:?}");
    assert!(frame == chapter_3(&model, &shot, "flat"));
}

/// The promise is for 4,096 lines, where an edge's error is largest.
#[test]
fn frames_as_tall_as_the_promise() {
    let mut runner = TestRunner::deterministic();
    let triangle =
        ([any_point(), any_point(), any_point()], prop::sample::select(&[1.0, 1.0, 0.1][..]));
    let triangles = prop::collection::vec(triangle, 12..30);
    for (n, simd) in crate::widths::widths("a tall frame").into_iter().cycle().take(12).enumerate()
    {
        let model = soup(&triangles.new_tree(&mut runner).unwrap().current());
        let camera = Camera::look_at(DVec3::Z * 4.0, DVec3::ZERO);
        let lens = Lens::new([4096, 333, 700, 64][n.min(1 + n % 3)], 4096, 90.0, 0.05);
        let shot = Shot { camera, lens, cull: Cull::None };
        let expected = chapter_3(&model, &shot, "textured");
        let mut rasterizer = Rasterizer::new(tuning(2, simd, 16, true));
        for method in METHODS {
            assert!(
                tuned(&mut rasterizer, method, &model, &shot, "textured").0 == expected,
                "{n}: {method:?}"
            );
        }
    }
}

#[test]
fn a_texture_may_repeat_any_number_of_times_and_reach_any_distance() {
    for (repeats, reach) in [(-3.0, 9.0), (1e5, 9.0), (-1e7, 9.0), (1e15, 9.0), (7.0, 1e6)] {
        let floor = [[-reach, -1.0, 1.0], [reach, -1.0, 1.0], [0.0, -1.0, -reach]].map(DVec3::from);
        let mut model = soup(&[(floor, 1.0); 2]);
        model.mesh.triangles[0] = [0; 3];
        model.mesh.uvs[1] = [[0.0, 0.1], [repeats, 0.0], [0.3, repeats]].map(Into::into);
        let camera = Camera::look_at(DVec3::ZERO, DVec3::NEG_Z);
        let shot = Shot { camera, lens: Lens::new(90, 70, 60.0, 0.01), cull: Cull::None };
        let (frame, _) = tuned(
            &mut Rasterizer::new(Tuning::default()),
            Method::ZBuffer,
            &model,
            &shot,
            "textured",
        );
        assert!(frame == chapter_3(&model, &shot, "textured"), "{repeats}, {reach}");
        assert!(repeats == 1e15 || frame != chapter_3(&model, &shot, "flat"));
    }
}

#[test]
fn a_steady_frame_allocates_nothing_as_a_process() {
    crate::allocations::alone(
        "identical::a_steady_frame_allocates_nothing_as_a_process",
        |threads| {
            let (model, camera) = built_in("city").unwrap();
            let shot = Shot { camera, lens: Lens::new(320, 180, 60.0, 0.1), cull: Cull::Back };
            let (subject, mut frame) = (subject(&model, "textured"), blank(&shot));
            let mut rasterizer = Rasterizer::new(tuning(threads, Simd::Bits512, 16, true));
            move || {
                for method in METHODS {
                    rasterizer.set_up(&subject, &shot, None);
                    rasterizer.fill(method, &subject, |_| 0, &mut frame);
                }
            }
        },
    );
}
