//! Telling that a triangle is hidden in a band, without finding its spans.

use crate::band::Band;
use crate::corner::{Corner, extent};
use crate::zband::LANES;
use ch03_zbuffer::FARTHEST;
use fearless_simd::i32x16;
use fearless_simd::prelude::*;

/// A triangle with fewer lines is drawn sooner than it is asked about.
const FEWEST_LINES: usize = 16;

/// One for each tile of a band. A tile is sixteen pixels wide.
#[derive(Clone, Debug, Default)]
pub(crate) struct DepthBounds(Vec<DepthBound>);

// ANCHOR: bounds
/// No pixel of the tile is farther. Pixels only ever come nearer, so an old bound is still true.
#[derive(Clone, Copy, Debug)]
struct DepthBound {
    depth: i32,
    is_stale: bool,
}

impl DepthBounds {
    /// If the answer is no, the triangle is expected to be drawn.
    #[inline(always)]
    pub(crate) fn hide<S: Simd>(
        &mut self,
        simd: S,
        corners: &[Corner; 3],
        band: &Band,
        depths: &[i32],
    ) -> bool {
        if extent(corners, 1, i32::MAX).len() < FEWEST_LINES {
            return false;
        }
        let (columns, nearest) = (extent(corners, 0, band.width), nearest(corners, band));
        let tiles = columns.start as usize / LANES..(columns.end as usize).div_ceil(LANES);
        for tile in tiles.clone() {
            let bound = &mut self.0[tile];
            if bound.depth < nearest && std::mem::take(&mut bound.is_stale) {
                bound.depth = farthest(simd, &depths[tile * LANES..], band);
            }
            if bound.depth < nearest {
                self.0[tiles].iter_mut().for_each(|bound| bound.is_stale = true);
                return false;
            }
        }
        true
    }
    // ANCHOR_END: bounds

    pub(crate) fn reset(&mut self, tiles: usize) {
        self.0.clear();
        self.0.resize(tiles, DepthBound { depth: FARTHEST.to_bits(), is_stale: false });
    }
}

/// A tile at the right edge takes in some of the next line. That can only lower its bound.
#[inline(always)]
fn farthest<S: Simd>(simd: S, depths: &[i32], band: &Band) -> i32 {
    let mut least = i32x16::splat(simd, i32::MAX);
    for line in 0..band.lines.len() {
        least = least.min(i32x16::from_slice(simd, &depths[line * band.width as usize..][..LANES]));
    }
    least.reduce_min()
}

/// No pixel of the triangle gets a greater depth.
#[inline(always)]
fn nearest([a, b, c]: &[Corner; 3], band: &Band) -> i32 {
    let (near, far) = (a.depth.max(b.depth).max(c.depth), a.depth.min(b.depth).min(c.depth));
    // A rounded step drifts by half a bit a pixel, and a sliver's steep slope loses more.
    (near + f64::from(band.width) + (near - far) / 64.0) as i32
}
