//! The lit chapters' scenes, with room in them for a reader's function. All of it is `dyn`, so
//! that it is compiled once for all their checks.

use crate::scenes;
use ch00_canvas::Frame;
use ch01_projection::{Model, ScreenTriangle};
use ch03_zbuffer::{DepthSpan, Shader, Visibility, ZBuffer, triangle_spans};
use ch10_light::viewer::{Job, Technique, lit_scenes};
use ch10_light::{Encoding, Fragment, LitModel, LitShader, NOTHING, ShadowMap, SurfaceNumbers};
use glam::DVec3;
use span_stage::{Control, Counters, Program, Report, Scene};
use std::rc::Rc;

/// Draws the shadow map and the frame, for one model.
pub(crate) type Draw = Box<dyn Fn(&Job, &mut ShadowMap, &mut Frame)>;
/// The light that a fragment of this triangle sends to the eye.
pub(crate) type Shade<'a> = &'a dyn Fn(&LitShader, &ScreenTriangle, Fragment) -> DVec3;

/// The built-in scene of this name, with new defaults for some flags. `prepare` is called once.
pub(crate) fn program(
    name: &str,
    presets: &[(&str, &str)],
    prepare: Rc<dyn Fn(&Model) -> Draw>,
) -> Program {
    // Only those of the lit viewer's controls that mean something here.
    let lights = [("white", "a white sun"), ("evening", "an orange sun under a blue sky")];
    let controls = [
        Control::numbers("sun", "the direction towards the sun", "X,Y,Z"),
        Control::choice("light", "the colours of the light", &lights),
        Control::whole("shadow-map", "the shadow map's side, in texels", 1.0..=8192.0)
            .default("512"),
    ];
    let new = move || -> Box<dyn Technique> { Box::new(Drawing(Rc::clone(&prepare), None)) };
    let scene = lit_scenes(name, &controls, new).swap_remove(0);
    let preset = |scene: Scene, (flag, text): &(&str, &str)| scene.preset(flag, text);
    scenes::program([presets.iter().fold(scene, preset)])
}

struct Drawing(Rc<dyn Fn(&Model) -> Draw>, Option<Draw>);

impl Technique for Drawing {
    fn draw(
        &mut self,
        job: &Job,
        shadows: &mut ShadowMap,
        frame: &mut Frame,
    ) -> (Counters, Report) {
        self.1.get_or_insert_with(|| self.0(job.model))(job, shadows, frame);
        (Counters::new(), Report::default())
    }

    fn shows_opacity(&self) -> bool {
        true
    }
}

/// For a model that is solid throughout.
pub(crate) fn draw(
    model: &LitModel,
    job: &Job,
    shadows: &mut ShadowMap,
    frame: &mut Frame,
    shade: Shade,
) {
    shadows.draw(&model.mesh, job.light.to_sun);
    let surfaces = Surfaces::new(model, job, shadows);
    let mut spans = Vec::new();
    for (triangle, surface) in surfaces.triangles.iter().zip(0..) {
        spans.extend(triangle_spans(triangle, &job.shot.lens, surface));
    }
    surfaces.paint(spans, shade, frame);
}

/// The triangles in view, and a shader that has a surface for each, with the same number.
pub(crate) struct Surfaces<'a> {
    pub(crate) shader: LitShader<'a>,
    pub(crate) triangles: Vec<ScreenTriangle>,
}

impl<'a> Surfaces<'a> {
    pub(crate) fn new(model: &'a LitModel, job: &Job, shadows: &'a ShadowMap) -> Self {
        let mut shader = LitShader::new(model, job.light, shadows, &job.shot);
        let mut triangles = Vec::new();
        job.shot.triangles(&model.mesh, |triangle| {
            shader.add(&triangle);
            triangles.push(triangle);
        });
        Self { shader, triangles }
    }

    /// Shades each pixel once. Returns the depths, for whatever is drawn afterwards.
    pub(crate) fn paint(&self, spans: Vec<DepthSpan>, shade: Shade, frame: &mut Frame) -> ZBuffer {
        let mut zbuffer = ZBuffer::default();
        zbuffer.draw(spans.into_iter(), &SurfaceNumbers, frame);
        for line in 0..frame.height() as i32 {
            let sky = self.shader.background(line);
            for (pixel, x) in frame.row_mut(line as usize).iter_mut().zip(0..) {
                *pixel = match *pixel {
                    NOTHING => sky,
                    surface => {
                        let triangle = &self.triangles[surface as usize];
                        let fragment = self.shader.fragment(surface, x, line);
                        Encoding::Srgb.encode(shade(&self.shader, triangle, fragment))
                    }
                };
            }
        }
        zbuffer
    }
}

pub(crate) fn to_eye(shader: &LitShader, fragment: &Fragment) -> DVec3 {
    (shader.shot.camera.eye() - fragment.position()).normalize_or_zero()
}
