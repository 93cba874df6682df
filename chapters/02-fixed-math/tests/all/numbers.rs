//! Fixed point by hand against the `fixed` crate, and fixed point against floats.

use ch01_projection::{DVec3, Lens};
use ch02_fixed_math::*;
use fixed::types::I16F16;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

#[test]
fn the_worked_examples() {
    let [a, b] = [2.5, 1.25].map(Fix::from_f64);
    assert_eq!(
        [a, b, a + b, a * b, a / b].map(|n| n.0),
        [163_840, 81_920, 245_760, 204_800, 131_072]
    );
    assert_eq!(Fix::from_f64(0.1).0, 6554);
    let rounded =
        [2.25, 2.5, -2.25, -2.5].map(Fix::from_f64).map(|n| [n.floor(), n.round(), n.ceil()]);
    assert_eq!(rounded, [[2, 2, 3], [2, 3, 3], [-3, -2, -2], [-3, -2, -2]]);
}

#[test]
#[should_panic(expected = "fits in 16.16")]
fn a_product_that_does_not_fit_is_not_silent() {
    let _ = Fix::from_f64(200.0) * Fix::from_f64(200.0);
}

#[test]
fn the_table_is_the_sine_to_half_a_bit() {
    for angle in -FULL_TURN..2 * FULL_TURN {
        let (sin, cos) =
            (f64::from(angle) / f64::from(FULL_TURN) * std::f64::consts::TAU).sin_cos();
        assert!((f64::from(sine(angle)) - sin).abs() < 5e-10);
        assert!((f64::from(cosine(angle)) - cos).abs() < 5e-10);
    }
}

#[test]
fn turning_right_brings_what_was_on_the_right_ahead() {
    let point = [3, 1, 0].map(I16F16::from_num);
    assert_eq!(turn_fixed(point, FULL_TURN / 4), [0, 1, 3].map(I16F16::from_num));
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    // ANCHOR: same_bits
    #[test]
    fn by_hand_has_the_same_bits_as_the_crate(a in -180.0..180.0, b in -180.0..180.0f64) {
        let (ours_a, ours_b) = (Fix::from_f64(a), Fix::from_f64(b));
        let (a, b) = (I16F16::from_num(a), I16F16::from_num(b));
        prop_assert_eq!((ours_a + ours_b).0, (a + b).to_bits());
        prop_assert_eq!((ours_a - ours_b).0, (a - b).to_bits());
        prop_assert_eq!((ours_a * ours_b).0, (a * b).to_bits());
        if let Some(quotient) = a.checked_div(b) {
            prop_assert_eq!((ours_a / ours_b).0, quotient.to_bits());
        }
        prop_assert_eq!(ours_a.floor(), a.floor().to_num::<i32>());
        prop_assert_eq!(ours_a.ceil(), a.ceil().to_num::<i32>());
        prop_assert_eq!(ours_a.to_f64(), a.to_num::<f64>());
    }
    // ANCHOR_END: same_bits

    #[test]
    fn the_fixed_projection_is_within_a_hundredth_of_a_pixel(across in -1.0..1.0f64, z in 2.0..30_000.0) {
        let (lens, point) = (Lens::new(1280, 720, 60.0, 1.0), DVec3::new(across * z, 0.0, z));
        let [right, _] = project_fixed(point.to_array().map(I16F16::from_num), I16F16::from_num(lens.d()));
        prop_assert!((640.0 + f64::from(right) - lens.project(point).x).abs() < 0.01);
    }
}
