//! Against chapter 12, within a PSNR; and against itself, bit for bit.

use crate::widths::widths;
use ch00_canvas::Frame;
use ch00_canvas::color::channels;
use ch01_projection::{Camera, DVec3, Model, Shot};
use ch09_speed::{Method, Tuning};
use ch10_light::viewer::built_in;
use ch10_light::{Encoding, Light};
use ch13_fast_shading::demo::program;
use ch13_fast_shading::{FastModel, Renderer};
use span_stage::still;

const SCENES: [&str; 11] = [
    "harbour",
    "still-life",
    "ball",
    "chequers",
    "mosaic",
    "tree",
    "orchard",
    "panes",
    "glasshouse",
    "city",
    "knot",
];

fn psnr(ours: &Frame, theirs: &Frame) -> f64 {
    let bytes = |frame: &Frame| Vec::from_iter(frame.pixels().iter().flat_map(|&it| channels(it)));
    let (ours, theirs) = (bytes(ours), bytes(theirs));
    let squares = ours.iter().zip(&theirs).map(|(a, b)| f64::from(a.abs_diff(*b)).powi(2));
    10.0 * (255.0 * 255.0 * ours.len() as f64 / squares.sum::<f64>()).log10()
}

fn demo(flags: &str) -> Frame {
    still(&program(), flags.split_whitespace()).unwrap().frame
}

fn draw(
    model: &FastModel,
    light: Light,
    shot: &Shot,
    method: Method,
    renderer: &mut Renderer,
) -> Frame {
    let mut frame = Frame::new(shot.lens.size().0, shot.lens.size().1);
    frame.clear(0xdead);
    renderer.cast_shadows(model, light.to_sun);
    renderer.draw(method, model, light, shot, &mut frame);
    frame
}

#[test]
fn every_scene_is_close_to_chapter_12_from_any_side() {
    let mut dice = fastrand::Rng::with_seed(13);
    for scene in SCENES {
        for turn in 0..4 {
            let mut flags = format!("--scene {scene} --size 213x120 --shadow-map 300");
            if turn > 0 {
                let [x, y, z] = [(); 3].map(|()| dice.f64() * 2.0 - 1.0);
                let more = [
                    "--filter bilinear",
                    "--cull back --normal-maps off",
                    "--fov 100 --glass opaque",
                ];
                flags += &format!(
                    " --time {} --sun {x},{},{z} {}",
                    dice.u32(..18),
                    y + 0.8,
                    more[turn - 1]
                );
            }
            let psnr = psnr(&demo(&flags), &demo(&format!("{flags} --code plain")));
            assert!(psnr > 44.0, "{flags}: {psnr} dB");
        }
    }
}

#[test]
fn that_limit_would_notice_a_missing_step() {
    let flags = "--scene still-life --size 213x120 --shadow-map 300";
    for mistake in ["--normal-maps off", "--filter bilinear", "--shadow-map 100"] {
        let psnr =
            psnr(&demo(&format!("{flags} {mistake}")), &demo(&format!("{flags} --code plain")));
        assert!(psnr < 44.0, "{mistake}: {psnr} dB");
    }
}

#[test]
fn the_picture_is_the_same_at_any_tuning_and_by_either_method() {
    let widths = widths("chapter 13");
    for (scene, size) in [
        ("still-life", (161, 90)),
        ("glasshouse", (161, 90)),
        ("knot", (161, 90)),
        ("harbour", (24, 4096)),
        // Its runs are longer than the queue.
        ("chequers", (640, 120)),
    ] {
        let (model, shot, light) = built_in(scene, size).unwrap();
        let model = FastModel::new(&model);
        let fresh = &mut Renderer::new(Tuning::default(), 250);
        let expected = draw(&model, light, &shot, Method::ZBuffer, fresh);
        let before = Shot { lens: ch01_projection::Lens::new(45, 37, 90.0, 0.1), ..shot };
        for (n, &simd) in widths.iter().enumerate() {
            for (threads, band, method) in
                [(1, 16, Method::ZBuffer), (2, 4, Method::SBuffer), (5, 100, Method::ZBuffer)]
            {
                let mut tuning = Tuning::default();
                (tuning.simd, tuning.threads, tuning.band, tuning.rejects_early) =
                    (simd, threads, band, n % 2 == 0);
                let mut renderer = Renderer::new(tuning, 250);
                // The second frame must owe nothing to the first.
                draw(&model, Light::white(DVec3::X), &before, method, &mut renderer);
                let frame = draw(&model, light, &shot, method, &mut renderer);
                assert!(frame == expected, "{scene}: {tuning:?}");
            }
        }
    }
}

#[test]
fn any_light_is_encoded_within_a_level_and_black_and_white_exactly() {
    let (mut model, shot, mut light) = built_in("city", (4, 4)).unwrap();
    model.skins.iter_mut().for_each(|skin| (skin.color, skin.image) = (0xffffff, None));
    let (model, mut renderer) = (FastModel::new(&model), Renderer::new(Tuning::default(), 1));
    let mut ground = |amount: f64| {
        (light.sun, light.sky, light.ground) =
            (DVec3::ZERO, [amount; 3].into(), [amount; 3].into());
        draw(&model, light, &shot, Method::ZBuffer, &mut renderer).row(3)[2]
    };
    assert_eq!([0.0, 1.0, 50.0].map(&mut ground), [0, 0xffffff, 0xffffff]);
    for amount in (0..1000).map(|n| (f64::from(n) / 1000.0).powi(2)) {
        let [right, ..] = channels(Encoding::Srgb.encode(DVec3::splat(amount)));
        assert!(channels(ground(amount)).iter().all(|it| it.abs_diff(right) <= 1), "{amount}");
    }
}

#[test]
fn a_models_size_and_place_do_not_matter() {
    let (model, shot, light) = built_in("still-life", (160, 90)).unwrap();
    let picture = |scale: f64, offset: f64| {
        let moved = |point: DVec3| (point + offset) * scale;
        let mut model = model.clone();
        model.mesh.positions.iter_mut().for_each(|point| *point = moved(*point));
        model.mesh.uvs.as_flattened_mut().iter_mut().for_each(|uv| *uv += offset);
        let camera = Camera::look_at(moved(shot.camera.eye()), moved(shot.camera.target()));
        let lens = ch01_projection::Lens::new(160, 90, 40.0, 0.1 * scale);
        let mut renderer = Renderer::new(Tuning::default(), 256);
        draw(
            &FastModel::new(&model),
            light,
            &Shot { camera, lens, ..shot },
            Method::ZBuffer,
            &mut renderer,
        )
    };
    for (scale, offset) in [(1e-30, 0.0), (1e30, 0.0), (1.0, 1e6)] {
        assert!(psnr(&picture(scale, offset), &picture(1.0, 0.0)) > 50.0, "{scale}, {offset}");
    }
}

#[test]
fn a_model_of_nothing_is_its_sky() {
    let (_, shot, light) = built_in("ball", (20, 20)).unwrap();
    let model = FastModel::new(&Model::under([0x204060; 2]));
    let frame =
        draw(&model, light, &shot, Method::ZBuffer, &mut Renderer::new(Tuning::default(), 1));
    assert!(frame.pixels().iter().all(|&pixel| pixel == 0x204060));
}

#[test]
fn every_grey_comes_back_within_two_levels() {
    // In the shade, under a white sky, a surface sends back just its albedo.
    let (mut model, shot, mut light) = built_in("cube", (9, 9)).unwrap();
    (light.sun, light.sky, light.ground) = (DVec3::ZERO, DVec3::ONE, DVec3::ONE);
    let mut renderer = Renderer::new(Tuning::default(), 8);
    for grey in 0..=255 {
        model.skins.iter_mut().for_each(|skin| (skin.color, skin.image) = (grey * 0x010101, None));
        let frame = draw(&FastModel::new(&model), light, &shot, Method::ZBuffer, &mut renderer);
        let off = channels(frame.row(4)[4]).map(|byte| u32::from(byte).abs_diff(grey));
        assert!(off.iter().all(|&off| off <= if grey < 40 { 2 } else { 1 }), "{grey}: {off:?}");
    }
}

#[test]
fn a_steady_frame_allocates_nothing_as_a_process() {
    crate::allocations::alone("close::a_steady_frame_allocates_nothing_as_a_process", |threads| {
        let scene = |name| {
            let (model, shot, light) = built_in(name, (96, 54)).unwrap();
            (FastModel::new(&model), shot, light)
        };
        let scenes =
            [(scene("glasshouse"), Method::ZBuffer), (scene("still-life"), Method::SBuffer)];
        let mut tuning = Tuning::default();
        tuning.threads = threads;
        let (mut renderers, mut frame) =
            ([(); 2].map(|()| Renderer::new(tuning, 128)), Frame::new(96, 54));
        move || {
            for (((model, shot, light), method), renderer) in scenes.iter().zip(&mut renderers) {
                renderer.cast_shadows(model, light.to_sun);
                renderer.draw(*method, model, *light, shot, &mut frame);
            }
        }
    });
}
