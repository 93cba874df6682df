//! Packing pictures, and animating them through the look-up table.

use ch03_zbuffer::Texture;
use ch06_overlays::Atlas;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Each of its texels is different from every other picture's.
fn picture(number: usize, (width, height): (usize, usize)) -> Texture {
    Texture::from_fn(width, height, |x, y| (number << 20 | y << 10 | x) as u32)
}

/// Which of three frames shows at each of these times.
fn shown<const N: usize>(durations: [u32; 3], times: [u64; N]) -> [usize; N] {
    let mut atlas = Atlas::default();
    let frames = [0, 1, 2].map(|n| (atlas.add(&picture(n, (2, 2))).unwrap(), durations[n]));
    let animated = atlas.animate(&frames);
    times.map(|time| {
        atlas.set_time(time);
        atlas.picture(animated).row(0)[0] as usize >> 20
    })
}

#[test]
fn an_animation_goes_round() {
    assert_eq!(
        shown([100, 50, 10], [0, 99, 100, 149, 150, 159, 160, 1750]),
        [0, 0, 1, 1, 2, 2, 0, 2]
    );
}

#[test]
fn an_animation_stops_at_a_frame_with_no_duration() {
    assert_eq!(shown([100, 0, 10], [99, 100, 5000]), [0, 1, 1]);
    assert_eq!(shown([0, 0, 0], [0, 7]), [0, 0]);
}

#[test]
fn a_picture_too_large_is_refused_and_the_atlas_goes_on() {
    let mut atlas = Atlas::default();
    assert_eq!(atlas.add(&Texture::from_fn(16_385, 1, |_, _| 0)), None);
    assert_eq!(atlas.add(&picture(0, (4, 4))), Some(0));
    assert_eq!(atlas.texture().width(), 256);
}

proptest! {
    #![proptest_config(Config {
        cases: 64, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn no_picture_moves_or_covers_another(
        sizes in prop::collection::vec((1..300usize, 1..90usize), 1..60),
    ) {
        let (mut atlas, mut places) = (Atlas::default(), Vec::new());
        for (number, &size) in sizes.iter().enumerate() {
            prop_assert_eq!(atlas.add(&picture(number, size)), Some(number as u32));
            places.push(atlas.table()[number]);
        }
        prop_assert_eq!(atlas.table(), places);
        for (number, &size) in sizes.iter().enumerate() {
            prop_assert!(atlas.picture(number as u32) == picture(number, size));
        }
    }
}
