//! Chapter 12's checks.

mod fresnel;
mod fringes;
mod over;

pub use {fresnel::fresnel, fringes::filtered, over::over};

use crate::ch10::lit::{self, Surfaces};
use crate::outcome::{point, short};
use crate::{Dice, Grid, Outcome};
use ch00_canvas::Frame;
use ch10_light::{Alpha, Encoding, Fragment, LitShader};
use ch12_glass::{GlassModel, Layer};
use glam::DVec3;

/// Its z, its light as if it were opaque, and its alpha.
type Pane = (f64, DVec3, f64);
/// Makes the light and the alpha of a pane from a fragment and its opacity.
type Glaze = Box<dyn Fn(&LitShader, &Fragment, f64) -> (DVec3, f64)>;

fn plain_glass() -> Glaze {
    Box::new(|shader, fragment, opacity| (shader.shade(fragment), opacity))
}

/// An A-buffer: each pixel collects its panes, in the mesh's order, and `over` blends them.
fn drawing(model: GlassModel, glaze: Glaze, over: over::Answer) -> lit::Draw {
    Box::new(move |job, shadows, frame: &mut Frame| {
        model.cast_shadows(shadows, job.light.to_sun);
        let surfaces = Surfaces::new(&model.lit, job, shadows);
        let grid = ch11_filtering::Grid::new(&job.shot.lens, 1, 1);
        let (mut solid, mut glass) = (Vec::new(), vec![Vec::new(); frame.height()]);
        for (triangle, surface) in surfaces.triangles.iter().zip(0..) {
            let spans = grid.spans(triangle, surface);
            match model.alpha(triangle.source) {
                Alpha::Opaque => solid.extend(spans),
                Alpha::CutOff(at) => {
                    model.cut_out(triangle, at, &grid, surface, |it| solid.push(it))
                }
                Alpha::Blend => spans.for_each(|span| glass[span.line as usize].push(span)),
            }
        }
        let zbuffer = surfaces.paint(solid, &|shader, _, it| shader.shade(&it), frame);

        let mut piles = vec![Vec::new(); frame.width()];
        for (line, spans) in glass.iter().enumerate() {
            let depths = &zbuffer.depths()[line * frame.width()..];
            for span in spans {
                for x in (span.start..span.end).filter(|&x| depths[x as usize] < span.depth_at(x)) {
                    let fragment = surfaces.shader.fragment(span.surface, x, span.line);
                    let (light, alpha) =
                        glaze(&surfaces.shader, &fragment, model.opacity(&fragment));
                    let z = job.shot.lens.near() / f64::from(span.depth_at(x));
                    piles[x as usize].push((z, light, alpha));
                }
            }
            for (pixel, pile) in frame.row_mut(line).iter_mut().zip(&mut piles) {
                if !pile.is_empty() {
                    *pixel = Encoding::Srgb.encode(over(pile, Encoding::Srgb.decode(*pixel)));
                    pile.clear();
                }
            }
        }
    })
}

/// The layer that does to black and to white what `seen` does.
fn layer_like(seen: &dyn Fn(DVec3) -> DVec3) -> Layer {
    let (on_black, on_white) = (seen(DVec3::ZERO), seen(DVec3::ONE));
    Layer { light: on_black, alpha: 1.0 - (on_white - on_black).x }
}

fn any_light(dice: &mut Dice) -> DVec3 {
    match dice.size {
        ..=2 => DVec3::AXES[dice.int(0..=2) as usize],
        _ => [(); 3].map(|()| any_share(dice)).into(),
    }
}

fn any_share(dice: &mut Dice) -> f64 {
    f64::from(dice.int(0..=4)) / 4.0
}

/// A bar for each of red, green, blue and, if there is one, alpha.
fn bars(amounts: &[f64]) -> Grid {
    Grid::from_fn(16, amounts.len(), |x, y| {
        match amounts[y as usize] * 16.0 > f64::from(x) + 0.01 {
            true => ['r', 'g', 'b', 'a'][y as usize],
            false => '.',
        }
    })
}

fn describe(Layer { light, alpha }: Layer) -> String {
    format!("light {}, alpha {}", point(light), short(alpha))
}

fn outcome(layer: Layer) -> Outcome {
    let amounts = layer.light.extend(layer.alpha).to_array();
    Outcome::numbers(describe(layer), amounts, bars(&amounts))
}
