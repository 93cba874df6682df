//! The shadow map, against a ray to the sun.

use crate::rays::{model_of, planes, point, tangle};
use ch01_projection::DVec3;
use ch10_light::{Bias, ShadowMap, blend};
use fastrand::Rng;

#[test]
fn a_point_is_in_shadow_if_a_ray_to_the_sun_meets_something() {
    let (mut counts, mut shadows) = ([0; 2], ShadowMap::new(512));
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let (model, _) = tangle(rng, 8, (1, 1));
        let to_sun = if seed == 0 { DVec3::Y } else { point(rng, 1.0).normalize() };
        shadows.draw(&model.mesh, to_sun);
        for _ in 0..200 {
            let own = rng.usize(..8);
            let weights = point(rng, 0.5) + 0.5;
            let place = blend(model.mesh.corners(own), weights / weights.element_sum());
            let mut others = planes(&model, place, to_sun);
            others.retain(|hit| {
                hit.triangle != own && hit.distance > -0.02 && hit.weights.min_element() > -0.06
            });
            // A texel has a size, and the bias a depth.
            let is_sure =
                |hit: &&crate::rays::Hit| hit.distance > 0.3 && hit.weights.min_element() > 0.06;
            let is_shadowed = others.iter().find(is_sure).is_some();
            if is_shadowed || others.is_empty() {
                counts[usize::from(is_shadowed)] += 1;
                let right = f64::from(!is_shadowed);
                assert!((shadows.sunlit(place) - right).abs() < 1e-9, "seed {seed}, at {place}");
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 1000), "{counts:?}");
}

#[test]
fn a_floor_shadows_itself_without_a_bias_and_never_with_one() {
    let floor = [[-3.0, 0.0, 3.0], [3.0, 0.0, 3.0], [0.0, 0.0, -3.0]].map(DVec3::from);
    let mesh = model_of(&[(floor, 0)]).mesh;
    for height in [0.02, 0.3, 1.0, 1e9] {
        let mean = |bias| {
            let mut shadows = ShadowMap::new(64);
            shadows.bias = bias;
            shadows.draw(&mesh, DVec3::new(0.8, height, 0.6).normalize());
            let places = (0..100).map(|i| DVec3::new(0.007, 0.0, 0.011) * f64::from(i - 50));
            places.map(|place| shadows.sunlit(place)).sum::<f64>() / 100.0
        };
        assert_eq!(mean(Bias::default()), 1.0, "{height}");
        assert!(height > 1.0 || mean(Bias { texels: 0.0, constant: 0.0 }) < 0.7, "{height}");
    }
}

#[test]
fn a_shadows_edge_fades_evenly_over_one_texel() {
    let floor = [[-8.0, 0.0, 8.0], [8.0, 0.0, 8.0], [0.0, 0.0, -8.0]].map(DVec3::from);
    let roof = [[0.0, 5.0, 4.0], [4.0, 5.0, 0.0], [0.0, 5.0, -4.0]].map(DVec3::from);
    let mut shadows = ShadowMap::new(16);
    shadows.draw(&model_of(&[(floor, 0), (roof, 0)]).mesh, DVec3::Y);
    // A texel is 1.01 wide, and two of them meet under the roof's edge.
    for (x, right) in [(-0.505, 1.0), (-0.2525, 0.75), (0.0, 0.5), (0.2525, 0.25), (0.505, 0.0)] {
        assert!((shadows.sunlit(DVec3::X * x) - right).abs() < 1e-9, "{x}");
    }
}
