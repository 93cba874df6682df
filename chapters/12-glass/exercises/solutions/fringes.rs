//! Find the bug.
//!
//! A pixel lies between four `texels`, and takes these `shares` of them, which add up to 1. Each
//! texel is a colour, decoded, and an alpha, as the image file has them. This should give the layer
//! that the four make together.

use ch12_glass::Layer;
use glam::DVec3;

pub fn filtered(texels: [(DVec3, f64); 4], shares: [f64; 4]) -> Layer {
    let (mut light, mut alpha) = (DVec3::ZERO, 0.0);
    // ANSWER
    for ((color, opacity), share) in texels.into_iter().zip(shares) {
        light += color * opacity * share;
        alpha += opacity * share;
    }
    Layer { light, alpha }
    // END OF ANSWER
}
