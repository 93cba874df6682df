//! Weights, normals and light, against rays and formulas.

use crate::rays::{clear_hits, pixels, tangle, through};
use ch00_canvas::{Frame, Image};
use ch01_projection::{Camera, Cull, DVec2, DVec3, Lens, Model, Shot, Skin};
use ch03_zbuffer::{Visibility, ZBuffer, triangle_spans};
use ch10_light::{Encoding, Fragment, Light, LitModel, LitShader, Material, NOTHING, Nearest};
use ch10_light::{ShadowMap, SurfaceNumbers, corner_normals, normal_matrix};
use fastrand::Rng;
use glam::DMat3;

/// Shows `look` each pixel that is covered, with its centre.
fn each_fragment(model: &Model, shot: &Shot, look: &mut dyn FnMut(&LitShader, &Fragment, DVec2)) {
    let (lit, shadows) = (LitModel::new(model, Nearest::sampler), ShadowMap::new(1));
    let (mut shader, mut spans) =
        (LitShader::new(&lit, Light::white(DVec3::Y), &shadows, shot), vec![]);
    shot.triangles(&lit.mesh, |it| spans.extend(triangle_spans(&it, &shot.lens, shader.add(&it))));
    let mut frame = Frame::new(shot.lens.size().0, shot.lens.size().1);
    ZBuffer::default().draw(spans.into_iter(), &SurfaceNumbers, &mut frame);
    for (x, y, centre) in pixels(shot.lens.size()).filter(|&(x, y, _)| frame.row(y)[x] != NOTHING) {
        look(&shader, &shader.fragment(frame.row(y)[x], x as i32, y as i32), centre);
    }
}

#[test]
fn the_weights_are_those_of_the_point_that_a_pixels_ray_meets() {
    let mut count = 0;
    for seed in 0..60 {
        let (model, shot) = tangle(&mut Rng::with_seed(seed), 5, (48, 36));
        each_fragment(&model, &shot, &mut |shader, fragment, centre| {
            let way = through(&shot, centre);
            let Some(hits) = clear_hits(&model, shot.camera.eye(), way, 0.8) else { return };
            assert_eq!(fragment.triangle.positions, model.mesh.corners(hits[0].triangle));
            assert!(
                fragment.weights.abs_diff_eq(hits[0].weights, 0.01),
                "seed {seed}, at {centre}"
            );
            assert!(shader.normal(fragment).dot(way) < 0.0, "the side that is seen faces the eye");
            count += 1;
        });
    }
    assert!(count > 30_000, "{count}");
}

/// A flat square, turned anyhow, with the normal map of the hill z = sin(4x) sin(3y) / 6.
#[test]
fn a_normal_map_gives_the_true_normals_of_the_surface_that_it_was_made_from() {
    let true_normal = |at: DVec2| {
        let slope = DVec2::new(
            4.0 * (4.0 * at.x).cos() * (3.0 * at.y).sin(),
            3.0 * (4.0 * at.x).sin() * (3.0 * at.y).cos(),
        );
        (-slope / 6.0).extend(1.0).normalize()
    };
    let turn = DMat3::from_axis_angle(DVec3::new(1.0, 2.0, 0.5).normalize(), 0.7);
    // The image may lie on the square upright, mirrored either way, or on its side.
    for [right, up] in
        [[DVec2::X, DVec2::Y], [-DVec2::X, DVec2::Y], [DVec2::X, -DVec2::Y], [DVec2::Y, -DVec2::X]]
    {
        let texel = |(_, _, centre): (usize, usize, DVec2)| {
            let place = centre / 128.0 - 1.0;
            let normal = true_normal(right * place.x - up * place.y);
            let in_image =
                DVec3::new(normal.truncate().dot(right), normal.truncate().dot(up), normal.z);
            Encoding::Linear.encode(in_image * 0.5 + 0.5)
        };
        let mut model = Model::default();
        let square = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(DVec2::from);
        model.mesh.positions = square.map(|corner| turn * corner.extend(0.0)).into();
        let uv = |i: u32| {
            DVec2::new(square[i as usize].dot(right), -square[i as usize].dot(up)) / 2.0 + 0.5
        };
        for corners in [[0, 1, 2], [0, 2, 3]] {
            model.push(corners, Some(corners.map(uv)), Skin::new(1, 0, None));
        }
        let mut material = Material::default();
        material.normal_map = Some(0);
        (model.details.materials, model.details.material_of) = (vec![material], vec![0; 2]);
        model.details.maps.push(Image {
            width: 256,
            height: 256,
            pixels: pixels((256, 256)).map(texel).collect(),
        });

        for side in [1.0, -1.0] {
            let camera = Camera::look_at(turn * DVec3::new(0.5, 0.3, 2.5 * side), DVec3::ZERO);
            let shot = Shot { camera, lens: Lens::new(40, 40, 60.0, 0.1), cull: Cull::None };
            let mut count = 0;
            each_fragment(&model, &shot, &mut |shader, fragment, _| {
                let truth = turn * true_normal((turn.transpose() * fragment.position()).truncate());
                let degrees = shader.normal(fragment).angle_between(truth * side).to_degrees();
                assert!(degrees < 1.5, "{degrees}° out, with right {right} and up {up}");
                count += 1;
            });
            assert!(count > 400);
        }
    }
}

#[test]
fn a_balls_normals_point_from_its_centre_and_a_cubes_stay_flat() {
    let ball = span_dioramas::ball().mesh;
    for (triangle, normals) in corner_normals(&ball, 40.0).into_iter().enumerate() {
        for (corner, normal) in ball.corners(triangle).into_iter().zip(normals) {
            assert!(normal.angle_between(corner).to_degrees() < 2.0, "{corner}: {normal}");
        }
    }
    let cube = (span_models::BuiltIn::named("cube").unwrap().build)().mesh;
    for (crease, largest) in [(40.0, 1.0), (100.0, (1.0f64 / 3.0).sqrt())] {
        let is_right = |it: &DVec3| (it.abs().max_element() - largest).abs() < 1e-9;
        assert!(corner_normals(&cube, crease).iter().flatten().all(is_right), "{crease}");
    }
}

#[test]
fn a_squashed_roof_faces_further_up() {
    let moved =
        normal_matrix(DMat3::from_diagonal(DVec3::new(1.0, 0.5, 1.0))) * DVec3::new(1.0, 1.0, 0.0);
    assert_eq!(moved, DVec3::new(1.0, 2.0, 0.0));
}

#[test]
fn half_of_white_is_188_and_every_byte_comes_back() {
    assert_eq!(Encoding::Srgb.encode(DVec3::new(0.5, 0.25, 7.0)), 0xbc89ff);
    assert!((Encoding::Srgb.decode(0x808080).x - 0.2159).abs() < 1e-4);
    for color in (0..256).map(|byte| byte * 0x010101) {
        for encoding in [Encoding::Srgb, Encoding::Linear] {
            assert_eq!(encoding.encode(encoding.decode(color)), color);
        }
    }
}

#[test]
fn the_worked_pixel() {
    let light = Light::white(DVec3::new(-0.6, 0.8, 0.0));
    let sent = |to_eye, sunlit| light.reflected(DVec3::splat(0.5), DVec3::Y, to_eye, sunlit).x;
    let mirrored = DVec3::new(0.6, 0.8, 0.0);
    assert!((sent(mirrored, 1.0) - (0.125 + 0.4 + 0.16)).abs() < 1e-12);
    assert!((sent(light.to_sun, 1.0) - (0.125 + 0.4 + 0.16 * 0.8f64.powi(32))).abs() < 1e-12);
    assert_eq!(sent(mirrored, 0.0), 0.125);
}
