//! The flags that the lit chapters share.

use crate::{DeferredZBuffer, Light};
use ch00_canvas::Frame;
use ch01_projection::DVec3;
use ch01_projection::viewer::{self, Order};
use ch03_zbuffer::{DepthSpan, Painter, Shader, Visibility, ZBuffer};
use ch04_sbuffer::SBuffer;
use span_stage::{Choice, Control, Settings, choices};

choices! {
    /// What decides what is in front.
    #[non_exhaustive]
    pub enum Method for "method" {
        Deferred = "deferred": "a z-buffer that shades each pixel once, at the end",
        ZBuffer = "zbuffer": "compare depths a pixel at a time",
        SBuffer = "sbuffer": "compare depths a span at a time",
        Painter = "painter": "sort the triangles; paint the farthest first",
    }

    pub(super) enum View for "view" {
        Shaded = "shaded": "the picture",
        Albedo = "albedo": "the surface's own colour, unlit",
        Normals = "normals": "the normal of the side that is seen, as n * 0.5 + 0.5",
        Shadow = "shadow": "white where the sun reaches",
    }

    pub(super) enum Shading for "shading" {
        Lit = "lit": "light and shadow at every pixel",
        Textured = "textured": "the texture, under one light a triangle",
        Flat = "flat": "one lit colour a triangle",
    }

    pub(super) enum NormalMaps for "normal-maps" {
        On = "on": "bend the normals as the model's maps ask",
        Off = "off": "leave the maps out",
    }

    enum Daylight for "light" {
        White = "white": "a white sun, and a quarter as much from all round",
        Evening = "evening": "an orange sun under a blue sky",
    }

    pub(super) enum Drag for "drag" {
        Eye = "eye": "the camera",
        Sun = "sun": "the sun, on a map of the sky",
    }
}

/// Those that show a method at work. Chapters 3 and 4 draw them.
pub(super) const PLAIN_VIEWS: [viewer::View; 4] =
    [viewer::View::Depth, viewer::View::Overdraw, viewer::View::Faces, viewer::View::Spans];

/// The controls that the lit viewer reads, with `views` after its own.
pub fn controls(views: &[(&'static str, &'static str)]) -> Vec<Control> {
    let views = [View::OPTIONS, views, &PLAIN_VIEWS.map(Choice::option)].concat();
    vec![
        Control::among("what decides what is in front", Method::ALL),
        Control::choice("view", "what a pixel shows", &views),
        Control::among("what colours a surface", Shading::ALL),
        Control::among("the order in which triangles are drawn", Order::ALL),
        Control::steps("stop after this many triangles"),
        Control::numbers("sun", "the direction towards the sun", "X,Y,Z").default("1,2,1"),
        Control::among("the colours of the light", Daylight::ALL),
        Control::among("whether to use normal maps", NormalMaps::ALL),
        Control::whole("shadow-map", "the shadow map's side, in texels", 1.0..=8192.0)
            .default("2048"),
        Control::among("what the arrows and the mouse move", Drag::ALL),
    ]
}

/// `None` if `--sun` is too short or too long to have a direction.
pub(super) fn to_sun(settings: &Settings) -> Option<DVec3> {
    let given = DVec3::from(settings.numbers("sun")?);
    given.try_normalize().map(|_| given)
}

pub(super) fn light(settings: &Settings) -> Light {
    let to_sun = to_sun(settings).unwrap_or(DVec3::Y);
    match settings.get() {
        Daylight::White => Light::white(to_sun),
        Daylight::Evening => Light::evening(to_sun),
    }
}

impl Method {
    /// As [`Visibility::draw`].
    pub fn draw(
        self,
        spans: &mut dyn Iterator<Item = DepthSpan>,
        shader: &impl Shader,
        frame: &mut Frame,
    ) -> usize {
        match self {
            Self::Deferred => DeferredZBuffer::default().draw(spans, shader, frame),
            Self::ZBuffer => ZBuffer::default().draw(spans, shader, frame),
            Self::SBuffer => SBuffer::default().draw(spans, shader, frame),
            Self::Painter => Painter.draw(spans, shader, frame),
        }
    }
}
