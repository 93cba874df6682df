//! Shaders that show the method at work instead of the model. They suit any method.

use super::surfaces::Surfaces;
use crate::{Depth, DepthSpan, Shader, Visibility};
use ch00_canvas::color::mix;
use ch00_canvas::{Color, Frame};
use ch01_projection::viewer::heat;
use span_stage::sketch::BACKDROP;
use std::cell::Cell;

/// Stretches the depths in view from dark grey to white, and leaves the background black.
pub(super) fn depth(
    method: &mut impl Visibility,
    spans: impl Iterator<Item = DepthSpan>,
    frame: &mut Frame,
) -> usize {
    const DARKEST: u64 = 24;
    let shaded = method.draw(spans, &DepthBits, frame);
    let covered = frame.pixels().iter().filter(|&&bits| bits != 0);
    let (far, near) =
        covered.fold((u32::MAX, 0), |(far, near), &bits| (far.min(bits), near.max(bits)));
    for pixel in frame.pixels_mut().iter_mut().filter(|bits| **bits != 0) {
        let grey = 255 - u64::from(near - *pixel) * (255 - DARKEST) / u64::from(near - far).max(1);
        *pixel = grey as u32 * 0x010101;
    }
    shaded
}

pub(crate) struct DepthBits;

impl Shader for DepthBits {
    fn background(&self, _: i32) -> Color {
        0
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |x| span.depth_at(x).to_bits().max(1) as u32
    }
}

/// One more than the number of the span's surface, and 0 for the background.
pub(crate) struct Numbers;

impl Shader for Numbers {
    fn background(&self, _: i32) -> Color {
        0
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |_| span.surface + 1
    }
}

/// Depth as grey, on a scale that is fixed beforehand.
#[derive(Clone, Copy, Default)]
pub(super) struct Grey {
    far: f64,
    near: f64,
}

impl Grey {
    pub(super) fn spanning(spans: &[DepthSpan]) -> Self {
        let ends =
            spans.iter().flat_map(|span| [span.depth, span.depth_at(span.end - 1)]).map(f64::from);
        Self { far: ends.clone().fold(1.0, f64::min), near: ends.fold(0.0, f64::max) }
    }

    /// From a tenth for the farthest depth to 1 for the nearest.
    pub(super) fn share(&self, depth: Depth) -> f64 {
        1.0 - 0.9 * (self.near - f64::from(depth)) / (self.near - self.far).max(f64::EPSILON)
    }
}

impl Shader for Grey {
    fn background(&self, _: i32) -> Color {
        0
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |x| mix(0, 0xffffff, self.share(span.depth_at(x)))
    }
}

/// Colours each pixel by the number of times that the method asked for its colour.
pub(super) fn overdraw(
    method: &mut impl Visibility,
    spans: impl Iterator<Item = DepthSpan>,
    frame: &mut Frame,
) -> usize {
    let tally = Tally { times: vec![Cell::new(0); frame.pixels().len()], width: frame.width() };
    method.draw(spans, &tally, frame)
}

struct Tally {
    times: Vec<Cell<u32>>,
    width: usize,
}

impl Shader for Tally {
    fn background(&self, _: i32) -> Color {
        heat(0)
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        let row = &self.times[span.line as usize * self.width..];
        |x| {
            row[x as usize].update(|times| times + 1);
            heat(row[x as usize].get())
        }
    }
}

/// Tints every span that it is given differently, and marks its first pixel.
pub(super) struct SpanColors<'a>(pub(super) &'a Surfaces);

impl Shader for SpanColors<'_> {
    fn background(&self, _: i32) -> Color {
        BACKDROP
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        let scramble = |number: i32| (number as u32 + 7).wrapping_mul(0x9e37_79b1) >> 8;
        let of_surface = mix(self.0.color(span), scramble(span.surface as i32) | 0x505050, 0.6);
        let color = mix(of_surface, scramble(span.line * 31 + span.start), 0.22);
        move |x| if x == span.start { mix(color, 0, 0.55) } else { color }
    }
}

/// The face's number in the place of a colour.
pub(super) struct Faces<'a>(pub(super) &'a Surfaces);

impl Shader for Faces<'_> {
    fn background(&self, _: i32) -> Color {
        0
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        let face = self.0.face(span);
        move |_| face
    }
}
