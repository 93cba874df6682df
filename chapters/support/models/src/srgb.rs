//! A frame's colours are in sRGB. glTF and Blender give theirs as amounts of light.

use ch00_canvas::Color;
use ch00_canvas::color::rgb;
use glam::DVec3;

pub(crate) fn encode(light: f64) -> f64 {
    if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * libm::pow(light, 1.0 / 2.4) - 0.055 }
}

pub(crate) fn decode(value: f64) -> f64 {
    if value <= 0.040_45 { value / 12.92 } else { libm::pow((value + 0.055) / 1.055, 2.4) }
}

pub(crate) fn byte(value: f64) -> u8 {
    (value * 255.0 + 0.5) as u8
}

/// From three numbers that are in sRGB already.
pub(crate) fn packed(values: DVec3) -> Color {
    rgb(byte(values.x), byte(values.y), byte(values.z))
}

pub(crate) fn of_light(light: DVec3) -> Color {
    packed(light.map(encode))
}
