//! The three ways of smoothing an edge, against each other and against rays.

use crate::program::draw;
use crate::rays::{model_of, pixels, planes, tangle, through};
use ch00_canvas::color::channels;
use ch00_canvas::{Color, Frame};
use ch01_projection::{Camera, Cull, DVec2, DVec3, Lens, Model, Shot};
use ch03_zbuffer::{DepthSpan, Shader};
use ch04_sbuffer::SBuffer;
use ch10_light::Encoding;
use ch11_filtering::{Grid, multisample, resolve};
use fastrand::Rng;

struct Plain;

impl Shader for Plain {
    fn background(&self, _: i32) -> Color {
        0
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |_| span.surface
    }
}

/// By coverage, and by multisampling on the same grid.
fn both(model: &Model, shot: &Shot, across: usize, down: usize) -> [Frame; 2] {
    let (grid, mut spans) = (Grid::new(&shot.lens, across, down), Vec::new());
    shot.triangles(&model.mesh, |it| spans.extend(grid.spans(&it, model.skins[it.source].color)));
    let mut sbuffer = SBuffer::default();
    sbuffer.reset(grid.size().0, grid.size().1);
    spans.iter().for_each(|span| sbuffer.insert(span));
    let mut frames = [(); 2].map(|()| Frame::new(shot.lens.size().0, shot.lens.size().1));
    resolve(&sbuffer, &grid, &Plain, Encoding::Linear, &mut frames[0]);
    multisample(spans.into_iter(), &grid, &Plain, Encoding::Linear, &mut frames[1]);
    frames
}

fn differences(a: &Frame, b: &Frame) -> Vec<u32> {
    let bytes = |frame: &Frame| Vec::from_iter(frame.pixels().iter().flat_map(|&it| channels(it)));
    bytes(a).into_iter().zip(bytes(b)).map(|(a, b)| u32::from(a.abs_diff(b))).collect()
}

#[test]
fn coverage_counts_what_a_z_buffer_of_every_sample_would() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let (model, shot) = tangle(rng, 6, (13, 9));
        let [covered, sampled] = both(&model, &shot, rng.usize(1..=16), rng.usize(1..=5));
        // They add the same shares in another order.
        assert!(differences(&covered, &sampled).iter().all(|&it| it <= 1), "seed {seed}");
    }
}

#[test]
fn the_line_where_two_surfaces_cross_is_smooth() {
    let sheet = |tilt: f64| {
        let corners = [[-9.0, -9.0], [9.0, -9.0], [0.0, 9.0]].map(DVec2::from);
        corners.map(|it| it.extend(tilt * (it.x - 0.3 * it.y)))
    };
    let model = model_of(&[(sheet(0.1), 0xffffff), (sheet(-0.1), 0)]);
    let camera = Camera::look_at(DVec3::Z * 3.0, DVec3::ZERO);
    let shot = Shot { camera, lens: Lens::new(16, 16, 40.0, 0.5), cull: Cull::None };
    let [frame, _] = both(&model, &shot, 16, 4);
    let mut partial = 0;
    for (x, y, centre) in pixels((16, 16)) {
        let is_white = |&(_, _, within): &(usize, usize, DVec2)| {
            let way = through(&shot, centre - 0.5 + within / 20.0);
            planes(&model, camera.eye(), way)[0].triangle == 0
        };
        let share = pixels((20, 20)).filter(is_white).count() as f64 / 400.0;
        assert!((f64::from(frame.row(y)[x] & 0xff) / 255.0 - share).abs() < 0.04, "{x}, {y}");
        partial += usize::from((0.1..0.9).contains(&share));
    }
    assert!(partial >= 10);
}

#[test]
fn a_mesh_has_no_seam_unless_each_edge_is_blended_by_itself() {
    let ball = "--scene ball --view albedo --size 48x48 --fov 20 --cull back";
    let is_even =
        |flags: &str| draw(&format!("{ball} {flags}")).pixels().iter().all(|&it| it == 0xb02820);
    assert!(
        ["coverage", "multisample", "supersample"]
            .iter()
            .all(|way| is_even(&format!("--edges {way}")))
    );
    assert!(!is_even("--pitfall seams"));
}

#[test]
fn four_sub_lines_are_as_near_to_the_ideal_as_four_by_four_samples() {
    for scene in ["city", "island", "harbour"] {
        let by = |flags: &str| {
            draw(&format!("--scene {scene} --size 160x90 --shading flat --edges {flags}"))
        };
        let ideal = by("supersample --supersample 8");
        let error = |flags| differences(&by(flags), &ideal).iter().map(|it| it * it).sum::<u32>();
        let [hard, sampled, covered] = ["hard", "supersample", "coverage"].map(error);
        assert!(covered <= sampled && 10 * sampled < hard, "{scene}: {hard}, {sampled}, {covered}");
    }
}

#[test]
fn one_sample_is_a_hard_edge_whichever_way() {
    let by = |flags: &str| {
        draw(&format!("--scene still-life --size 96x54 --shadow-map 128 --edges {flags}"))
    };
    let hard = by("hard");
    for flags in
        ["multisample --supersample 1", "supersample --supersample 1", "hard --method sbuffer"]
    {
        assert!(by(flags) == hard, "{flags}");
    }
}
