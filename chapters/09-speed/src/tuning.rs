//! The steps of this chapter that can be taken back, to measure what each is worth.

use fearless_simd::Level;

/// None of it changes a pixel. The default takes every step of the chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tuning {
    /// At least 1.
    pub threads: usize,
    /// How many pixels one instruction takes.
    pub simd: Simd,
    /// The lines in a band are this, rounded up to a power of two.
    pub band: usize,
    /// Whether to skip a triangle where it is surely hidden in a band.
    pub rejects_early: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Self { threads, simd: Simd::Bits512, band: 32, rejects_early: true }
    }
}

/// The widest instructions to use. A processor that lacks them uses the best that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Simd {
    /// The z-buffer takes a pixel at a time, with a branch for each.
    Off,
    /// SSE2, NEON, or WebAssembly's.
    Bits128,
    /// AVX2.
    Bits256,
    /// AVX-512.
    Bits512,
}

impl Simd {
    /// What the processor has.
    pub fn widest() -> Self {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        match Level::new() {
            level if level.as_avx512().is_some() => return Self::Bits512,
            level if level.as_avx2().is_some() => return Self::Bits256,
            _ => {}
        }
        Self::Bits128
    }

    /// For `fearless_simd::dispatch!`.
    pub fn level(self) -> Level {
        match self {
            Self::Off | Self::Bits128 => Level::baseline(),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Bits256 => Level::new().as_avx2().map_or(Level::new(), Level::Avx2),
            _ => Level::new(),
        }
    }
}
