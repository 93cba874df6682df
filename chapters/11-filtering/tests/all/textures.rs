//! The filters, against formulas.

use ch00_canvas::Image;
use ch01_projection::{DVec2, DVec3};
use ch10_light::{Encoding, Wrap};
use ch11_filtering::{Level, Mipmap};
use fastrand::Rng;

fn noise(rng: &mut Rng, width: usize, height: usize) -> Image {
    Image { width, height, pixels: (0..width * height).map(|_| rng.u32(..)).collect() }
}

#[test]
fn bilinear_is_a_tent_over_each_texels_centre() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let (width, height) = (rng.usize(1..6), rng.usize(1..6));
        let image = noise(rng, width, height);
        let uv = DVec2::new(rng.f64(), rng.f64()) * 4.0 - 2.0;
        let wrap = [(); 2].map(|()| if rng.bool() { Wrap::Repeat } else { Wrap::Clamp });
        let index = |at: i32, count: usize, wrap| match wrap {
            Wrap::Clamp => at.clamp(0, count as i32 - 1) as usize,
            _ => at.rem_euclid(count as i32) as usize,
        };
        let tent = |at: i32, t: f64, count: usize| {
            (1.0 - (f64::from(at) + 0.5 - t * count as f64).abs()).max(0.0)
        };
        let mut sum = DVec3::ZERO;
        for (x, y) in (-12..12).flat_map(|x| (-12..12).map(move |y| (x, y))) {
            let texel = image.pixels[index(y, height, wrap[1]) * width + index(x, width, wrap[0])];
            sum += Encoding::Srgb.decode(texel) * tent(x, uv.x, width) * tent(y, uv.y, height);
        }
        assert!(
            Level::new(&image, Encoding::Srgb).bilinear(uv, wrap).abs_diff_eq(sum, 1e-9),
            "{seed}"
        );
    }
}

#[test]
fn every_level_of_an_image_of_any_size_has_its_mean_light() {
    let mean = |level: &Level| {
        let [width, height] = level.size().to_array().map(|side| side as usize);
        let texels = (0..width * height).map(|i| level.texel(i % width, i / width));
        texels.sum::<DVec3>() / (width * height) as f64
    };
    for (width, height, count) in
        [(1, 1, 1), (3, 1, 2), (7, 5, 3), (16, 16, 5), (1, 37, 6), (45, 10, 6)]
    {
        let mipmap = Mipmap::new(&noise(&mut Rng::with_seed(1), width, height), Encoding::Srgb);
        let levels = mipmap.levels();
        assert_eq!((levels.len(), levels[count - 1].size()), (count, DVec2::ONE));
        assert!(levels.iter().all(|level| mean(level).abs_diff_eq(mean(&levels[0]), 0.006)));
    }
    let chequers = Image { width: 2, height: 2, pixels: vec![0, 0xffffff, 0xffffff, 0] };
    let far = Mipmap::new(&chequers, Encoding::Srgb).levels()[1].texel(0, 0);
    assert_eq!(Encoding::Srgb.encode(far), 0xbcbcbc);
}

#[test]
fn the_level_follows_the_longer_step() {
    let mipmap = Mipmap::new(&noise(&mut Rng::with_seed(2), 64, 32), Encoding::Linear);
    let level = |across: [f64; 2], down: [f64; 2]| {
        mipmap.level_for([across, down].map(|it| DVec2::from(it) / DVec2::new(64.0, 32.0)))
    };
    assert_eq!(level([0.3, 0.0], [0.0, 0.9]), 0.0);
    assert_eq!(level([4.0, 0.0], [0.0, 1.0]), 2.0);
    assert!((level([4.0, 0.0], [3.6, -4.8]) - 2.585).abs() < 1e-3);
    assert_eq!(level([1e30, 0.0], [0.0, f64::INFINITY]), 6.0);
    assert_eq!(level([f64::NAN; 2], [f64::NAN; 2]), 0.0);

    let (uv, wrap) = (DVec2::new(0.3, 0.8), [Wrap::Repeat; 2]);
    let [two, three] = [2, 3].map(|index| mipmap.levels()[index].bilinear(uv, wrap));
    assert!(mipmap.trilinear(uv, 2.25, wrap).abs_diff_eq(0.75 * two + 0.25 * three, 1e-12));
}
