use super::{any_light, any_share, drawing, layer_like, outcome, over, plain_glass};
use crate::ch10::{any_shares, lit};
use crate::outcome::point;
use crate::{Case, Check, Dice};
use ch00_canvas::Image;
use ch01_projection::Model;
use ch10_light::{Alpha, Encoding, Fragment, Sampler};
use ch11_filtering::Filter;
use ch12_glass::{GlassModel, Layer};
use glam::{DVec3, dvec2};
use std::rc::Rc;

type Texels = [(DVec3, f64); 4];
type Answer = fn(Texels, [f64; 4]) -> Layer;

/// On fewer kinds of texel than these, unlike mistakes give the same result.
const SIMPLE: Texels = [(DVec3::ZERO, 0.0), (DVec3::X, 0.0), (DVec3::Y, 0.5), (DVec3::Y, 1.0)];

/// Against laying each texel over the background first, and blending what is seen.
pub fn filtered() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        ("Cut-outs have dark rims, and go grey far away.", |texels, shares| {
            Layer::new(straight(texels, shares), reference(texels, shares).alpha)
        }),
        (
            slip!("The light is multiplied by alpha twice. `Layer::new` does that as well."),
            |texels, shares| {
                let Layer { light, alpha } = reference(texels, shares);
                Layer::new(light, alpha)
            },
        ),
        (
            slip!("A layer's light is multiplied by alpha, and this one's never is."),
            |texels, shares| Layer { light: straight(texels, shares), ..reference(texels, shares) },
        ),
    ];
    Check { reference, pitfalls, case, program }
}

fn reference(texels: Texels, shares: [f64; 4]) -> Layer {
    layer_like(&|behind| (0..4).map(|i| behind.lerp(texels[i].0, texels[i].1) * shares[i]).sum())
}

fn straight(texels: Texels, shares: [f64; 4]) -> DVec3 {
    (0..4).map(|i| texels[i].0 * shares[i]).sum()
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let texels = [(); 4].map(|()| match dice.size {
        1 => SIMPLE[dice.int(0..=3) as usize],
        2 => (any_light(dice), dice.int(0..=1).into()),
        _ => (any_light(dice), any_share(dice)),
    });
    let shares = if dice.size == 1 { [0.25; 4] } else { any_shares(dice) };
    let line = |i: usize| {
        format!("  colour {}, alpha {}, share {}\n", point(texels[i].0), texels[i].1, shares[i])
    };
    let given = format!(
        "the texels\n{}The grids are bars of red, green, blue and alpha.",
        String::from_iter((0..4).map(line))
    );
    Case::new(given, move |answer: Answer| outcome(answer(texels, shares)))
}

/// The answer colours the leaves. A low cut-off keeps the whole of their rims in sight.
fn program(answer: Answer) -> span_stage::Program {
    let prepare = move |model: &Model| {
        let mut glass = GlassModel::new(model, Filter::Bilinear);
        for (triangle, skin) in glass.lit.triangles.iter_mut().zip(&model.skins) {
            if triangle.material.alpha != Alpha::Opaque
                && let Some((copy, own)) = triangle.image.zip(skin.image)
            {
                triangle.material.alpha = Alpha::CutOff(0.1);
                let image = model.images[own as usize].clone();
                glass.lit.images[copy as usize] = Box::new(Through(answer, image));
            }
        }
        drawing(glass, plain_glass(), over::reference)
    };
    let close =
        [("eye", "-0.2,3.3,2.4"), ("look-at", "-1.4,3.3,0"), ("fov", "20"), ("sun", "0.4,0.8,1")];
    lit::program("tree", &close, Rc::new(prepare))
}

struct Through(Answer, Image);

impl Sampler for Through {
    fn sample(&self, fragment: &Fragment) -> DVec3 {
        let Image { width, height, pixels } = &self.1;
        let size = dvec2(*width as f64, *height as f64);
        let from_centres = fragment.uv() * size - 0.5;
        let around = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)];
        let places = around.map(|(right, down)| from_centres.floor() + dvec2(right, down));
        let texels = places.map(|at| {
            let inside = at.rem_euclid(size);
            let texel = pixels[inside.y as usize * width + inside.x as usize];
            (Encoding::Srgb.decode(texel), f64::from(texel >> 24) / 255.0)
        });
        let shares = places.map(|at| (1.0 - (at - from_centres).abs()).element_product());
        let Layer { light, alpha } = self.0(texels, shares);
        if alpha > 0.0 { light / alpha } else { DVec3::ZERO }
    }
}
