//! The flags that are this chapter's own.

use crate::{Simd, Tuning};
use ch01_projection::viewer::{Method, Options, Order, View};
use span_stage::{Choice, Control, Settings, choices};

choices! {
    pub(super) enum Contender for "method" {
        ZBuffer = "zbuffer": "this chapter's z-buffer",
        SBuffer = "sbuffer": "this chapter's S-buffer",
        PlainZBuffer = "plain-zbuffer": "chapter 3's",
        PlainSBuffer = "plain-sbuffer": "chapter 4's",
        Painter = "painter": "chapter 1's order",
        Bsp = "bsp": "chapter 7's tree",
    }

    enum Width for "simd" {
        Bits512 = "512": "the widest instructions that there are: up to AVX-512",
        Bits256 = "256": "up to AVX2",
        Bits128 = "128": "SSE2, NEON, or WebAssembly's",
        Off = "off": "a pixel at a time",
    }

    enum Rejection for "reject" {
        Early = "early": "skip a triangle that is hidden in a band",
        Late = "late": "test all its pixels",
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

pub(super) fn controls() -> [Control; 6] {
    [
        Control::among("what decides what is in front", Contender::ALL),
        Control::whole("threads", "how many to use; left out, one for each core", 1.0..=256.0),
        Control::among("the bits that one instruction takes", Width::ALL),
        Control::whole("band", "the lines in a band", 1.0..=8192.0).default("16"),
        Control::among("when the z-buffer finds what is hidden", Rejection::ALL),
        Control::steps("stop after this many bands; with another method, spans or triangles"),
    ]
}

pub(super) fn tuning(settings: &Settings, cores: usize) -> Tuning {
    Tuning {
        threads: settings.numbers("threads").map_or(cores, |[count]| count as usize),
        simd: match settings.get() {
            Width::Off => Simd::Off,
            Width::Bits128 => Simd::Bits128,
            Width::Bits256 => Simd::Bits256,
            Width::Bits512 => Simd::Bits512,
        },
        band: (settings.number("band") as usize).next_power_of_two(),
        rejects_early: settings.get::<Rejection>() == Rejection::Early,
    }
}
