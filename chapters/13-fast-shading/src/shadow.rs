//! The sun's depths, and nothing else.

use crate::model::FastModel;
use ch01_projection::Mesh;
use ch03_zbuffer::{Depth, DepthSpan};
use ch09_speed::parts::Ready;
use ch10_light::{Bias, SunView};
use glam::{DVec3, Vec3Swizzles};
use std::ops::Range;

pub(crate) const LANES: usize = 16;
/// A texel keeps this many of a `Depth`'s fraction bits.
pub(crate) const BITS: u32 = 15;
pub(crate) const SHIFT: u32 = Depth::FRAC_NBITS - BITS;

// ANCHOR: map
#[derive(Clone, Debug)]
pub(crate) struct ShadowMap {
    view: SunView,
    /// Whether the view's columns are the map's lines.
    is_turned: bool,
    pub(crate) side: usize,
    /// How near each is to the sun. Every line has sixteen to spare, for a span's last lanes.
    pub(crate) texels: Vec<i16>,
    /// For each line, the columns that may have been drawn in. Only those need clearing.
    pub(crate) used: Vec<Range<usize>>,
}
// ANCHOR_END: map

impl ShadowMap {
    pub(crate) fn new(side: usize) -> Self {
        let view = SunView::around(&Mesh::default(), DVec3::Y, side);
        let texels = vec![i16::MIN; (side + LANES) * (side + 1)];
        Self { view, is_turned: false, side, texels, used: vec![0..0; side] }
    }

    // ANCHOR: aim
    /// Fits the view round the model, and turns the map if that makes fewer spans.
    pub(crate) fn aim(&mut self, model: &FastModel, to_sun: DVec3) {
        self.view = SunView::around(&model.outline, to_sun, self.side);
        let size = |corners: &[DVec3; 3]| {
            let [a, b, c] = corners.map(|corner| self.view.project(corner));
            a.max(b).max(c) - a.min(b).min(c)
        };
        let sizes: DVec3 = model.sample.iter().map(size).sum();
        self.is_turned = sizes.x < sizes.y;
    }
    // ANCHOR_END: aim

    /// A point's column and line, and how near it is to the sun.
    #[inline(always)]
    pub(crate) fn project(&self, point: DVec3) -> DVec3 {
        let place = self.view.project(point);
        if self.is_turned { place.yxz() } else { place }
    }

    /// How far it is in the world from nearness 0 to nearness 1.
    pub(crate) fn reach(&self) -> f64 {
        self.view.reach()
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
    /// Empties what is `used` of each, which from now on will be these columns.
    #[inline(always)]
    pub(crate) fn clear(&mut self, used: &mut [Range<usize>], columns: &Range<i32>) {
        for (texels, used) in self.texels.chunks_mut(self.stride).zip(used) {
            texels[used.clone()].fill(i16::MIN);
            // In `f32`, a span may be rounded to one texel beyond them.
            *used = (columns.start as usize).saturating_sub(1)..columns.end as usize + 1;
        }
    }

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
