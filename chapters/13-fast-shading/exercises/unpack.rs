//! Find the bug.
//!
//! A `texel` has 11 bits of red at the top, then 11 of green, and 10 of blue. This should give the
//! three as amounts of light, from 0 to 1.

use glam::{DVec3, dvec3};

pub fn unpack(texel: i32) -> DVec3 {
    let red = texel >> 21;
    let (green, blue) = (texel >> 10 & 0x7ff, texel & 0x3ff);
    dvec3(f64::from(red) / 2047.0, f64::from(green) / 2047.0, f64::from(blue) / 1023.0)
}
