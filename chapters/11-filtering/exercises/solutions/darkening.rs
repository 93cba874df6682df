//! Find the bug.
//!
//! Each texel of a mipmap's next level is made from four `texels` of a painted texture. From far
//! enough away, it should look just as those four do together.

use ch00_canvas::Color;
use ch10_light::Encoding;
use glam::DVec3;

pub fn mean(texels: [Color; 4]) -> Color {
    // ANSWER
    let sum: DVec3 = texels.iter().map(|&texel| Encoding::Srgb.decode(texel)).sum();
    Encoding::Srgb.encode(sum / 4.0)
    // END OF ANSWER
}
