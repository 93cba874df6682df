//! A first picture, made of nothing but horizontal runs of one colour.

use crate::Frame;
use crate::color::mix;

// ANCHOR: sunset
/// Draws a sun over the sea. The reflection sways as `seconds` pass.
pub fn sunset(frame: &mut Frame, seconds: f64) {
    let (width, height) = (frame.width() as f64, frame.height() as f64);
    let horizon = 0.62 * height;
    let radius = 0.26 * height;

    for line in 0..frame.height() {
        let y = line as f64 + 0.5;
        let (backdrop, half_width) = if y < horizon {
            let from_centre = y - (horizon - 0.45 * radius);
            let half_chord = (radius * radius - from_centre * from_centre).max(0.0).sqrt();
            (mix(0x27205a, 0xff8a5c, y / horizon), half_chord)
        } else {
            let out = (y - horizon) / (height - horizon);
            let ripple = ((14.0 * out.sqrt() + 0.4 * seconds) % 1.0 * 2.0 - 1.0).abs();
            (mix(0x8a4a72, 0x141c44, out), radius * (1.6 * ripple - 0.5) * (1.0 - 0.7 * out))
        };

        let row = frame.row_mut(line);
        row.fill(backdrop);
        let column = |x: f64| x.clamp(0.0, width).round() as usize;
        let half_width = half_width.max(0.0);
        let span = column(width / 2.0 - half_width)..column(width / 2.0 + half_width);
        row[span].fill(mix(0xfff3b0, 0xff9d5c, y / height));
    }
}
// ANCHOR_END: sunset
