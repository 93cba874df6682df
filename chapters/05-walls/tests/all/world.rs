//! Whole worlds, against a ray cast through every pixel.

use ch00_canvas::Frame;
use ch01_projection::Lens;
use ch03_zbuffer::{Texel, Texture};
use ch04_sbuffer::SBuffer;
use ch05_walls::{Flat, Fog, Mapping, Material, View, Wall, World, draw_world, over};
use glam::{DVec2, DVec3, Vec3Swizzles, dvec2, dvec3};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use span_stage::text_grid;

/// Gives a surface a texture of its own, with a different colour in each texel.
fn material(world: &mut World, alpha: u32) -> Material {
    let texture = world.textures.len();
    let texel =
        |x, y| alpha << 24 | ((x * 50) << 16 | (y * 80) << 8 | (b'a' as usize + texture)) as u32;
    world.textures.push(Texture::from_fn(5, 3, texel));
    let mapping = Mapping::new(7.0, 4.0).rotated(17.0 * texture as f64).shifted(0.31, -0.77);
    Material { texture, mapping, brightness: 1.0, fog: Fog::CLEAR }
}

/// Clockwise on the map, so that walls on these lines face inwards.
fn outline(corners: &[(f64, f64)]) -> Vec<[DVec2; 2]> {
    (0..corners.len())
        .map(|i| [corners[i].into(), corners[(i + 1) % corners.len()].into()])
        .collect()
}

/// An L-shaped room with a pit, a wall that cuts through another, and two crossed panes.
fn room() -> World {
    let sides =
        outline(&[(-4.0, -4.0), (1.0, -4.0), (1.0, -2.0), (4.0, -2.0), (4.0, 4.0), (-4.0, 4.0)]);
    let pit = outline(&[(-2.0, -2.0), (0.0, -1.5), (-1.0, 0.5)]);
    let mut world = World::default();
    for (edges, height) in
        [([&sides[..], &pit].concat(), 0.0), (pit.clone(), -0.4), (sides.clone(), 2.0)]
    {
        let material = material(&mut world, 255);
        world.flats.push((Flat { edges, height }, material));
    }
    let screen = outline(&[(2.0, 1.0), (5.0, 2.0)]);
    for (lines, bottom, top) in [(sides, 0.0, 2.0), (pit, -0.4, 0.0), (screen, -1.0, 1.2)] {
        for ends in lines {
            let material = material(&mut world, 255);
            world.walls.push((Wall { ends, top, bottom }, material));
        }
    }
    for ends in [[dvec2(-2.0, 1.0), dvec2(0.0, 3.0)], [dvec2(-2.0, 3.0), dvec2(0.0, 1.0)]] {
        let material = material(&mut world, 128);
        world.see_through.push((Wall { ends, top: 1.5, bottom: -0.2 }, material));
    }
    world
}

fn texel(world: &World, material: &Material, place: DVec2) -> Texel {
    let (texture, at) = (&world.textures[material.texture], material.mapping.at(place).floor());
    texture.row(at.y.rem_euclid(3.0) as usize)[at.x.rem_euclid(5.0) as usize]
}

/// The colour along `ray`, whose forward part is 1 long, so that a distance along it is a depth.
fn cast(world: &World, eye: DVec3, ray: DVec3, near: f64) -> u32 {
    let mut hits = Vec::new();
    for (walls, both_sides) in [(&world.walls, false), (&world.see_through, true)] {
        for (Wall { ends: [a, b], top, bottom }, material) in walls {
            let (along, offset) = (*b - *a, *a - eye.xz());
            let facing = ray.xz().perp_dot(along);
            let (z, u) = (offset.perp_dot(along) / facing, offset.perp_dot(ray.xz()) / facing);
            let v = (top - eye.y - ray.y * z) / (top - bottom);
            if (both_sides || facing > 0.0) && (0.0..1.0).contains(&u) && (0.0..1.0).contains(&v) {
                hits.push((z, texel(world, material, dvec2(u, v))));
            }
        }
    }
    for (Flat { edges, height }, material) in &world.flats {
        let z = (height - eye.y) / ray.y;
        let p = (eye + ray * z).xz();
        let lies_east = |&&[a, b]: &&[DVec2; 2]| {
            (a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        if edges.iter().filter(lies_east).count() % 2 == 1 {
            hits.push((z, texel(world, material, p)));
        }
    }
    hits.retain(|&(z, _)| z >= near);
    hits.sort_by(|a, b| b.0.total_cmp(&a.0));
    hits.into_iter().fold(0, |under, (_, texel)| over(texel, under))
}

fn draw(world: &World, eye: DVec3, heading: f64, lens: Lens) -> Frame {
    let mut frame = Frame::new(lens.size().0, lens.size().1);
    draw_world(&mut frame, world, &View::new(eye, heading, lens), &mut SBuffer::default());
    frame
}

#[test]
fn the_surfaces_of_a_room_as_text() {
    let world = World { see_through: Vec::new(), ..room() };
    let frame = draw(&world, dvec3(-0.8, 1.1, 2.4), 10.0, Lens::new(60, 24, 60.0, 0.1));
    let symbol = |color: u32| match color as u8 {
        b'a' => '.',
        b'b' => '~',
        b'c' => '-',
        letter => char::from(letter),
    };
    insta::assert_snapshot!(text_grid(&frame, symbol));
}

#[test]
fn the_near_plane_cuts_off_a_third_of_the_worked_wall() {
    let view = View::new(DVec3::ZERO, 0.0, Lens::new(320, 200, 90.0, 1.0));
    let wall = |ends| Wall { ends, top: 1.0, bottom: -1.0 };
    let (behind, ahead) = (dvec2(-3.0, 0.5), dvec2(-1.5, -4.0));
    let (shape, u) = wall([behind, ahead]).project(&view).unwrap();
    assert_eq!((shape.lz, shape.rz, u), (1.0, 4.0, 1.0 / 3.0..1.0));
    assert!((shape.left + 90.0).abs() < 1e-9 && (shape.lb - 200.0).abs() < 1e-9, "{shape:?}");
    let (_, u) = wall([ahead, behind]).project(&view).unwrap();
    assert_eq!((u.start, u.end), (2.0 / 3.0, 0.0));
    assert_eq!(wall([behind, dvec2(3.0, -0.9)]).project(&view), None);
}

#[test]
fn fog_halves_the_light_at_each_half_depth_and_keeps_alpha() {
    let fog = Fog { color: 0x00_00c0, half_depth: 4.0 };
    let seen = [0.0, 4.0, 8.0, 1e9].map(|z| fog.at(z, 1.0)(0x80c0_4000));
    assert_eq!(seen, [0x80c0_4000, 0x8060_2060, 0x8030_1090, 0x8000_00c0]);
    assert_eq!(Fog::CLEAR.at(1e9, 0.5)(0xffc0_4020), 0xff60_2010);
    let white = Fog { color: 0xff_ffff, half_depth: 50.0 };
    assert!((0..500).all(|z| white.at(z.into(), 1.0)(0x00ff_ffff) & 0xfffc_fcfc == 0xfc_fcfc));
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_pixel_is_what_a_ray_through_its_centre_finds(
        eye in (-4.5..4.5, 0.1..1.9, -4.5..4.5),
        heading in 0.0..360.0_f64,
        (fov, near) in (30.0..110.0, 0.05..1.5),
    ) {
        let (world, eye, lens) = (room(), DVec3::from(eye), Lens::new(48, 32, fov, near));
        let (sin, cos) = libm::sincos(heading.to_radians());
        let frame = draw(&world, eye, heading, lens);
        for (i, &pixel) in (0..).zip(frame.pixels()) {
            let on_screen = (dvec2(f64::from(i % 48), f64::from(i / 48)) + 0.5 - lens.centre()) / lens.d();
            let ray = dvec3(sin + cos * on_screen.x, -on_screen.y, sin * on_screen.x - cos);
            prop_assert_eq!(pixel, cast(&world, eye, ray, near), "pixel {}", i);
        }
    }
}
