//! The lesson's frame, as the flags ask for it.

use super::explain::explain;
use super::pitfalls::{self, Pitfall};
use crate::{GlassModel, Layer, LayerShader, Stacks, draw_sorted};
use ch00_canvas::{Color, Frame};
use ch03_zbuffer::{Depth, DepthSpan, Shader, Visibility, ZBuffer};
use ch04_sbuffer::SBuffer;
use ch10_light::viewer::{Job, Prepared, Technique, Viewed};
use ch10_light::{Alpha, Encoding, ShadowMap};
use ch11_filtering::Grid;
use ch11_filtering::viewer::{self, Smoothing};
use span_stage::{Counters, Report, Settings, choices};

choices! {
    pub(crate) enum Glass for "glass" {
        Exact = "exact": "blend each stretch of a line in its own order",
        Sorted = "sorted": "blend whole triangles, the farthest first",
        Opaque = "opaque": "draw everything as solid, cut-outs too",
    }
}

#[derive(Default)]
pub(crate) struct Drawing(Prepared<GlassModel>);

impl Technique for Drawing {
    fn draw(
        &mut self,
        job: &Job,
        shadows: &mut ShadowMap,
        frame: &mut Frame,
    ) -> (Counters, Report) {
        let model = self.0.get(job.settings, &["filter", "glass"], || prepare(job));
        if job.needs_shadows() {
            model.cast_shadows(shadows, job.light.to_sun);
        }
        let smoothing = Smoothing::new(job);
        let viewed = Viewed::new(&smoothing.job, &model.lit, shadows);
        let (grid, encoding, shader) =
            (&smoothing.grid, viewed.encoding, Layered { model, viewed: &viewed });
        let pitfall = job.settings.chosen();
        let is_sorted =
            job.settings.get::<Glass>() == Glass::Sorted || pitfall == Some(Pitfall::ByCentres);
        let (solid, glass) = shader.spans(grid, is_sorted);
        let glass_samples = glass.iter().map(|span| span.pixels().len()).sum();
        let mut counters = vec![("glass_spans", glass.len()), ("glass_samples", glass_samples)];

        // An answer is read off the stacks, however the picture is drawn.
        let is_direct =
            glass.is_empty() || (is_sorted && grid.size() == smoothing.job.shot.lens.size());
        let mut sbuffer = SBuffer::default();
        let stacks = (!is_direct || job.asked.is_some()).then(|| {
            sbuffer.reset(grid.size().0, grid.size().1);
            solid.iter().for_each(|span| sbuffer.insert(span));
            let glass = match pitfall {
                Some(Pitfall::WritesDepth) => pitfalls::writing_depth(&sbuffer, &glass),
                _ if is_sorted => in_order_of_arrival(&mut sbuffer, grid, &glass),
                _ => glass.clone(),
            };
            Stacks::build(&mut sbuffer, glass, &shader)
        });

        let shaded = match &stacks {
            Some(stacks) if !is_direct => {
                smoothing.draw(&mut sbuffer.spans().copied(), stacks, encoding, frame)
            }
            _ if glass.is_empty() => {
                smoothing.draw(&mut solid.into_iter(), &viewed, encoding, frame)
            }
            _ => smoothing.enlarged(encoding, frame, &mut |frame| {
                let mut zbuffer = ZBuffer::default();
                zbuffer.draw(solid.iter().copied(), &viewed, frame)
                    + draw_sorted(glass.iter().copied(), &zbuffer, &shader, frame)
            }),
        };
        let mut report = Report::default();
        report.answer = job
            .asked
            .zip(stacks.as_ref())
            .map(|(pixel, stacks)| explain(&smoothing, &shader, (&sbuffer, stacks), pixel, frame));
        counters.extend(viewed.counters(shaded));
        (counters, report)
    }

    fn check(&self, settings: &Settings) -> anyhow::Result<()> {
        viewer::check(settings)
    }

    fn shows_opacity(&self) -> bool {
        true
    }
}

fn prepare(job: &Job) -> GlassModel {
    let filter = viewer::filter(job.settings);
    let mut model = if job.settings.get::<Glass>() == Glass::Opaque {
        let mut opaque = job.model.clone();
        opaque.details.materials.iter_mut().for_each(|material| material.alpha = Alpha::Opaque);
        GlassModel::new(&opaque, filter)
    } else {
        GlassModel::new(job.model, filter)
    };
    job.choose_maps(&mut model.lit);
    pitfalls::spoil(job.settings.chosen(), job.model, &mut model);
    model
}

/// What sorting gives, for edges that a z-buffer of whole pixels cannot smooth: everything solid
/// is pushed to the back, and each span of glass is made nearer than the one before.
fn in_order_of_arrival(solid: &mut SBuffer, grid: &Grid, glass: &[DepthSpan]) -> Vec<DepthSpan> {
    let level = |(span, bits): (DepthSpan, i32)| DepthSpan {
        depth: Depth::from_bits(bits),
        step: Depth::ZERO,
        ..span
    };
    let seen =
        glass.iter().flat_map(|&span| solid.visible_parts(span)).zip(1..).map(level).collect();
    let behind = Vec::from_iter(solid.spans().map(|&span| level((span, 0))));
    solid.reset(grid.size().0, grid.size().1);
    behind.iter().for_each(|span| solid.insert(span));
    seen
}

/// The lesson's `GlassShader`, over any view.
pub(super) struct Layered<'a> {
    model: &'a GlassModel,
    pub(super) viewed: &'a Viewed<'a>,
}

impl Layered<'_> {
    /// Those that are solid, and those that are glass.
    fn spans(&self, grid: &Grid, is_sorted: bool) -> (Vec<DepthSpan>, Vec<DepthSpan>) {
        let (mut solid, mut panes) = (Vec::new(), Vec::new());
        for (triangle, surface) in self.viewed.triangles.iter().zip(0..) {
            match self.model.alpha(triangle.source) {
                Alpha::Opaque => solid.extend(grid.spans(triangle, surface)),
                Alpha::CutOff(at) => {
                    self.model.cut_out(triangle, at, grid, surface, |it| solid.push(it))
                }
                Alpha::Blend => panes.push((triangle, surface)),
            }
        }
        if is_sorted {
            // Not by a clipped piece's middle: the order must not depend on the frame's edges.
            let distance = |source: usize| {
                let corners = self.model.lit.mesh.corners(source);
                self.viewed
                    .lit
                    .shot
                    .camera
                    .to_camera_space(corners.iter().sum::<glam::DVec3>() / 3.0)
                    .z
            };
            panes.sort_by(|(a, _), (b, _)| distance(b.source).total_cmp(&distance(a.source)));
        }
        (solid, panes.into_iter().flat_map(|(pane, surface)| grid.spans(pane, surface)).collect())
    }
}

impl Shader for Layered<'_> {
    fn background(&self, line: i32) -> Color {
        self.viewed.background(line)
    }

    #[inline]
    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        self.viewed.brush(span)
    }
}

impl LayerShader for Layered<'_> {
    fn layer(&self, surface: u32, x: i32, line: i32) -> Layer {
        let opacity = self.model.opacity(&self.viewed.lit.fragment(surface, x, line));
        Layer::new(self.viewed.value(surface, x, line), opacity)
    }

    fn rank(&self, surface: u32) -> u64 {
        crate::rank(&self.model.lit.triangles[self.viewed.lit.source(surface)])
    }

    fn encoding(&self) -> Encoding {
        self.viewed.encoding
    }
}
