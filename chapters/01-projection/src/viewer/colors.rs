//! False colours, for the views that show numbers.

use ch00_canvas::Color;
use ch00_canvas::color::rgb;

/// The overdraw view's colour for a pixel that was shaded this many times.
pub fn heat(times: u32) -> Color {
    const SCALE: [Color; 9] =
        [0x0c0e16, 0x2b5c9e, 0x3fb58a, 0xf2dc5d, 0xf59542, 0xe0443e, 0xee7fa0, 0xf8c0d8, 0xffffff];
    SCALE[(times as usize).min(SCALE.len() - 1)]
}

/// A pale colour that is always the same for a number, and unlike that of the next.
pub fn tint(number: u32) -> Color {
    let [red, green, blue, _] = number.wrapping_add(1).wrapping_mul(0x9e37_79b1).to_be_bytes();
    rgb(red / 2 + 100, green / 2 + 100, blue / 2 + 100)
}
