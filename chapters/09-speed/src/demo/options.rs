//! The flags that are this chapter's own.

use ch01_projection::viewer::{Method, Options, Order, View};
use span_stage::{Choice, Control, choices};

choices! {
    pub(super) enum Contender for "method" {
        ZBuffer = "zbuffer": "this chapter's z-buffer",
        SBuffer = "sbuffer": "this chapter's S-buffer",
        PlainZBuffer = "plain-zbuffer": "chapter 3's",
        PlainSBuffer = "plain-sbuffer": "chapter 4's",
        Painter = "painter": "chapter 1's order",
        Bsp = "bsp": "chapter 7's tree",
    }
}

impl Contender {
    /// The method of an earlier chapter that draws the same picture.
    pub(super) fn plain(self) -> Method {
        match self {
            Self::ZBuffer | Self::PlainZBuffer => Method::ZBuffer,
            Self::SBuffer | Self::PlainSBuffer => Method::SBuffer,
            Self::Painter => Method::Painter,
            Self::Bsp => Method::Bsp,
        }
    }

    /// The tuned methods only draw the picture, and its faces. Other views, being the same, are
    /// left to the plain ones.
    pub(super) fn tuned(self, options: Options) -> Option<crate::Method> {
        let is_picture = matches!(options.view, View::Shaded | View::Faces);
        match self {
            _ if !is_picture || options.order != Order::Given || options.is_beside => None,
            Self::ZBuffer => Some(crate::Method::ZBuffer),
            Self::SBuffer => Some(crate::Method::SBuffer),
            _ => None,
        }
    }
}

pub(super) fn controls() -> Vec<Control> {
    let mut controls = vec![Control::among("what decides what is in front", Contender::ALL)];
    controls.extend(crate::viewer::controls());
    let steps = "stop after this many bands; with another method, spans or triangles";
    controls.push(Control::steps(steps));
    controls
}
