//! Chapter 3's `Gradient`, in each of eight lanes.

use fearless_simd::f64x8;
use fearless_simd::prelude::*;

/// Eight quantities that change evenly across the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gradients {
    /// Each at the centre of the screen's first pixel.
    pub first: [f64; 8],
    /// What each gains with a pixel to the right.
    pub across: [f64; 8],
    /// And with a pixel down.
    pub down: [f64; 8],
}

impl Gradients {
    /// From the three corners' x, y and values. The sums are chapter 3's, in the same order.
    #[inline(always)]
    pub fn through<S: Simd>(x: [f64x8<S>; 3], y: [f64x8<S>; 3], values: [f64x8<S>; 3]) -> Self {
        let (bx, by, rise_b) = (x[1] - x[0], y[1] - y[0], values[1] - values[0]);
        let (cx, cy, rise_c) = (x[2] - x[0], y[2] - y[0], values[2] - values[0]);
        let twice_area = bx * cy - cx * by;
        let across = (rise_b * cy - rise_c * by) / twice_area;
        let down = (rise_c * bx - rise_b * cx) / twice_area;
        let first = values[0] + (across * (-x[0] + 0.5) + down * (-y[0] + 0.5));
        Self { first: first.to_array(), across: across.to_array(), down: down.to_array() }
    }
}
