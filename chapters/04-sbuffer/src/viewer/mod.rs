//! The mesh viewer's three plain methods, which chapters 7 and 9 offer beside their own.

use crate::SBuffer;
use ch00_canvas::Frame;
use ch01_projection::viewer::{Method, Options};
use ch01_projection::{Model, Shot};
use ch03_zbuffer::viewer::Drawing;
use span_stage::Counters;

/// The painter, the z-buffer and the S-buffer.
pub struct PlainMethods {
    /// It has the last frame's spans, and its report.
    pub drawing: Drawing,
    pub(crate) sbuffer: SBuffer,
}

impl PlainMethods {
    /// Ready to draw `model`.
    pub fn new(model: &Model) -> Self {
        Self { drawing: Drawing::new(model), sbuffer: SBuffer::default() }
    }

    /// Draws by the method that the options ask for, or if it is none of these, by the z-buffer.
    pub fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        options: Options,
        frame: &mut Frame,
    ) -> Counters {
        match options.method {
            Some(Method::SBuffer) => {
                self.drawing.draw_by(&mut self.sbuffer, model, shot, options, frame)
            }
            _ => self.drawing.draw_as(model, shot, options, frame),
        }
    }
}
