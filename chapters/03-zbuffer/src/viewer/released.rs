//! Released methods that take flags as they are spelled. Nothing in the book uses them.

use super::{Drawing, Scan};
use crate::{DepthSpan, Visibility};
use ch00_canvas::Frame;
use ch01_projection::viewer::{Options, Order, Shading, View};
use ch01_projection::{Model, ScreenTriangle, Shot};
use span_stage::{Choice, Counters, Settings};

#[doc(hidden)]
impl Scan {
    pub fn prepare(&mut self, model: &Model, shot: &Shot, shading: &str, order: &str) {
        let shading = Shading::named(shading).unwrap_or(Shading::Flat);
        self.cut(model, shot, shading, Order::named(order).unwrap_or(Order::FarFirst));
    }

    pub fn restart(&mut self, model: &Model, shot: &Shot) {
        self.start_in_order(model, shot, Shading::Textured);
    }

    pub fn push(
        &mut self,
        model: &Model,
        shot: &Shot,
        is_textured: bool,
        triangle: &ScreenTriangle,
        spans: &[DepthSpan],
    ) {
        let mut skin = model.skins[triangle.source];
        skin.image.take_if(|_| !is_textured);
        self.add_as(skin, shot, triangle, spans);
    }

    pub fn draw(&self, method: &mut impl Visibility, view: &str, frame: &mut Frame) -> usize {
        self.paint(method, View::named(view).unwrap_or(View::Shaded), frame)
    }
}

#[doc(hidden)]
impl Drawing {
    pub fn draw_with(
        &mut self,
        method: &mut impl Visibility,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        self.draw_by(method, model, shot, Options::read(settings), frame)
    }
}
