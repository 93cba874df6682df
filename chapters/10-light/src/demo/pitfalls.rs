//! Light, done wrong on purpose.

use crate::viewer::Viewed;
use crate::{Bias, Encoding, Fragment, LitShader, Nearest, Sampler, blend};
use ch00_canvas::Image;
use glam::DVec3;

span_stage::choices! {
    pub(super) enum Pitfall for "pitfall" {
        ShortNormals = "short-normals": "leave a blended normal as short as it comes",
        SrgbLight = "srgb-light": "add and multiply the bytes as they are",
        SquashedNormals = "squashed-normals": "with --squash, move normals as positions are moved",
        GreenDown = "green-down": "read a normal map's green as down the image",
        Acne = "acne": "give the shadow map no bias",
        PeterPan = "peter-pan": "give it far too much",
    }
}

pub(super) fn bias(pitfall: Option<Pitfall>) -> Bias {
    match pitfall {
        Some(Pitfall::Acne) => Bias { texels: 0.0, constant: 0.0 },
        Some(Pitfall::PeterPan) => Bias { constant: 0.07, ..Bias::default() },
        _ => Bias::default(),
    }
}

pub(super) fn sampler(
    pitfall: Option<Pitfall>,
    image: &Image,
    encoding: Encoding,
) -> Box<dyn Sampler> {
    if pitfall == Some(Pitfall::GreenDown) && encoding == Encoding::Linear {
        let pixels = image.pixels.iter().map(|texel| texel ^ 0xff00).collect();
        return Nearest::sampler(&Image { pixels, ..*image }, encoding);
    }
    Nearest::sampler(image, encoding)
}

pub(super) fn spoil(pitfall: Option<Pitfall>, viewed: &mut Viewed) {
    match pitfall {
        Some(Pitfall::ShortNormals) => viewed.shade = short_normals,
        Some(Pitfall::SrgbLight) => viewed.shade = srgb_light,
        _ => {}
    }
}

fn reflected(lit: &LitShader, fragment: &Fragment, albedo: DVec3, normal: DVec3) -> DVec3 {
    let to_eye = (lit.shot.camera.eye() - fragment.position()).normalize_or_zero();
    lit.light.reflected(albedo, normal, to_eye, lit.shadows.sunlit(fragment.position()))
}

fn short_normals(lit: &LitShader, fragment: &Fragment) -> DVec3 {
    let length = blend(fragment.triangle.normals, fragment.weights).length();
    reflected(lit, fragment, lit.albedo(fragment), lit.normal(fragment) * length)
}

/// The lesson's decoding is undone before the sum, and its encoding is cancelled after it.
fn srgb_light(lit: &LitShader, fragment: &Fragment) -> DVec3 {
    let bytes = Encoding::Linear.decode(Encoding::Srgb.encode(lit.albedo(fragment)));
    let sum = reflected(lit, fragment, bytes, lit.normal(fragment));
    Encoding::Srgb.decode(Encoding::Linear.encode(sum))
}
