//! What every chart is made of. Its classes are those of the book's diagrams.

use crate::book::html::escape;

pub(super) fn text(class: &str, x: f64, y: f64, words: &str) -> String {
    format!("<text class=\"{class}\" x=\"{x:.1}\" y=\"{y:.1}\">{}</text>", escape(words))
}

/// `spoken` is for those who cannot see it.
pub(super) fn svg(spoken: &str, height: f64, body: &str) -> String {
    let start = format!("role=\"img\" aria-label=\"{}\"", escape(spoken.trim_end()));
    format!("<div class=\"diagram\"><svg {start} viewBox=\"0 0 720 {height}\">{body}</svg></div>")
}
