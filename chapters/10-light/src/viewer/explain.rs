//! Where a pixel's light comes from.

use super::Viewed;
use super::options::{Shading, View};
use crate::{Encoding, Fragment, LitShader};
use ch01_projection::viewer::figures;
use ch01_projection::{DVec3, Model};
use span_stage::Answer;

pub(super) fn name(model: &Model, triangle: usize) -> String {
    let material = model.details.material_of.get(triangle);
    let name = material.and_then(|&index| model.details.names.get(index as usize));
    name.cloned().unwrap_or_else(|| format!("face {}", model.skins[triangle].face))
}

/// For a pixel that shows this surface, or else the background.
pub fn explain_light(viewed: &Viewed, surface: Option<u32>, (x, line): (i32, i32)) -> Answer {
    let Some(surface) = surface else {
        return Answer::new(&[], "Nothing covers this pixel, so it shows the background.");
    };
    let (lit, fragment) = (&viewed.lit, viewed.lit.fragment(surface, x, line));
    let (albedo, normal) = (lit.albedo(&fragment), lit.normal(&fragment));
    let has_sun =
        viewed.shading == Shading::Lit && matches!(viewed.view, View::Shaded | View::Shadow);
    let mut verdict = format!("It shows {}", viewed.name(surface));
    verdict += &if has_sun { format!(", {}.", sunshine(viewed, &fragment)) } else { ".".into() };

    let mut answer = Answer::new(&["", "red, or x", "green, or y", "blue, or z"], verdict);
    let mut row = |name: &str, color, shown, value: DVec3| {
        let numbers = value.to_array().map(|number| format!("{number:.2}"));
        answer.claim(color, shown, [&[name.to_owned()], &numbers[..]].concat());
    };
    row("weights of the corners", Encoding::Srgb.encode(fragment.weights), false, fragment.weights);
    row("normal", Encoding::Linear.encode(normal * 0.5 + 0.5), false, normal);
    row("albedo", Encoding::Srgb.encode(albedo), false, albedo);
    if has_sun && viewed.view == View::Shaded {
        for (name, light) in
            ["ambient", "diffuse", "highlight"].into_iter().zip(parts(lit, &fragment))
        {
            row(name, Encoding::Srgb.encode(light), false, light);
        }
    }
    row("shown", viewed.color(surface, x, line), true, viewed.value(surface, x, line));
    answer
}

/// The three terms of the lesson's sum, found by leaving out the others.
fn parts(lit: &LitShader, fragment: &Fragment) -> [DVec3; 3] {
    let position = fragment.position();
    let to_eye = (lit.shot.camera.eye() - position).normalize_or_zero();
    let reflected =
        |albedo, sunlit| lit.light.reflected(albedo, lit.normal(fragment), to_eye, sunlit);
    let ambient = reflected(lit.albedo(fragment), 0.0);
    let highlight = reflected(DVec3::ZERO, lit.shadows.sunlit(position));
    [ambient, (lit.shade(fragment) - ambient - highlight).max(DVec3::ZERO), highlight]
}

fn sunshine(viewed: &Viewed, fragment: &Fragment) -> String {
    let LitShader { shadows, light, .. } = &viewed.lit;
    let facing = viewed.lit.normal(fragment).dot(light.to_sun);
    let sunlit = shadows.sunlit(fragment.position());
    if facing <= 0.0 {
        return "which has its back to the sun".into();
    }
    if sunlit == 1.0 {
        let slant = libm::acos(facing.min(1.0)).to_degrees();
        return format!("in the sun, which stands {slant:.0}° from its normal");
    }

    // Of the four texels that were asked, the one that is nearest to the sun.
    let place = shadows.view().project(fragment.position());
    let around = [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)];
    let texels = around.map(|(right, down)| [place.x + right, place.y + down]);
    let depth = |[x, y]: [f64; 2]| shadows.depth(x, y);
    let texel = texels.into_iter().reduce(|a, b| if depth(b) > depth(a) { b } else { a });
    let [x, y] = texel.unwrap_or_default();
    let within = |at: f64| (at as usize).min(shadows.side() - 1);
    let caster = shadows.picture().row(within(y))[within(x)] as usize;
    let caster =
        viewed.model.skins.get(caster).map_or("something".into(), |_| name(viewed.model, caster));
    let lead = figures((depth([x, y]) - place.z) * shadows.view().reach());
    let how = match sunlit {
        0.0 => "in shadow".into(),
        _ => format!("{:.0}% in shadow", 100.0 * (1.0 - sunlit)),
    };
    format!("{how}: {caster} is {lead} nearer to the sun")
}
