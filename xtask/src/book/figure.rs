//! The HTML of figures, which demos draw, and of diagrams, which are SVG files.

use super::html::{command, escape};
use super::site::read;
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// The width of the text, and the gap between two figures, as in `theme/book.css`.
const COLUMN: usize = 720;
const GAP: usize = 16;

pub(super) struct Caption {
    pub(super) html: String,
    /// The same words for a screen reader.
    pub(super) plain: String,
}

/// A demo's command line.
pub(super) struct Demo {
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
    /// The arguments as the page spells them, quotes included.
    typed: String,
}

impl Demo {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let (program, typed) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        ensure!(!program.is_empty(), "the directive names no program");
        let arguments = shlex::split(typed).context("a quotation mark is not closed")?;
        Ok(Self { program: program.into(), arguments, typed: typed.trim().replace('\n', " ") })
    }

    fn command(&self) -> String {
        let separator = if self.typed.is_empty() { "" } else { " -- " };
        format!("cargo run -p {}{separator}{}", self.program, self.typed)
    }
}

pub(super) struct Figure {
    pub(super) demo: Demo,
    pub(super) url: String,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) caption: Caption,
}

/// Figures side by side: at least two to a line, and more if they fit without shrinking.
pub(super) fn row(figures: &[Figure]) -> String {
    let widest = figures.iter().map(|figure| figure.width).max().unwrap_or(0);
    let columns = ((COLUMN + GAP) / (widest + GAP)).max(2).min(figures.len().max(1));
    let room = (COLUMN + GAP) / columns - GAP;
    let figures: String = figures.iter().map(|figure| figure.to_html(room)).collect();
    format!("<div class=\"figures\" style=\"--columns: {columns}\">{figures}</div>")
}

impl Figure {
    /// The element carries its command line, which is all that it takes to draw it again.
    fn to_html(&self, room: usize) -> String {
        let (scale, fit) = match (room / self.width).min(COLUMN / self.height) {
            0 if self.width > room => (1, "shrunk"),
            0 | 1 => (1, "actual"),
            scale => (scale, "enlarged"),
        };
        format!(
            "<figure class=\"demo\" data-program=\"{}\" data-arguments=\"{}\">\
             <img class=\"{fit}\" src=\"{}\" width=\"{}\" height=\"{}\" alt=\"{}\">\
             <figcaption>{}{}</figcaption></figure>",
            escape(&self.demo.program),
            escape(&serde_json::json!(self.demo.arguments).to_string()),
            escape(&self.url),
            self.width * scale,
            self.height * scale,
            escape(&self.caption.plain),
            self.caption.html,
            command(&self.demo.command()),
        )
    }
}

/// The SVG goes into the page itself, where the theme's classes reach it.
pub(super) fn diagram(root: &Path, name: &str, caption: &Caption) -> Result<String> {
    let path = format!("book/src/diagrams/{name}.svg");
    let file = read(root, &path)?;
    let svg = file.split_once("<svg").filter(|(_, svg)| svg.trim_end().ends_with("</svg>"));
    let (_, svg) = svg.with_context(|| format!("{path} is not an <svg> element"))?;
    Ok(format!(
        "<figure><div class=\"diagram\"><svg role=\"img\" aria-label=\"{}\"{svg}</div>\
         <figcaption>{}</figcaption></figure>",
        escape(&caption.plain),
        caption.html,
    ))
}
