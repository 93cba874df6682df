//! Projection, the camera and clipping, against numbers worked out on paper and brute force.

use ch00_canvas::Frame;
use ch01_projection::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use span_stage::text_grid;

fn lens() -> Lens {
    Lens::new(320, 200, 90.0, 0.5)
}

fn point() -> impl Strategy<Value = DVec3> {
    prop::array::uniform3(-9.0..9.0).prop_map(DVec3::from)
}

fn vertex(position: DVec3) -> Vertex {
    Vertex { position, uv: position.truncate() }
}

fn grid(frame: &Frame) -> String {
    text_grid(frame, |color| if color == 0 { '.' } else { '#' })
}

#[test]
fn the_worked_example_drifts_to_the_centre() {
    for (z, x, y) in [(2.0, 260.0, 50.0), (4.0, 210.0, 75.0), (10.0, 180.0, 90.0)] {
        let projected = lens().project(DVec3::new(2.0, 1.0, z));
        assert!(projected.abs_diff_eq(DVec3::new(x, y, z), 1e-9), "{projected}");
    }
}

#[test]
fn the_worked_camera() {
    let camera = Camera::look_at(DVec3::new(0.0, 1.0, 5.0), DVec3::Y);
    assert_eq!(camera.to_camera_space(DVec3::new(2.0, 2.0, 1.0)), DVec3::new(2.0, 1.0, 4.0));
}

#[test]
fn moves_go_the_way_they_say() {
    let camera = Camera::look_at(DVec3::Z * 5.0, DVec3::ZERO);
    let quarter = std::f64::consts::FRAC_PI_2;
    assert!(camera.orbit(quarter, 0.0).eye().abs_diff_eq(DVec3::X * 5.0, 1e-9));
    assert!(camera.turn(quarter, 0.0).target().abs_diff_eq(DVec3::new(5.0, 0.0, 5.0), 1e-9));
    assert!(camera.orbit(0.0, 9.0).eye().z > 0.0, "it stops short of going over the top");
    assert_eq!(camera.fly(2.0).eye(), DVec3::Z * 3.0);
    assert_eq!(camera.zoom(0.5).eye(), DVec3::Z * 2.5);
}

#[test]
fn light_follows_the_cosine() {
    let levels = [[0.0, 2.0, 0.0], [3f64.sqrt(), 1.0, 0.0], [1.0, 0.0, 0.0], [0.0, -1.0, 0.0]];
    assert_eq!(levels.map(|normal| brightness(normal.into(), DVec3::Y)), [256, 192, 128, 128]);
    assert_eq!(lit(0xff8040, 192), 0xbf6030);
}

#[test]
fn lines_and_polygons() {
    let corners = [[1.5, 0.5], [14.5, 3.5], [4.5, 7.5]].map(DVec2::from);
    let (mut outline, mut filled) = (Frame::new(16, 8), Frame::new(16, 8));
    (0..3).for_each(|i| draw_line(&mut outline, corners[i], corners[(i + 1) % 3], 1));
    fill_polygon(&mut filled, &corners, 1);
    insta::assert_snapshot!(format!("{}\n{}", grid(&outline), grid(&filled)));
}

#[test]
fn a_line_that_passes_the_eye_is_cut_at_the_near_plane() {
    let cut = clip_line(&lens(), [DVec3::new(0.0, -0.25, 2.5), DVec3::new(0.5, -0.25, -1.5)]);
    assert_eq!(cut.unwrap()[1], DVec3::new(0.25, -0.25, 0.5));
    assert_eq!(clip_line(&lens(), [DVec3::NEG_Z, DVec3::X]), None);
}

#[test]
fn culling_keeps_the_counter_clockwise_side() {
    let positions = vec![DVec3::ZERO, DVec3::X, DVec3::Y];
    let mesh = Mesh { positions, triangles: vec![[0, 1, 2], [0, 2, 1]], uvs: Vec::new() };
    let camera = Camera::look_at(DVec3::Z * 4.0, DVec3::ZERO);
    let drawn = |cull| {
        let mut drawn = Vec::new();
        Shot { camera, lens: lens(), cull }.triangles(&mesh, |t| drawn.push((t.source, t.normal)));
        drawn
    };
    assert_eq!(drawn(Cull::Back), [(0, DVec3::Z)]);
    assert_eq!(drawn(Cull::None), [(0, DVec3::Z), (1, DVec3::Z)]);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_matrix_is_the_formula(point in point()) {
        let point = point.with_z(point.z.abs() + 0.5);
        let by_formula = lens().project(point).with_z(lens().near() / point.z);
        prop_assert!(lens().matrix().project_point3(point).abs_diff_eq(by_formula, 1e-9));
    }

    #[test]
    fn the_camera_agrees_with_glam(eye in point(), target in point(), point in point()) {
        let expected = glam::dcamera::rh::view::look_at_mat4(eye, target, DVec3::Y).transform_point3(point);
        let ours = Camera::look_at(eye, target).to_camera_space(point);
        prop_assert!(ours.abs_diff_eq(expected.with_z(-expected.z), 1e-9));
    }

    #[test]
    fn clipping_keeps_exactly_what_is_in_view(corners in prop::array::uniform3(point())) {
        let [a, b, c] = corners;
        let polygon = clip_triangle(&lens(), corners.map(vertex));
        prop_assert!(polygon.iter().all(|v| v.uv.abs_diff_eq(v.position.truncate(), 1e-9)));

        let normal = (b - a).cross(c - a);
        for (i, j) in (1..20).flat_map(|i| (1..20 - i).map(move |j| (i, j))) {
            let sample = a + (b - a) * f64::from(i) / 20.0 + (c - a) * f64::from(j) / 20.0;
            let seen = lens().project(sample);
            let in_view = sample.z > 0.5 && (0.0..320.0).contains(&seen.x) && (0.0..200.0).contains(&seen.y);
            let mut edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
            let kept = !polygon.is_empty() && edges.all(|(from, to)| {
                (to.position - from.position).cross(sample - from.position).dot(normal) > -1e-9
            });
            prop_assert_eq!(kept, in_view);
        }
    }
}
