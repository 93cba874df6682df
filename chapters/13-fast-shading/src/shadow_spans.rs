//! Solid triangles into the shadow map. Nothing here has to match chapter 3 to the bit, so it is
//! all done in `f32` and `i16`.

use crate::shadow::{LANES, Lines, SHIFT};
use ch03_zbuffer::Depth;
use ch09_speed::parts::{Band, Corners, Entry, first_centres, narrowed, sorted};
use ch10_light::Bias;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i16x16, i32x8};

const ROOM: usize = 264;
const ONE: f32 = Depth::ONE.to_bits() as f32;

/// Eight triangles. Each `[f32; 8]` has a lane for each of them.
struct Casters {
    /// The x and y of the top corner and of the middle one, less a half.
    top: [[f32; 8]; 2],
    middle: [[f32; 8]; 2],
    /// Those of the upper edge, the lower and the long one.
    slopes: [[f32; 8]; 3],
    /// At the top corner, with the bias; and what it gains across and down.
    depth: [f32; 8],
    across: [f32; 8],
    down: [f32; 8],
    steps: [i32; 8],
    first: [i32; 8],
    end: [i32; 8],
}

impl Casters {
    #[inline(always)]
    fn new<S: Simd>(simd: S, band: &Band, group: &[Entry]) -> Self {
        let Corners { x, y, depths } = band.corners(simd, group);
        let (bx, by, rise_b) = (x[1] - x[0], y[1] - y[0], narrowed(depths[1] - depths[0]));
        let (cx, cy, rise_c) = (x[2] - x[0], y[2] - y[0], narrowed(depths[2] - depths[0]));
        let per_area = (bx * cy - cx * by).recip();
        let (across, down) =
            ((rise_b * cy - rise_c * by) * per_area, (rise_c * bx - rise_b * cx) * per_area);
        let Bias { texels, constant } = Bias::default();
        let bias = across.abs().max(down.abs()) * texels as f32 + constant as f32 * ONE;

        let [top, middle, bottom] = sorted(x, y);
        let depth = narrowed(depths[0]) + (top[0] - x[0]) * across + (top[1] - y[0]) * down - bias;
        // So steep a triangle is pushed behind everything, and might overflow on the way.
        let end = bias
            .simd_lt(ONE)
            .select(first_centres(bottom[1], band.lines.end), i32x8::splat(simd, 0));
        Self {
            top: [(top[0] - 0.5).to_array(), (top[1] - 0.5).to_array()],
            middle: [(middle[0] - 0.5).to_array(), (middle[1] - 0.5).to_array()],
            slopes: [slope(top, middle), slope(middle, bottom), slope(top, bottom)],
            depth: depth.to_array(),
            across: across.to_array(),
            down: down.to_array(),
            steps: across.to_int::<i32x8<S>>().to_array(),
            first: first_centres(top[1], band.lines.end).max(band.lines.start).to_array(),
            end: end.to_array(),
        }
    }

    /// The starts, ends and depths of the nth triangle on these lines.
    #[inline(always)]
    fn eight<S: Simd>(&self, n: usize, lines: i32x8<S>, width: i32) -> [i32x8<S>; 3] {
        let Self { top, middle, slopes: [upper, lower, long], .. } = self;
        let lines: f32x8<S> = lines.to_float();
        let (below_top, below_middle) = (lines - top[1][n], lines - middle[1][n]);
        let short = below_middle
            .simd_lt(0.0)
            .select(below_top * upper[n] + top[0][n], below_middle * lower[n] + middle[0][n]);
        let long = below_top * long[n] + top[0][n];
        let (starts, ends) = (short.min(long).ceil(), short.max(long).ceil());
        let depths =
            below_top * self.down[n] + self.depth[n] + (starts - top[0][n]) * self.across[n];
        [
            starts.to_int::<i32x8<S>>().max(0).min(width),
            ends.to_int::<i32x8<S>>().min(width),
            depths.to_int(),
        ]
    }
}

#[inline(always)]
fn slope<S: Simd>([x, y]: [f32x8<S>; 2], [bottom_x, bottom_y]: [f32x8<S>; 2]) -> [f32; 8] {
    ((bottom_x - x) / (bottom_y - y)).to_array()
}

/// The spans of eight triangles, waiting to be drawn.
#[derive(Clone, Debug)]
pub(crate) struct ShadowSpans {
    /// For each: the index of its first texel, its length, its depth, and its triangle.
    fields: [[i32; ROOM]; 4],
    /// For each triangle: what its depth gains in 0 to 15 texels, and in 16.
    ramps: [[i16; LANES]; 8],
    leaps: [i32; 8],
}

impl Default for ShadowSpans {
    fn default() -> Self {
        Self { fields: [[0; ROOM]; 4], ramps: [[0; LANES]; 8], leaps: [0; 8] }
    }
}

impl ShadowSpans {
    #[inline(always)]
    pub(crate) fn draw<S: Simd>(&mut self, simd: S, band: &Band, map: &mut Lines) {
        let lanes = i32x8::from_fn(simd, |lane| lane as i32);
        for (_, group) in band.groups() {
            let casters = Casters::new(simd, band, group);
            let mut count = 0;
            for n in 0..group.len().min(8) {
                let step = casters.steps[n];
                let (low, high) = ((lanes * step) >> SHIFT, ((lanes + 8) * step) >> SHIFT);
                self.ramps[n] = low.saturating_narrow(high).to_array();
                self.leaps[n] = step.wrapping_mul(LANES as i32);
                let mut first = casters.first[n];
                while first < casters.end[n] {
                    if count > ROOM - 8 {
                        self.paint(simd, std::mem::take(&mut count), map.texels);
                    }
                    let [starts, ends, depths] = casters.eight(n, lanes + first, band.width);
                    let at = (lanes + (first - map.first)) * map.stride as i32 + starts;
                    let spans = [at, ends - starts, depths, i32x8::splat(simd, n as i32)];
                    for (field, lanes) in self.fields.iter_mut().zip(spans) {
                        lanes.store_slice(&mut field[count..count + 8]);
                    }
                    count += (casters.end[n] - first).min(8) as usize;
                    first += 8;
                }
            }
            self.paint(simd, count, map.texels);
        }
    }

    // ANCHOR: paint
    #[inline(always)]
    fn paint<S: Simd>(&self, simd: S, count: usize, texels: &mut [i16]) {
        let [at, lengths, depths, triangles] = &self.fields;
        for n in 0..count.min(ROOM) {
            let (mut at, mut left, mut depth) = (at[n] as usize, lengths[n], depths[n]);
            let ramp = i16x16::load_array(simd, self.ramps[triangles[n] as usize % 8]);
            loop {
                let texels = &mut texels[at..at + LANES];
                let is_inside = i16x16::from_fn(simd, |lane| lane as i16).simd_lt(left as i16);
                let new =
                    is_inside.select(ramp + (depth >> SHIFT) as i16, i16x16::splat(simd, i16::MIN));
                new.max(i16x16::from_slice(simd, texels)).store_slice(texels);
                if left <= LANES as i32 {
                    break;
                }
                (at, left) = (at + LANES, left - LANES as i32);
                depth = depth.wrapping_add(self.leaps[triangles[n] as usize % 8]);
            }
        }
    }
    // ANCHOR_END: paint
}
