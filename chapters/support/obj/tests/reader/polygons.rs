//! The triangles of a face cover it exactly, and face the way it does.

use std::f64::consts::TAU;

use glam::{DQuat, DVec2, DVec3, EulerRot};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{read, seeded};

fn split(outline: impl IntoIterator<Item = DVec3>) -> Vec<[u32; 3]> {
    let vertices: Vec<_> =
        outline.into_iter().map(|p| format!("v {:e} {:e} {:e}\n", p.x, p.y, p.z)).collect();
    let corners: String = (1..=vertices.len()).map(|i| format!(" {i}")).collect();
    let model = read(format!("{}f{corners}", vertices.concat())).unwrap();
    model.triangles.iter().map(|triangle| triangle.positions).collect()
}

/// The shoelace formula: positive for an anticlockwise outline.
fn area(outline: &[DVec2]) -> f64 {
    outline.iter().zip(outline.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b) / 2.0).sum()
}

/// Puts a flat outline into space with `place`, and measures its triangles back on the flat.
#[track_caller]
fn assert_covered(outline: &[DVec2], place: impl Fn(DVec3) -> DVec3) {
    let whole = area(outline);
    let mut total = 0.0;
    for triangle in split(outline.iter().map(|point| place(point.extend(0.0)))) {
        let share = area(&triangle.map(|i| outline[i as usize])) / whole;
        assert!(share > -1e-6, "{triangle:?} is back to front");
        total += share;
    }
    assert!((total - 1.0).abs() < 1e-6, "the triangles cover {total} of the face");
}

/// Reverses the path between two crossing edges until none cross. Each step shortens the outline.
fn untangle(mut points: Vec<DVec2>) -> Vec<DVec2> {
    let n = points.len();
    let straddle = |[a, b]: [DVec2; 2], [c, d]: [DVec2; 2]| {
        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
    };
    while let Some((i, j)) = (0..n).flat_map(|j| (0..j).map(move |i| (i, j))).find(|&(i, j)| {
        let [first, second] = [i, j].map(|k| [points[k], points[(k + 1) % n]]);
        straddle(first, second) && straddle(second, first)
    }) {
        points[i + 1..=j].reverse();
    }
    points
}

/// A bar chart's outline, which is full of corners that lie exactly in line.
fn skyline(heights: Vec<u8>) -> Vec<DVec2> {
    let ground = [(heights.len(), 0), (0, 0)];
    let roofs = heights.into_iter().enumerate().flat_map(|(x, y)| [(x, y), (x + 1, y)]);
    roofs.chain(ground).map(|(x, y)| DVec2::new(x as f64, y.into())).collect()
}

fn simple_polygons() -> impl Strategy<Value = Vec<DVec2>> {
    let point = (-1.0..1.0, -1.0..1.0).prop_map(DVec2::from);
    prop_oneof![vec(point, 3..40).prop_map(untangle), vec(1..5u8, 1..60).prop_map(skyline)]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn simple_polygons_are_covered_in_any_plane_at_any_size(
        mut outline in simple_polygons(),
        first_corner in 0..120usize,
        [yaw, pitch, roll] in [0.0..TAU, 0.0..TAU, 0.0..TAU],
        distance in prop_oneof![Just(0.0), 0.0..1e6],
        scale in prop_oneof![Just(1e-200), Just(1.0), Just(1e200)],
    ) {
        let first_corner = first_corner % outline.len();
        outline.rotate_left(first_corner);
        let turn = DQuat::from_euler(EulerRot::YXZ, yaw, pitch, roll);
        assert_covered(&outline, |point| (turn * point + distance) * scale);
    }
}

#[test]
fn a_bridged_hole_stays_open() {
    let outer = [(0, 0), (3, 0), (3, 3), (0, 3), (0, 0)];
    let inner = [(1, 1), (1, 2), (2, 2), (2, 1), (1, 1)];
    let mut outline: Vec<_> =
        outer.into_iter().chain(inner).map(|(x, y)| DVec2::new(x.into(), y.into())).collect();
    assert_eq!(area(&outline), 8.0);
    for _ in 0..outline.len() {
        outline.rotate_left(1);
        assert_covered(&outline, |point| point);
        assert_covered(&outline, |point| point * DVec3::new(-1.0, 1.0, 1.0));
    }
}

#[test]
fn a_bent_quad_is_a_fan_from_whichever_corner_is_first() {
    let mut quad = [DVec3::ZERO, DVec3::X, DVec3::new(3.0, 2.0, 0.3), DVec3::Y];
    for _ in 0..4 {
        quad.rotate_left(1);
        assert_eq!(split(quad), [[0, 1, 2], [0, 2, 3]]);
    }
}
