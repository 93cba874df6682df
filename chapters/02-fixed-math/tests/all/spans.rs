//! Triangles into spans: against brute force, as grids, and as the program's pictures.

use ch00_canvas::Frame;
use ch01_projection::{Camera, Cull, DVec2, DVec3, Lens, Mesh, Shot};
use ch02_fixed_math::demo::program;
use ch02_fixed_math::{Point, spans};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use span_stage::{Still, encode_png, still, text_grid};

fn snap(corners: [[f64; 2]; 3]) -> [Point; 3] {
    corners.map(|corner| Point::snap(corner.into()))
}

/// Adds `amount` to each pixel of a triangle.
fn add(frame: &mut Frame, corners: [Point; 3], amount: u32) {
    for span in spans(corners, (frame.width(), frame.height())) {
        frame.row_mut(span.line as usize)[span.pixels()]
            .iter_mut()
            .for_each(|pixel| *pixel += amount);
    }
}

/// The top-left rule as graphics standards state it, for one pixel, in exact integers.
fn covers(corners: [Point; 3], x: usize, y: usize) -> bool {
    let [a, mut b, mut c] = corners.map(|p| p.coordinates().map(|n| i64::from(n.to_bits())));
    let side = |p: [i64; 2], q: [i64; 2], r: [i64; 2]| {
        (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
    };
    if side(a, b, c) < 0 {
        std::mem::swap(&mut b, &mut c);
    }
    let centre = [x, y].map(|n| n as i64 * 256 + 128);
    [(a, b), (b, c), (c, a)].into_iter().all(|(p, q)| {
        let is_top_or_left = q[1] < p[1] || (q[1] == p[1] && q[0] > p[0]);
        side(p, q, centre) > 0 || (side(p, q, centre) == 0 && is_top_or_left)
    })
}

fn draw(flags: &str) -> Still {
    still(&program(), flags.split_whitespace()).unwrap()
}

fn differing(a: &Still, b: &Still) -> usize {
    a.frame.pixels().iter().zip(b.frame.pixels()).filter(|(a, b)| a != b).count()
}

#[test]
fn a_square_with_every_edge_on_pixel_centres() {
    let mut frame = Frame::new(7, 7);
    add(&mut frame, snap([[0.5, 0.5], [5.5, 0.5], [5.5, 5.5]]), 1);
    add(&mut frame, snap([[0.5, 0.5], [5.5, 5.5], [0.5, 5.5]]), 2);
    insta::assert_snapshot!(text_grid(&frame, |owner| ['.', 'A', 'b', '!'][owner as usize]));
}

#[test]
fn the_worked_triangle() {
    let corners = snap([[3.0, 0.75], [9.0, 3.75], [1.0, 4.75]]);
    let runs: Vec<_> = spans(corners, (10, 6)).map(|span| (span.line, span.pixels())).collect();
    assert_eq!(runs, [(1, 3..4), (2, 2..6), (3, 2..8), (4, 1..3)]);
}

#[test]
fn scenes() {
    for scene in program().built_in_scenes().map(|scene| scene.name()) {
        let size = if ["error", "pixels"].contains(&scene) { "480x280" } else { "320x180" };
        let png = encode_png(&draw(&format!("--scene {scene} --size {size}")).frame);
        insta::assert_binary_snapshot!(&format!("{scene}.png"), png);
    }
}

#[test]
fn without_a_fill_rule_pixels_are_shared_or_missed() {
    let counts = |pitfall| {
        let still = draw(&format!("--scene pixels --pitfall {pitfall}"));
        ["pixels_covered", "pixels_shared"].map(|name| still.counter(name).unwrap())
    };
    assert_eq!(counts("none")[1], 0);
    assert!(counts("double-hits")[1] > 20);
    assert!(counts("cracks")[0] + 20 < counts("none")[0]);
}

#[test]
fn a_move_of_half_a_pixel_shows_unless_corners_snap_to_whole_ones() {
    let moves = |pitfall| {
        let spans =
            |hub| draw(&format!("--scene pixels --size 96x56 --hub {hub} --pitfall {pitfall}"));
        let (before, after) = (spans("11,6.6"), spans("11,7.4"));
        let owners = |still: &Still| {
            (0..14 * 24)
                .map(|i| still.frame.row(i / 24 * 4 + 1)[i % 24 * 4 + 1])
                .collect::<Vec<_>>()
        };
        let is_line = |color| color == 0xffffff;
        owners(&before)
            .into_iter()
            .zip(owners(&after))
            .any(|(a, b)| a != b && !is_line(a) && !is_line(b))
    };
    assert_eq!([moves("none"), moves("whole-pixels")], [true, false]);
}

#[test]
fn a_distant_model_survives_unless_the_multiply_is_narrow() {
    let from_afar =
        |flags| draw(&format!("--size 320x180 --view faces --eye 120,210,400 --fov 2 {flags}"));
    let float = from_afar("");
    assert!(differing(&float, &from_afar("--projection fixed")) < 320 * 180 / 200);
    assert!(differing(&float, &from_afar("--pitfall overflow")) > 320 * 180 / 10);
}

/// Often on a pixel's centre or corner, where ties happen, and sometimes far outside the frame.
fn coordinate() -> impl Strategy<Value = f64> {
    prop_oneof![4 => (-8..56).prop_map(|n| f64::from(n) / 2.0), 3 => -4.0..28.0, 1 => -1900.0..1900.0]
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn spans_are_the_top_left_rule(corners in prop::array::uniform3([coordinate(), coordinate()])) {
        let mut frame = Frame::new(24, 24);
        add(&mut frame, snap(corners), 1);
        for (i, &hits) in frame.pixels().iter().enumerate() {
            prop_assert_eq!(hits, u32::from(covers(snap(corners), i % 24, i / 24)), "pixel {}", i);
        }
    }

    #[test]
    fn no_corner_overflows_or_leaves_the_frame(corners in prop::array::uniform3((prop::num::f64::ANY, prop_oneof![prop::num::f64::ANY, 0.49..0.51]).prop_map(<[f64; 2]>::from))) {
        for span in spans(snap(corners), (24, 24)) {
            prop_assert!((0..24).contains(&span.line) && 0 <= span.start && span.start < span.end && span.end <= 24);
        }
    }

    #[test]
    fn a_mesh_covers_each_pixel_exactly_once(nudges in prop::collection::vec([-3..=3, -3..=3], 49), unit in prop_oneof![Just(0.5), 0.0..0.5]) {
        let corner = |i: usize| {
            let on_grid = DVec2::new((i % 7) as f64, (i / 7) as f64) * 7.0 - 3.5;
            Point::snap(on_grid + DVec2::from(nudges[i].map(f64::from)) * unit)
        };
        let mut frame = Frame::new(32, 32);
        for i in (0..42).filter(|i| i % 7 != 6) {
            add(&mut frame, [i, i + 1, i + 8].map(corner), 1);
            add(&mut frame, [i, i + 8, i + 7].map(corner), 1);
        }
        prop_assert!(frame.pixels().iter().all(|&hits| hits == 1));
    }

    #[test]
    fn so_does_a_clipped_room_round_the_eye(eye in prop::array::uniform3(-0.3..0.3), target in prop::array::uniform3(-1.0..1.0), fov in 20.0..140.0) {
        let positions = vec![DVec3::X, DVec3::NEG_X, DVec3::Y, DVec3::NEG_Y, DVec3::Z, DVec3::NEG_Z];
        let triangles = (0..8).map(|i| [i & 1, 2 + (i >> 1 & 1), 4 + (i >> 2)]).collect();
        let camera = Camera::look_at(eye.into(), target.into());
        let mut frame = Frame::new(48, 32);
        Shot { camera, lens: Lens::new(48, 32, fov, 0.005), cull: Cull::None }.triangles(
            &Mesh { positions, triangles, uvs: Vec::new() },
            |triangle| add(&mut frame, triangle.outline().map(Point::snap), 1),
        );
        prop_assert!(frame.pixels().iter().all(|&hits| hits == 1));
    }
}
