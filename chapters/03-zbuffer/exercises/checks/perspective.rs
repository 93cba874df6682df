use crate::grid::letter;
use crate::outcome::short;
use crate::scenes::Sitting;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch00_canvas::Frame;
use ch01_projection::brightness;
use ch01_projection::lit;
use ch02_fixed_math::Point;
use ch03_zbuffer::{FARTHEST, Mapping, Texture, depth_spans};
use span_stage::Scene;

type Answer = fn([f64; 2], [f64; 2], f64) -> f64;

/// Against the place where a pixel's ray meets the surface.
pub fn perspective() -> Check<Answer> {
    let reference: Answer = |u, z, s| u[0] + (u[1] - u[0]) * s * z[0] / (z[1] + s * (z[0] - z[1]));
    let affine: Answer = |u, _, s| u[0] + (u[1] - u[0]) * s;
    Check { reference, pitfalls: vec![("It bends where triangles meet.", affine)], case, program }
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let u = if dice.size < 3 { [0.0, 1.0] } else { [(); 2].map(|()| dice.number(-2..=2)) };
    let z = [(); 2].map(|()| dice.number(1..=8));
    let s = if dice.size == 1 { 0.5 } else { dice.number(0..=4) / 4.0 };
    let given = format!(
        "u = {u:?}, z = {z:?} and s = {s}\nThe grids are the whole span, on a texture abcde."
    );
    Case::new(given, move |answer: Answer| {
        let texel = |x| (answer(u, z, (f64::from(x) + 0.5) / 32.0).rem_euclid(1.0) * 5.0) as usize;
        let here = answer(u, z, s);
        Outcome::numbers(
            short(here).to_string(),
            [here],
            Grid::from_fn(32, 1, |x, _| letter(texel(x))),
        )
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let scenes = scenes::plain(&["yard"], move |model| {
        let images = model.images.iter();
        let textures = images.map(|it| Texture::new(it.width, it.height, it.pixels.clone()));
        let textures = Vec::from_iter(textures);
        move |sitting: &Sitting, frame: &mut Frame| draw(answer, &textures, sitting, frame)
    });
    let along_wall =
        |scene: Scene| scene.preset("eye", "4.5,1.9,-1.6").preset("look-at", "0,1.7,-3");
    scenes::program(scenes.into_iter().take(1).map(along_wall))
}

/// The lesson's mapping gives the ends of each span, and the answer all that lies between.
fn draw(answer: Answer, textures: &[Texture], sitting: &Sitting, frame: &mut Frame) {
    let (Sitting { model, shot, .. }, near) = (sitting, sitting.shot.lens.near());
    let mut stored = vec![FARTHEST; frame.pixels().len()];
    shot.triangles(&model.mesh, |triangle| {
        let (skin, light) =
            (model.skins[triangle.source], brightness(triangle.normal, shot.camera.to_lamp()));
        let (corners, mapping) =
            (triangle.outline().map(Point::snap), Mapping::new(triangle.corners));
        let depths = triangle.corners.map(|corner| near / corner.position.z);
        for span in depth_spans(corners, depths, 0, shot.lens.size()) {
            let ends = [span.start, span.end - 1];
            let z = ends.map(|x| near / f64::from(span.depth_at(x)));
            let uv = ends.map(|x| mapping.uv(x, span.line));
            for x in span.start..span.end {
                let depth = &mut stored[span.line as usize * frame.width() + x as usize];
                if *depth < span.depth_at(x) {
                    let s = f64::from(x - ends[0]) / f64::from(ends[1] - ends[0]).max(1.0);
                    let [u, v] = [0, 1].map(|axis| answer(uv.map(|end| end[axis]), z, s));
                    let color =
                        skin.image.map_or(skin.color, |i| textures[i as usize].sample(u, v));
                    *depth = span.depth_at(x);
                    frame.set(x, span.line, lit(color, light));
                }
            }
        }
    });
}
