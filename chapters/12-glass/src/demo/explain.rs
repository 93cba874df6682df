//! What lies over what in a pixel.

use super::drawing::Layered;
use crate::{LayerShader, Stacks};
use ch00_canvas::Frame;
use ch03_zbuffer::Shader;
use ch04_sbuffer::{BACKGROUND, SBuffer};
use ch10_light::viewer::explain_light;
use ch11_filtering::viewer::Smoothing;
use span_stage::Answer;

/// It speaks of the sample in the pixel's middle.
pub(super) fn explain(
    smoothing: &Smoothing,
    shader: &Layered,
    (sbuffer, stacks): (&SBuffer, &Stacks<Layered>),
    pixel: (i32, i32),
    frame: &Frame,
) -> Answer {
    let ([across, down], viewed) = (smoothing.samples(), shader.viewed);
    let spans = sbuffer.line((pixel.1 * down + down / 2) as usize);
    let span = spans.iter().find(|span| span.end > pixel.0 * across + across / 2);
    let stack = span.map_or(&[BACKGROUND][..], |span| stacks.stack(span.surface));
    let (solid, (x, line)) =
        (Some(stack[0]).filter(|&it| it != BACKGROUND), smoothing.in_job(pixel));
    let shown = frame.row(pixel.1 as usize)[pixel.0 as usize];
    if stack.len() == 1 {
        let mut answer = explain_light(viewed, solid, (x, line));
        if answer.claims.last().map_or(shader.background(line), |it| it.color) != shown {
            answer.verdict += " That is its middle: the whole pixel is a mean of several samples.";
        }
        return answer;
    }

    let name = solid.map_or("the background".into(), |surface| viewed.name(surface));
    let through = Vec::from_iter(stack[1..].iter().rev().map(|&surface| viewed.name(surface)));
    let verdict =
        format!("Its middle shows {name}, through {}.", through.join(", and behind that "));
    let mut answer = Answer::new(&["as blended", "alpha", "red, green and blue so far"], verdict);
    let encoding = shader.encoding();
    let mut light =
        encoding.decode(solid.map_or(shader.background(line), |it| viewed.color(it, x, line)));
    let mut row = |name: String, alpha: f64, light: glam::DVec3| {
        let numbers = light.to_array().map(|amount| format!("{amount:.2}")).join(", ");
        answer.claim(encoding.encode(light), false, [name, format!("{alpha:.2}"), numbers]);
    };
    row(name, 1.0, light);
    for &surface in &stack[1..] {
        let layer = shader.layer(surface, x, line);
        light = layer.over(light);
        row(viewed.name(surface), layer.alpha, light);
    }
    answer.claim(shown, true, ["the whole pixel", "", ""].map(String::from));
    answer
}
