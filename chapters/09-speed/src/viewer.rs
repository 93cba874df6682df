//! The flags of a [`Tuning`], for this chapter's demo and chapter 13's.

use crate::{Simd, Tuning};
use span_stage::{Choice, Control, Settings, choices};

choices! {
    enum Width for "simd" {
        Bits512 = "512": "the widest instructions that there are: up to AVX-512",
        Bits256 = "256": "up to AVX2",
        Bits128 = "128": "SSE2, NEON, or WebAssembly's",
        Off = "off": "test depths a pixel at a time",
    }

    enum Rejection for "reject" {
        Early = "early": "skip a triangle that is hidden in a band",
        Late = "late": "test all its pixels",
    }
}

/// `--threads`, `--simd`, `--band` and `--reject`.
pub fn controls() -> [Control; 4] {
    [
        Control::whole("threads", "how many to use; left out, one for each core", 1.0..=256.0),
        Control::among("the bits that one instruction takes", Width::ALL),
        Control::whole("band", "the lines in a band", 1.0..=8192.0).default("16"),
        Control::among("when to find what is hidden", Rejection::ALL),
    ]
}

/// As those flags have it.
pub fn tuning(settings: &Settings, cores: usize) -> Tuning {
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
