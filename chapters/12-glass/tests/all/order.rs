//! Glass and cut-outs, against a ray caster and against a sort at every pixel.

use crate::program::plain;
use crate::rays::{clear_hits, model_of, pixels, point, tangle, through};
use ch00_canvas::color::channels;
use ch00_canvas::{Frame, Image};
use ch01_projection::{DVec2, DVec3, Model, Shot};
use ch03_zbuffer::{Depth, DepthSpan, triangle_spans};
use ch04_sbuffer::SBuffer;
use ch10_light::{Alpha, Encoding, Light, LitShader, Material, ShadowMap};
use ch11_filtering::Filter;
use ch12_glass::{GlassModel, GlassShader, Stacks, solid_parts, stretches};
use fastrand::Rng;

/// Under it, a surface sends exactly its albedo.
fn even_light() -> Light {
    let mut light = Light::white(DVec3::Y);
    (light.sun, light.sky, light.ground) = (DVec3::ZERO, DVec3::ONE, DVec3::ONE);
    light
}

/// A third of the colours are opaque, and the rest have an opacity of their own.
fn opacity(color: u32) -> f32 {
    if color.is_multiple_of(3) { 1.0 } else { 0.2 + (color % 7) as f32 / 10.0 }
}

fn glazed(mut model: Model) -> Model {
    for (index, skin) in (0..).zip(&model.skins) {
        let mut material = Material::default();
        material.opacity = opacity(skin.color);
        material.alpha = if material.opacity < 1.0 { Alpha::Blend } else { Alpha::Opaque };
        model.details.materials.push(material);
        model.details.material_of.push(index);
    }
    model
}

fn with_hard_edges(model: &Model, shot: &Shot) -> Frame {
    let (model, shadows) = (&GlassModel::new(model, Filter::Nearest), ShadowMap::new(1));
    let mut lit = LitShader::new(&model.lit, even_light(), &shadows, shot);
    let (mut sbuffer, mut glass, (width, height)) = (SBuffer::default(), vec![], shot.lens.size());
    sbuffer.reset(width, height);
    shot.triangles(&model.lit.mesh, |triangle| {
        for span in triangle_spans(&triangle, &shot.lens, lit.add(&triangle)) {
            if model.alpha(triangle.source) == Alpha::Blend {
                glass.push(span)
            } else {
                sbuffer.insert(&span)
            }
        }
    });
    let (shader, mut frame) = (GlassShader { model, lit: &lit }, Frame::new(width, height));
    let stacks = Stacks::build(&mut sbuffer, glass, &shader);
    sbuffer.shade(&stacks, &mut frame);
    frame
}

#[test]
fn each_pixel_is_blended_in_the_order_in_which_its_ray_meets_the_panes() {
    let mut deep = 0;
    for seed in 0..60 {
        let (model, shot) = tangle(&mut Rng::with_seed(seed), 9, (40, 30));
        let model = glazed(model);
        let frame = with_hard_edges(&model, &shot);
        for (x, y, centre) in pixels((40, 30)) {
            let hits = clear_hits(&model, shot.camera.eye(), through(&shot, centre), 0.8);
            let Some(hits) = hits else { continue };
            let (mut light, mut left) = (DVec3::ZERO, 1.0);
            for color in hits.iter().map(|hit| model.skins[hit.triangle].color) {
                light += Encoding::Srgb.decode(color) * f64::from(opacity(color)) * left;
                left *= 1.0 - f64::from(opacity(color));
            }
            let pairs =
                channels(frame.row(y)[x]).into_iter().zip(channels(Encoding::Srgb.encode(light)));
            assert!(pairs.into_iter().all(|(a, b)| a.abs_diff(b) <= 1), "seed {seed}, at {x}, {y}");
            deep += usize::from(hits.len() > 2);
        }
    }
    assert!(deep > 3000, "{deep}");
}

#[test]
fn the_picture_is_the_same_in_whatever_order_the_panes_arrive() {
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let (model, shot) = tangle(rng, 6, (24, 18));
        let mut triangles =
            Vec::from_iter((0..6).map(|i| (model.mesh.corners(i), model.skins[i].color)));
        // Two panes in one and the same place tie at every pixel.
        triangles.extend([0xff0001, 0x00ff01].map(|color| (model.mesh.corners(0), color)));
        let mut draw = |_| {
            rng.shuffle(&mut triangles);
            let model = GlassModel::new(&glazed(model_of(&triangles)), Filter::Nearest);
            let mut frame = Frame::new(24, 18);
            plain::draw(&model, Light::white(DVec3::Y), &shot, &mut ShadowMap::new(32), &mut frame);
            frame
        };
        let first = draw(0);
        assert!((1..5).all(|turn| draw(turn) == first), "seed {seed}");
    }
}

#[test]
fn a_stretch_has_every_span_that_covers_it_in_order_at_each_of_its_pixels() {
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let count = rng.u32(0..7);
        let span = |surface| {
            let start = rng.i32(0..20);
            let [depth, step] = [rng.i32(0..12), rng.i32(-2..3)].map(Depth::from_bits);
            DepthSpan { line: 0, start, end: start + rng.i32(1..12), depth, step, surface }
        };
        let spans = Vec::from_iter((0..count).map(span));
        let mut counts = [0; 32];
        stretches(spans.clone(), u64::from, |stretch, pile| {
            for x in stretch {
                assert!(pile.is_sorted_by_key(|span| span.depth_at(x)), "seed {seed}");
                assert!(pile.iter().all(|span| (span.start..span.end).contains(&x)), "seed {seed}");
                counts[x as usize] += pile.len();
            }
        });
        let covering = |x: usize| spans.iter().filter(|span| span.pixels().contains(&x)).count();
        assert_eq!(counts, std::array::from_fn(covering), "seed {seed}");
    }
}

#[test]
fn a_cut_out_keeps_its_runs_and_their_depths() {
    let [depth, step] = [100, 3].map(Depth::from_bits);
    let span = DepthSpan { line: 0, start: 2, end: 12, depth, step, surface: 7 };
    let parts = |stride| {
        let mut parts = Vec::new();
        solid_parts(span, stride, |x| b"####..#.####"[x as usize] == b'#', |part| parts.push(part));
        parts
    };
    assert_eq!(parts(1), [2..4, 6..7, 8..12].map(|pixels| span.part(pixels)));
    assert_eq!(parts(3), [span.part(2..12)]);
}

#[test]
fn a_cut_outs_shadow_has_its_holes() {
    let mut counts = [0; 2];
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let roof = [[-2.0, 2.0, 2.0], [2.0, 2.5, 2.0], [0.0, 3.0, -2.0]].map(DVec3::from);
        let floor = [[-6.0, 0.0, 5.0], [6.0, 0.0, 5.0], [0.0, 0.0, -6.0]].map(DVec3::from);
        let mut model = glazed(model_of(&[(roof, 0), (floor, 0)]));
        let texels = Vec::from_iter((0..16).map(|_| if rng.bool() { 0xff00_0000 } else { 0 }));
        model.images.push(Image { width: 4, height: 4, pixels: texels.clone() });
        model.mesh.uvs.push([DVec2::ZERO, DVec2::X, DVec2::Y]);
        (model.skins[0].image, model.details.materials[0].alpha) = (Some(0), Alpha::CutOff(0.5));

        let (to_sun, mut shadows) = ((point(rng, 0.3) + DVec3::Y).normalize(), ShadowMap::new(512));
        GlassModel::new(&model, Filter::Nearest).cast_shadows(&mut shadows, to_sun);
        for place in (0..300).map(|_| point(rng, 2.0).with_y(0.0)) {
            let Some([hit]) =
                clear_hits(&model, place, to_sun, 1.0).and_then(|it| <[_; 1]>::try_from(it).ok())
            else {
                continue;
            };
            let texel = DVec2::new(hit.weights.y, hit.weights.z) * 4.0;
            if (texel.fract() - 0.5).abs().max_element() < 0.44 {
                let is_hole = texels[texel.y as usize * 4 + texel.x as usize] == 0;
                assert!((shadows.sunlit(place) - f64::from(is_hole)).abs() < 1e-9, "seed {seed}");
                counts[usize::from(is_hole)] += 1;
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 300), "{counts:?}");
}
