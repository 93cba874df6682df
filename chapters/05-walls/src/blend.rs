//! Texels that let some of the background through.

use ch00_canvas::Color;
use ch03_zbuffer::Texel;

// ANCHOR: over
/// The colour seen when `texel` lies over `under`: a mix of the two, weighted by its alpha.
#[inline]
pub fn over(texel: Texel, under: Color) -> Color {
    match texel >> 24 {
        0 => under,
        255 => texel & 0xff_ffff,
        alpha => {
            let channel = |shift: u32| {
                let (front, back) = ((texel >> shift) & 0xff, (under >> shift) & 0xff);
                ((front * alpha + back * (255 - alpha) + 127) / 255) << shift
            };
            channel(16) | channel(8) | channel(0)
        }
    }
}
// ANCHOR_END: over
