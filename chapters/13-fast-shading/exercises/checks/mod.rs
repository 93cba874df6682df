//! Chapter 13's checks. Their scenes are chapter 10's, with one step done by the answer.

mod inverse_root;
mod logarithm;
mod unpack;

pub use {inverse_root::inverse_root, logarithm::logarithm, unpack::unpack};

use crate::ch10::lit;
use crate::outcome::short;
use crate::{Case, Grid, Outcome};
use ch10_light::{Fragment, LitModel, LitShader, Nearest};
use glam::DVec3;
use std::rc::Rc;

type Curve = fn(f32) -> f32;

/// The grid plots the answer from 1 to 8, up to the height `top`.
fn curve_case(number: f32, top: f32) -> Case<Curve> {
    let given = format!("number = {number}\nThe grids plot the numbers from 1 to 8.");
    Case::new(given, move |answer: Curve| {
        let (value, height) =
            (answer(number), |x| (answer(1.0 + x as f32 / 4.0) / top * 8.0).round());
        let plot = Grid::from_fn(29, 9, |x, y| if height(x) == (8 - y) as f32 { '#' } else { '.' });
        Outcome::numbers(short(value.into()).to_string(), [value], plot).give_or_take(1e-4)
    })
}

/// `surface` gives a fragment's albedo and its normal.
fn scene(
    name: &str,
    surface: impl Fn(&LitShader, &Fragment) -> [DVec3; 2] + Copy + 'static,
) -> span_stage::Program {
    let prepare = move |model: &_| -> lit::Draw {
        let model = LitModel::new(model, Nearest::sampler);
        Box::new(move |job, shadows, frame| {
            lit::draw(&model, job, shadows, frame, &|shader, _, fragment| {
                let [albedo, normal] = surface(shader, &fragment);
                let sunlit = shader.shadows.sunlit(fragment.position());
                shader.light.reflected(albedo, normal, lit::to_eye(shader, &fragment), sunlit)
            });
        })
    };
    lit::program(name, &[], Rc::new(prepare))
}
