//! Draw it larger, and take the mean.

use ch00_canvas::Frame;
use ch10_light::Encoding;
use glam::DVec3;

// ANCHOR: shrink
/// Gives each pixel of `frame` the mean of a square of `large`, whose sides must be some whole
/// number of times as long.
pub fn shrink(large: &Frame, encoding: Encoding, frame: &mut Frame) {
    let n = large.width() / frame.width();
    for line in 0..frame.height() {
        for (x, pixel) in frame.row_mut(line).iter_mut().enumerate() {
            let rows = (line * n..(line + 1) * n).map(|y| &large.row(y)[x * n..(x + 1) * n]);
            let sum: DVec3 = rows.flatten().map(|&sample| encoding.decode(sample)).sum();
            *pixel = encoding.encode(sum / (n * n) as f64);
        }
    }
}
// ANCHOR_END: shrink
