//! The sun's depths, and nothing else.

use ch01_projection::Mesh;
use ch03_zbuffer::{Depth, DepthSpan};
use ch09_speed::parts::Ready;
use ch10_light::{Bias, SunView};
use glam::DVec3;

pub(crate) const LANES: usize = 16;
/// A texel keeps this many of a `Depth`'s fraction bits.
pub(crate) const BITS: u32 = 15;
pub(crate) const SHIFT: u32 = Depth::FRAC_NBITS - BITS;

// ANCHOR: map
#[derive(Clone, Debug)]
pub(crate) struct ShadowMap {
    pub(crate) view: SunView,
    pub(crate) side: usize,
    /// How near each is to the sun. Every line has sixteen to spare, for a span's last lanes.
    pub(crate) texels: Vec<i16>,
}
// ANCHOR_END: map

impl ShadowMap {
    pub(crate) fn new(side: usize) -> Self {
        let view = SunView::around(&Mesh::default(), DVec3::Y, side);
        Self { view, side, texels: vec![i16::MIN; (side + LANES) * (side + 1)] }
    }

    /// From one line to the next.
    #[inline(always)]
    pub(crate) fn stride(&self) -> usize {
        self.side + LANES
    }
}

/// A band's lines of the map.
pub(crate) struct Lines<'a> {
    pub(crate) texels: &'a mut [i16],
    pub(crate) stride: usize,
    pub(crate) first: i32,
}

impl Lines<'_> {
    /// From the span's first texel on.
    #[inline(always)]
    pub(crate) fn under(&mut self, span: &DepthSpan) -> &mut [i16] {
        &mut self.texels[(span.line - self.first) as usize * self.stride + span.start as usize..]
    }
}

#[inline(always)]
pub(crate) fn texel(depth: Depth) -> i16 {
    (depth.to_bits() >> SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

/// Chapter 10's bias.
#[inline(always)]
pub(crate) fn push_back(Ready { depths, .. }: &mut Ready) {
    let (Bias { texels, constant }, one) = (Bias::default(), f64::from(Depth::ONE.to_bits()));
    for lane in 0..8 {
        let fall = depths.across[lane].abs().max(depths.down[lane].abs());
        depths.first[lane] -= (texels * fall + constant * one).min(one);
    }
}
