//! A quantity that changes evenly across the screen.

use ch01_projection::DVec2;
use ch02_fixed_math::Point;

// ANCHOR: gradient
/// A value at the screen's first pixel, and what it gains with each pixel right and down.
#[derive(Clone, Copy, Debug)]
pub struct Gradient {
    first: f64,
    /// To the right, and down.
    pub slope: DVec2,
}

impl Gradient {
    /// The only even change that has these values at these corners.
    #[inline]
    pub fn through(corners: [Point; 3], values: [f64; 3]) -> Self {
        let origin = corners[0].position();
        let (b, c) = (corners[1].position() - origin, corners[2].position() - origin);
        let (rise_b, rise_c) = (values[1] - values[0], values[2] - values[0]);
        // Solves slope · b = rise_b and slope · c = rise_c. Without area there are no spans to ask.
        let twice_area = b.x * c.y - c.x * b.y;
        let slope =
            DVec2::new(rise_b * c.y - rise_c * b.y, rise_c * b.x - rise_b * c.x) / twice_area;
        Self { first: values[0] + slope.dot(0.5 - origin), slope }
    }

    /// The value at the centre of a pixel.
    #[inline]
    pub fn at(&self, x: i32, line: i32) -> f64 {
        self.first + self.slope.y * f64::from(line) + self.slope.x * f64::from(x)
    }
}
// ANCHOR_END: gradient
