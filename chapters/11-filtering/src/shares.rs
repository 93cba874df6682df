//! One pixel, shared between surfaces.

use ch00_canvas::Color;
use ch03_zbuffer::{Depth, DepthSpan, Shader};
use ch04_sbuffer::BACKGROUND;
use ch10_light::Encoding;
use glam::DVec3;

// ANCHOR: shares
/// The surfaces that are seen in a pixel, each with the number of its samples.
#[derive(Default)]
pub(crate) struct Shares(Vec<(u32, usize)>);

impl Shares {
    #[inline]
    pub(crate) fn add(&mut self, surface: u32, samples: usize) {
        match self.0.iter_mut().find(|(known, _)| *known == surface) {
            Some((_, count)) => *count += samples,
            None => self.0.push((surface, samples)),
        }
    }

    /// Shades each surface once, and mixes the colours. Leaves the list empty for the next pixel.
    pub(crate) fn mix(&mut self, encoding: Encoding, mut color: impl FnMut(u32) -> Color) -> Color {
        let mut sum = DVec3::ZERO;
        let mut all = 0;
        for (surface, samples) in self.0.drain(..) {
            sum += encoding.decode(color(surface)) * samples as f64;
            all += samples;
        }
        encoding.encode(sum / all as f64)
    }
}
// ANCHOR_END: shares

/// Asks a shader for one pixel at a time, and counts how often. The shader is told no depth.
pub(crate) struct PixelShader<'a, S> {
    pub(crate) shader: &'a S,
    pub(crate) shaded: usize,
}

impl<S: Shader> PixelShader<'_, S> {
    #[inline]
    pub(crate) fn color(&mut self, surface: u32, x: usize, line: usize) -> Color {
        let (x, line) = (x as i32, line as i32);
        if surface == BACKGROUND {
            return self.shader.background(line);
        }
        self.shaded += 1;
        let span = DepthSpan {
            line,
            start: x,
            end: x + 1,
            depth: Depth::ZERO,
            step: Depth::ZERO,
            surface,
        };
        self.shader.brush(&span)(x)
    }
}
