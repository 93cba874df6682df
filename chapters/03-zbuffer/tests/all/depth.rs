//! Depth and texture coordinates against the formulas, and the picture against a ray caster.

use ch00_canvas::{Color, Frame};
use ch01_projection::demo::{Model, built_in};
use ch01_projection::{Cull, DVec2, DVec3, Lens, Shot, Vertex};
use ch02_fixed_math::Point;
use ch03_zbuffer::demo::{SCENES, Scan};
use ch03_zbuffer::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use span_stage::text_grid;

/// A surface's number is its character.
struct Letters;

impl Shader for Letters {
    fn background(&self, _: i32) -> Color {
        '.'.into()
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |_| span.surface
    }
}

fn snap(corners: [[f64; 2]; 3]) -> [Point; 3] {
    corners.map(|corner| Point::snap(corner.into()))
}

/// A letter to draw with, the corners, and their depths.
type Triangle = (char, [[f64; 2]; 3], [f64; 3]);

fn grid(triangles: &[Triangle]) -> String {
    let cut = |&(name, corners, depths): &(char, _, _)| {
        depth_spans(snap(corners), depths, name.into(), (24, 10))
    };
    let spans = triangles.iter().flat_map(cut);
    let mut frame = Frame::new(24, 10);
    ZBuffer::default().draw(spans, &Letters, &mut frame);
    text_grid(&frame, |letter| char::from_u32(letter).unwrap())
}

#[test]
fn crossing_triangles_in_either_order() {
    let a = ('A', [[1.0, 0.0], [23.0, 5.0], [1.0, 10.0]], [0.8, 0.2, 0.8]);
    let b = ('b', [[23.0, 0.0], [1.0, 5.0], [23.0, 10.0]], [0.8, 0.2, 0.8]);
    assert_eq!(grid(&[a, b]), grid(&[b, a]));
    insta::assert_snapshot!(grid(&[a, b]));
}

#[test]
fn on_a_tie_the_first_stays() {
    let triangle = |name| (name, [[1.0, 0.0], [23.0, 5.0], [1.0, 10.0]], [0.8, 0.2, 0.5]);
    assert_eq!(grid(&[triangle('A'), triangle('b')]), grid(&[triangle('A')]));
}

#[test]
fn what_is_too_far_for_the_format_is_still_drawn() {
    let far = |depths| grid(&[('A', [[1.0, 0.0], [23.0, 5.0], [1.0, 10.0]], depths)]);
    assert_eq!(far([1e-20, 1.3e-8, 0.0]), far([0.5; 3]));
}

#[test]
fn halfway_across_a_wall_from_2_to_8_is_3_point_2() {
    let corners = snap([[0.5, 0.0], [100.5, 0.5], [0.5, 9.0]]);
    let span = depth_spans(corners, [1.0 / 2.0, 1.0 / 8.0, 1.0 / 2.0], 0, (128, 1)).next().unwrap();
    assert!((1.0 / f64::from(span.depth_at(50)) - 3.2).abs() < 1e-6);

    let corner = |x, y, z, u| Vertex { position: DVec3::new(x, y, z), uv: DVec2::new(u, 0.0) };
    let wall =
        [corner(0.5, 0.0, 2.0, 0.0), corner(100.5, 0.5, 8.0, 1.0), corner(0.5, 9.0, 2.0, 0.0)];
    assert!((Mapping::new(wall).uv(50, 0).x - 0.2).abs() < 1e-9);
}

#[test]
fn a_texture_of_any_size_repeats_both_ways() {
    let texture = Texture::from_fn(3, 5, |column, row| (10 * row + column) as u32);
    let uvs = [(0.0, 0.0), (0.34, 0.99), (1.7, 2.21), (-0.01, -0.01), (f64::NAN, 0.5)];
    assert_eq!(uvs.map(|(u, v)| texture.sample(u, v)), [0, 41, 12, 42, 20]);
}

/// The face that a ray from the eye meets first, beyond the near plane.
fn ray_cast(model: &Model, shot: &Shot, x: usize, y: usize) -> u32 {
    let offset = (DVec2::new(x as f64, y as f64) + 0.5 - shot.lens.centre()) / shot.lens.d();
    let ray = shot.camera.to_world_direction(DVec3::new(offset.x, -offset.y, 1.0));
    let hits = model.skins.iter().enumerate().filter_map(|(i, skin)| {
        let [a, b, c] = model.mesh.corners(i).map(|corner| corner - shot.camera.eye());
        let sides = [a.cross(b), b.cross(c), c.cross(a)].map(|plane| plane.dot(ray));
        let inside = sides.iter().all(|&side| side >= 0.0) || sides.iter().all(|&side| side <= 0.0);
        let normal = (b - a).cross(c - a);
        let z = normal.dot(a) / normal.dot(ray);
        (inside && z > shot.lens.near()).then_some((z, skin.face))
    });
    hits.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, face)| face)
}

#[test]
fn the_scenes_agree_with_a_ray_caster() {
    // The knot would take the ray caster a minute.
    for scene in SCENES.iter().filter(|&&scene| scene != "knot") {
        let (model, camera) = built_in(scene).unwrap();
        let shot = Shot { camera, lens: Lens::new(81, 45, 60.0, 0.1), cull: Cull::None };
        let (mut scan, mut frame) = (Scan::new(&model), Frame::new(81, 45));
        scan.prepare(&model, &shot, "flat", "given");
        scan.draw(&mut ZBuffer::default(), "faces", &mut frame);
        let pixels = frame.pixels().iter().enumerate();
        let wrong =
            pixels.filter(|&(i, &face)| face != ray_cast(&model, &shot, i % 81, i / 81)).count();
        // Snapping moves an edge by up to 1/512 pixel, which can carry it over a centre.
        assert!(wrong <= 81 * 45 / 400, "{scene}: {wrong} pixels");
    }
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn stepped_depth_stays_close_to_the_plane(
        corners in prop::array::uniform3((0.0..400.0, prop_oneof![0.0..40.0, 20.49..20.51]).prop_map(<[f64; 2]>::from)),
        depths in prop::array::uniform3(prop_oneof![Just(1.0), 0.0..1.0]),
    ) {
        let [a, b, c] = snap(corners).map(Point::position);
        for span in depth_spans(snap(corners), depths, 0, (400, 40)) {
            for x in [span.start, span.end - 1] {
                let centre = DVec2::new(x.into(), span.line.into()) + 0.5;
                let areas = [(b, c), (c, a), (a, b)].map(|(p, q)| (p - centre).perp_dot(q - centre));
                let exact = DVec3::from(areas).dot(depths.into()) / areas.iter().sum::<f64>();
                let bits_off = (f64::from(span.depth_at(x)) - exact).abs() * f64::from(1 << 30);
                prop_assert!(bits_off <= 1.0 + span.pixels().len() as f64 / 4.0, "{}", bits_off);
            }
        }
    }
}
