//! Chapter 3's scenes, with one more method to choose from.

use crate::scenes;
use ch00_canvas::{Color, Frame};
use ch01_projection::viewer::{Options, Renderer, mesh_scenes};
use ch01_projection::{Model, Shot};
use ch03_zbuffer::viewer::{Drawing, controls};
use ch03_zbuffer::{Depth, DepthSpan, FARTHEST, Shader, Visibility};
use span_stage::sketch::Sketch;
use span_stage::{Counters, Program, Report, Settings};

pub(crate) trait Method: Visibility + Clone + 'static {
    /// Hears of the shot before each frame.
    fn aim(&mut self, _shot: &Shot) {}
}

pub(crate) fn program(names: &[&str], method: impl Method) -> Program {
    let controls = controls(&[("yours", "your own function")], &[("spans", "a tint a span")]);
    scenes::program(mesh_scenes(names, &controls, move |model| {
        Box::new(Yours(Drawing::new(model), method.clone()))
    }))
}

struct Yours<M>(Drawing, M);

impl<M: Method> Renderer for Yours<M> {
    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        self.1.aim(shot);
        let options = Options::read(settings);
        match options.method {
            None => self.0.draw_by(&mut self.1, model, shot, options, frame),
            Some(_) => self.0.draw_as(model, shot, options, frame),
        }
    }

    fn draw_beside(&mut self, model: &Model, shot: &Shot, settings: &Settings, to: &mut Sketch) {
        self.0.draw_beside(model, shot, settings, to);
    }

    fn report(&self) -> Report {
        self.0.report()
    }
}

pub(crate) type Clear = fn(Color, &mut [Depth], &mut [Color]);

/// A z-buffer of two functions that know only flat colours. They paint the spans' numbers, from 1,
/// and the shader colours those afterwards.
#[derive(Clone)]
pub(crate) struct Numbering<D> {
    clear: Clear,
    draw_span: D,
    depths: Vec<Depth>,
    numbers: Vec<Color>,
}

impl<D> Numbering<D> {
    pub(crate) fn new(clear: Clear, draw_span: D) -> Self {
        Self { clear, draw_span, depths: Vec::new(), numbers: Vec::new() }
    }
}

impl<D> Method for Numbering<D> where Self: Visibility + Clone + 'static {}

impl<D: Fn(&DepthSpan, Color, &mut [Depth], &mut [Color])> Visibility for Numbering<D> {
    fn draw(
        &mut self,
        spans: impl Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        let (Self { clear, draw_span, depths, numbers }, width) = (self, frame.width());
        depths.resize(frame.pixels().len(), FARTHEST);
        numbers.resize(frame.pixels().len(), 0);
        clear(0, depths, numbers);
        let spans = Vec::from_iter(spans);
        for (number, span) in (1..).zip(&spans) {
            let line = span.line as usize * width..(span.line as usize + 1) * width;
            draw_span(span, number, &mut depths[line.clone()], &mut numbers[line]);
        }
        shader.paint_background(frame);
        let mut shaded = 0;
        for (line, numbers) in (0..).zip(numbers.chunks(width)) {
            for ((x, pixel), &number) in (0..).zip(frame.row_mut(line as usize)).zip(numbers) {
                // A wrong answer may have left any number here.
                if let Some(&span) = spans.get((number as usize).wrapping_sub(1)) {
                    *pixel = shader.brush(&DepthSpan { line, ..span })(x);
                    shaded += 1;
                }
            }
        }
        shaded
    }
}
