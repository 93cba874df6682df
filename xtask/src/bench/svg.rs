//! What every chart is made of. Its classes are those of the book's diagrams.

use crate::book::html::escape;

pub(super) fn text(class: &str, x: f64, y: f64, words: &str) -> String {
    format!("<text class=\"{class}\" x=\"{x:.1}\" y=\"{y:.1}\">{}</text>", escape(words))
}

/// A chart is drawn once for the book's column, and once for a phone. The page shows one of them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Width {
    Column = 720,
    Phone = 360,
}

pub(super) const WIDTHS: [Width; 2] = [Width::Column, Width::Phone];

/// `spoken` is for those who cannot see it.
pub(super) fn svg(spoken: &str, width: Width, height: f64, body: &str) -> String {
    let class = if width == Width::Phone { "diagram phone" } else { "diagram" };
    let start = format!("role=\"img\" aria-label=\"{}\"", escape(spoken.trim_end()));
    let size = format!("viewBox=\"0 0 {} {height}\"", width as u32);
    format!("<div class=\"{class}\"><svg {start} {size}>{body}</svg></div>")
}

/// A method has one colour in every chart, tuned or not.
pub(super) fn color_of(method: &str) -> &'static str {
    match method.trim_start_matches("tuned ") {
        "z-buffer" => "purple",
        "deferred z-buffer" => "blue",
        "S-buffer" => "green",
        "BSP" => "orange",
        "painter" => "red",
        _ => "muted",
    }
}
