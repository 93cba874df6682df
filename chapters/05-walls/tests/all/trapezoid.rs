//! One wall on the screen, against the closed formula.

use ch00_canvas::Frame;
use ch00_canvas::color::channels;
use ch03_zbuffer::Texture;
use ch05_walls::demo::program;
use ch05_walls::{Mapping, Trapezoid, draw_wall, over};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use span_stage::{still, text_grid};

/// The wall that the chapter works through, and the same with its ends in the other order.
const WORKED: [f64; 8] = [40.0, 280.0, 20.0, 180.0, 80.0, 120.0, 2.0, 8.0];
const BACKWARDS: [f64; 8] = [280.0, 40.0, 80.0, 120.0, 20.0, 180.0, 8.0, 2.0];

fn trapezoid([left, right, lt, lb, rt, rb, lz, rz]: [f64; 8]) -> Trapezoid {
    Trapezoid { left, right, lt, lb, rt, rb, lz, rz }
}

fn texels(wall: [f64; 8], flags: &str) -> Frame {
    let wall = wall.map(|number| format!("{number:?}")).join(",");
    let line = format!("--scene trapezoid --view texels --wall {wall} {flags}");
    still(&program(), line.split_whitespace()).unwrap().frame
}

/// The (u, v) at the centre of a pixel, for a wall whose numbers are in order.
fn formula([left, right, lt, lb, rt, rb, lz, rz]: [f64; 8], x: usize, y: usize) -> (f64, f64) {
    let s = (x as f64 + 0.5 - left) / (right - left);
    let (top, bottom) = (lt + s * (rt - lt), lb + s * (rb - lb));
    let u = if (0.0..1.0).contains(&s) { (s / rz) / ((1.0 - s) / lz + s / rz) } else { -1.0 };
    (u, (y as f64 + 0.5 - top) / (bottom - top))
}

/// How many of the wall's pixels have the wrong texel column, the wrong row, and how many there
/// are. A pixel that only rounding error could decide is passed over.
fn errors(frame: &Frame, wall: [f64; 8], (tw, th): (f64, f64)) -> [usize; 3] {
    let mut counts = [0; 3];
    for (i, &pixel) in frame.pixels().iter().enumerate() {
        let (u, v) = formula(wall, i % frame.width(), i / frame.width());
        let doubtful = |t: f64| t != t.round() && (t - t.round()).abs() < 1e-6;
        if doubtful(u * tw) || doubtful(v * th) {
            continue;
        }
        let [column, row, blue] = channels(pixel);
        assert_eq!(blue == 255, u >= 0.0 && (0.0..1.0).contains(&v), "pixel {i} of {wall:?}");
        if blue == 255 {
            counts[0] += usize::from(column != (u * tw) as u32 as u8);
            counts[1] += usize::from(row != (v * th) as u32 as u8);
            counts[2] += 1;
        }
    }
    counts
}

#[test]
fn a_small_wall_as_text() {
    let frame = texels([1.0, 31.0, 0.0, 12.0, 4.5, 7.5, 2.0, 8.0], "--size 32x12 --texels 5x3");
    let grid = |channel: usize| {
        text_grid(&frame, |c| if c == 0 { '.' } else { char::from(b'0' + channels(c)[channel]) })
    };
    insta::assert_snapshot!(format!("columns\n{}\nrows\n{}", grid(0), grid(1)));
}

#[test]
fn tiled_shifted_and_rotated_as_text() {
    let [a, b, c, d, e] = b"abcde".map(|letter| 0xff00_0000 | u32::from(letter));
    let letters = Texture::new(3, 2, vec![a, b, c, d, e, 0]);
    let plain = Mapping::new(7.0, 4.0);
    let mappings =
        [("tiled", plain), ("shifted", plain.shifted(1.0, -1.0)), ("rotated", plain.rotated(90.0))];
    let grids = mappings.map(|(name, mapping)| {
        let mut frame = Frame::new(14, 4);
        frame.clear(b'.'.into());
        draw_wall(&mut frame, Trapezoid::rectangle(0.0, 0.0, 14.0, 4.0), &letters, &mapping);
        format!("{name}\n{}", text_grid(&frame, |color| char::from(color as u8)))
    });
    insta::assert_snapshot!(grids.join("\n"));
}

#[test]
fn the_worked_boundaries() {
    let boundaries = |wall: Trapezoid| {
        [0, 1, 2, 3, 4, 5].map(|k| (wall.x_at(f64::from(k) / 5.0) * 100.0).round() / 100.0)
    };
    assert_eq!(boundaries(trapezoid(WORKED)), [40.0, 160.0, 214.55, 245.71, 265.88, 280.0]);
    let square_on = Trapezoid { rz: 2.0, ..trapezoid(WORKED) };
    assert_eq!(boundaries(square_on), [40.0, 88.0, 136.0, 184.0, 232.0, 280.0]);
}

#[test]
fn the_worked_prestep() {
    let frame = texels([0.0, 1.0, 1.2, 9.2, 1.2, 9.2, 1.0, 1.0], "--size 1x10");
    let rows = text_grid(&frame, |c| if c == 0 { '.' } else { char::from(b'0' + channels(c)[1]) });
    assert_eq!(rows.replace('\n', ""), ".00122334.");
}

#[test]
fn a_centre_exactly_on_a_boundary_belongs_to_what_begins_there() {
    for columns in ["divide", "step"] {
        let wall = [0.5, 30.5, 0.5, 30.5, 0.5, 30.5, 3.0, 3.0];
        let frame = texels(wall, &format!("--size 32x32 --texels 10x10 --columns {columns}"));
        for (i, &pixel) in (0u32..).zip(frame.pixels()) {
            let (x, y) = (i % 32, i / 32);
            let expected = if x < 30 && y < 30 { (x / 3) << 16 | (y / 3) << 8 | 255 } else { 0 };
            assert_eq!(pixel, expected, "({x}, {y}) by {columns}");
        }
    }
}

#[test]
fn each_pitfall_is_wrong_in_its_own_way_and_the_lesson_in_none() {
    let percent_wrong = |wall, pitfall: &str| {
        let frame = texels(wall, &format!("--pitfall {pitfall}"));
        let [columns, rows, all] = errors(&frame, WORKED, (5.0, 5.0));
        [columns, rows].map(|wrong| (wrong * 100 + all / 2) / all)
    };
    assert_eq!(errors(&texels(BACKWARDS, ""), WORKED, (5.0, 5.0)), [0, 0, 24_000]);
    assert_eq!(percent_wrong(WORKED, "round"), [0, 50]);
    assert_eq!(percent_wrong(BACKWARDS, "half-swap"), [88, 0]);
    assert_eq!(percent_wrong(WORKED, "half-swap"), [0, 0]);
    assert!(matches!(percent_wrong(WORKED, "affine"), [60..80, 0]));
    assert!(matches!(percent_wrong(WORKED, "no-prestep"), [0, 1..5]));
}

#[test]
fn no_width_or_no_height_draws_nothing() {
    for wall in
        [[9.5, 9.5, 0.0, 20.0, 0.0, 20.0, 1.0, 2.0], [0.0, 20.0, 9.5, 9.5, 3.5, 3.5, 1.0, 2.0]]
    {
        assert!(texels(wall, "--size 20x20") == Frame::new(20, 20));
    }
}

/// Walking the pixels that are off screen would take days.
#[test]
fn a_vast_wall_costs_only_its_visible_part() {
    let wall = [-1e14, 1e14, -1e14, 1e14, -1e14, 1e14, 1.0, 1.0];
    for columns in ["divide", "step"] {
        let frame = texels(wall, &format!("--size 8x8 --columns {columns}"));
        assert_eq!(frame.pixels(), [0x0202ff; 64]);
    }
}

#[test]
fn alpha_weighs_the_texel_against_what_is_under_it() {
    let blends = [0x00ff_0080, 0x33ff_0080, 0xffff_0080].map(|texel| over(texel, 0x00_ff80));
    assert_eq!(blends, [0x00_ff80, 0x33_cc80, 0xff_0080]);
}

fn absurd() -> impl Strategy<Value = f64> {
    let extremes = vec![0.0, 0.5, 5e-324, 1e-300, 3e9, 1e19, 1e300, f64::MAX];
    (prop::sample::select(extremes), prop::bool::ANY)
        .prop_map(|(n, minus)| if minus { -n } else { n })
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn both_ways_agree_with_the_formula_however_the_wall_is_given(
        (left, width) in (-60.0..50.0, 0.1..150.0),
        [lt, rt] in prop::array::uniform2(-40.0..40.0),
        [left_height, right_height] in prop::array::uniform2(0.1..120.0),
        [lz, rz] in prop::array::uniform2(0.01..20.0),
        (tw, th) in (1..600, 1..600),
        [backwards, left_flipped, right_flipped] in any::<[bool; 3]>(),
    ) {
        let wall: [f64; 8] = [left, left + width, lt, lt + left_height, rt, rt + right_height, lz, rz];
        let mut given = wall;
        let swaps = [(left_flipped, 2, 3), (right_flipped, 4, 5)];
        let ends = [(0, 1), (2, 4), (3, 5), (6, 7)].map(|(a, b)| (backwards, a, b));
        swaps.into_iter().chain(ends).filter(|swap| swap.0).for_each(|(_, a, b)| given.swap(a, b));
        for columns in ["divide", "step"] {
            let frame = texels(given, &format!("--size 64x48 --texels {tw}x{th} --columns {columns}"));
            let [columns, rows, _] = errors(&frame, wall, (f64::from(tw), f64::from(th)));
            prop_assert_eq!((columns, rows), (0, 0));
        }
    }

    #[test]
    fn a_texture_of_any_size_tiles(
        (width, height) in (1..40_usize, 1..40_usize),
        [right, down] in prop::array::uniform2(-100..100_i32),
    ) {
        let texture = Texture::from_fn(width, height, |x, y| 0xff00_0000 | (y * width + x) as u32);
        let mapping = Mapping::new(50.0, 50.0).shifted(right.into(), down.into());
        let mut frame = Frame::new(50, 50);
        draw_wall(&mut frame, Trapezoid::rectangle(0.0, 0.0, 50.0, 50.0), &texture, &mapping);
        for (i, &pixel) in (0..).zip(frame.pixels()) {
            let (x, y) = ((i % 50 + right).rem_euclid(width as i32), (i / 50 + down).rem_euclid(height as i32));
            prop_assert_eq!(pixel as i32, y * width as i32 + x);
        }
    }

    #[test]
    fn absurd_numbers_never_panic(
        mut wall in prop::array::uniform8(prop_oneof![absurd(), -5.0..25.0]),
        shift in absurd(),
        pitfall in prop::sample::select(&["none", "affine", "no-prestep", "round", "half-swap"][..]),
        columns in prop::sample::select(&["divide", "step"][..]),
    ) {
        (wall[6], wall[7]) = (wall[6].abs().max(5e-324), wall[7].abs().max(5e-324));
        let flags = format!("--shift {shift:?},1 --rotate 30 --pitfall {pitfall} --columns {columns}");
        texels(wall, &format!("--size 20x20 --texels 100000x7 {flags}"));
    }
}
