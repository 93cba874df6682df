//! Colours, packed the way a window wants them.

// ANCHOR: color
/// Red, green and blue, a byte each: `0xRRGGBB`.
pub type Color = u32;

/// Packs three channels into a colour.
#[inline]
pub const fn rgb(red: u8, green: u8, blue: u8) -> Color {
    u32::from_be_bytes([0, red, green, blue])
}

/// Takes a colour apart into red, green and blue.
#[inline]
pub const fn channels(color: Color) -> [u8; 3] {
    let [_, red, green, blue] = color.to_be_bytes();
    [red, green, blue]
}
// ANCHOR_END: color

// ANCHOR: mix
/// The colour that lies the fraction `t` of the way from `from` to `to`.
#[inline]
pub fn mix(from: Color, to: Color, t: f64) -> Color {
    let (from, to) = (channels(from), channels(to));
    let channel = |i: usize| {
        let (a, b) = (f64::from(from[i]), f64::from(to[i]));
        (a + (b - a) * t + 0.5) as u8
    };
    rgb(channel(0), channel(1), channel(2))
}
// ANCHOR_END: mix
