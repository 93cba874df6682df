use super::{Glaze, any_light, any_share, describe, drawing, layer_like, outcome, over};
use crate::ch10::{any_direction, lit};
use crate::outcome::point;
use crate::{Case, Check, Dice};
use ch11_filtering::Filter;
use ch12_glass::{GlassModel, Layer};
use glam::{DVec3, dvec3};
use std::rc::Rc;

type Answer = fn(Layer, DVec3, DVec3, DVec3) -> Layer;

/// What the glass mirrors in the scene, whichever way it faces.
const SKY: DVec3 = dvec3(1.3, 1.4, 1.6);

/// Against a mirror that is laid over what is seen through the glass.
pub fn fresnel() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        (
            slip!("It mirrors the most when seen head on. The power is that of 1 - cos."),
            |glass, normal, to_eye, sky| mirrored(glass, 1.0 - normal.dot(to_eye).abs(), sky),
        ),
        (
            slip!("A pane may be seen from behind. Then the dot product is negative."),
            |glass, normal, to_eye, sky| mirrored(glass, normal.dot(to_eye), sky),
        ),
        (
            slip!("The pane mirrors, and hides no more than before. Its alpha must grow too."),
            |glass, normal, to_eye, sky| Layer {
                alpha: glass.alpha,
                ..reference(glass, normal, to_eye, sky)
            },
        ),
        (
            slip!("The glass's own light is behind the mirror too, and is dimmed by it."),
            |glass, normal, to_eye, sky| {
                let dark = reference(Layer { light: DVec3::ZERO, ..glass }, normal, to_eye, sky);
                Layer { light: dark.light + glass.light, ..dark }
            },
        ),
    ];
    Check { reference, pitfalls, case, program }
}

fn reference(glass: Layer, normal: DVec3, to_eye: DVec3, sky: DVec3) -> Layer {
    mirrored(glass, to_eye.project_onto(normal).length(), sky)
}

fn mirrored(glass: Layer, cosine: f64, sky: DVec3) -> Layer {
    let passes = 0.96 * (1.0 - (1.0 - cosine).powi(5));
    layer_like(&|behind| sky.lerp(glass.over(behind), passes))
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (glass, sky) = match dice.size {
        1 => (Layer::new(DVec3::Y, 0.5), DVec3::Z),
        _ => (Layer::new(any_light(dice), any_share(dice)), any_light(dice)),
    };
    let slants = [(0.0, 1.0), (0.6, 0.8), (0.8, 0.6), (0.96, 0.28), (1.0, 0.0)];
    let (sine, cosine) = slants[dice.int(0..=4) as usize];
    let normal = if dice.size > 3 { any_direction(dice, 12) } else { DVec3::Z };
    let normal = if dice.size > 2 && dice.int(0..=1) == 0 { -normal } else { normal };
    let to_eye = dvec3(sine, 0.0, cosine);
    let given = format!(
        "glass with {}\nnormal = {}, to_eye = {} and sky = {}\n\
         The grids are bars of red, green, blue and alpha.",
        describe(glass),
        point(normal),
        point(to_eye),
        point(sky)
    );
    Case::new(given, move |answer: Answer| outcome(answer(glass, normal, to_eye, sky)))
}

fn program(answer: Answer) -> span_stage::Program {
    let prepare = move |model: &_| {
        let glaze: Glaze = Box::new(move |shader, fragment, opacity| {
            let glass = Layer::new(shader.shade(fragment), opacity);
            let Layer { light, alpha } =
                answer(glass, fragment.normal(), lit::to_eye(shader, fragment), SKY);
            (if alpha == 0.0 { DVec3::ZERO } else { light / alpha }, alpha)
        });
        drawing(GlassModel::new(model, Filter::Trilinear), glaze, over::reference)
    };
    let along_it = [("eye", "11,2,4.6"), ("look-at", "1,2.2,0.8")];
    lit::program("glasshouse", &along_it, Rc::new(prepare))
}
