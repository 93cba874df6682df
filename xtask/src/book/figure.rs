//! The HTML of figures, which demos draw, and of diagrams, which are SVG files.

use super::html::{command, enlargeable, escape};
use super::painter::{Status, Still};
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

/// A demo's command line, and the words in square brackets after it.
pub(super) struct Demo {
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
    /// The arguments as the page spells them, quotes included.
    typed: String,
    pub(super) controls: Vec<String>,
}

impl Demo {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let listed = text.strip_suffix(']').and_then(|text| text.rsplit_once('['));
        let (text, controls) = listed.unwrap_or((text, ""));
        let controls = controls.split_whitespace().map(Into::into).collect();
        let (program, typed) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        ensure!(!program.is_empty(), "the directive names no program");
        let arguments = shlex::split(typed).context("a quotation mark is not closed")?;
        Ok(Self {
            program: program.into(),
            arguments,
            typed: typed.trim().replace('\n', " "),
            controls,
        })
    }

    fn command(&self) -> String {
        let separator = if self.typed.is_empty() { "" } else { " -- " };
        format!("cargo run -p {}{separator}{}", self.program, self.typed)
    }
}

pub(super) struct Figure {
    pub(super) demo: Demo,
    pub(super) url: String,
    /// `None` until the chapters have been compiled.
    pub(super) still: Option<Still>,
    /// As HTML.
    pub(super) controls: String,
    pub(super) caption: Caption,
}

/// Figures side by side, two to a line.
pub(super) fn row(figures: &[Figure]) -> String {
    let columns = figures.len().clamp(1, 2);
    let room = (COLUMN + GAP) / columns - GAP;
    let figures: String = figures.iter().map(|figure| figure.to_html(room)).collect();
    format!("<div class=\"figures\" style=\"--columns: {columns}\">{figures}</div>")
}

impl Figure {
    /// The element carries its request, which is all that it takes to draw it again.
    fn to_html(&self, room: usize) -> String {
        let Some(still) = &self.still else { return self.placeholder() };
        let Status { width, height, .. } = still.status;
        let (scale, fit) = match (room / width).min(COLUMN / height) {
            0 if width > room => (1, "shrunk"),
            0 | 1 => (1, "actual"),
            scale => (scale, "enlarged"),
        };
        let mut screen = format!(
            "<div class=\"screen\">\
             <img class=\"{fit}\" src=\"{}\" width=\"{}\" height=\"{}\" alt=\"{}\">\
             <span class=\"mark\" hidden></span><span class=\"hint\" aria-hidden=\"true\">{}</span>\
             <span class=\"zoom\" aria-hidden=\"true\"><span>+</span><span>−</span></span>\
             <button value=\"reset\" hidden>Reset</button></div>",
            escape(&self.url),
            width * scale,
            height * scale,
            escape(&self.caption.plain),
            escape(&Self::hint(&still.status)),
        );
        let is_diagram = still.status.values.contains_key("hold");
        if is_diagram || self.demo.arguments.iter().any(|word| word == "--beside") {
            screen = enlargeable(&screen, false);
        }
        format!(
            "<figure class=\"demo\" data-request=\"{}\">{screen}{}\
             <p class=\"message\" role=\"alert\"></p><div class=\"saved\" role=\"status\"></div>\
             <div class=\"answer\" hidden>\
             <button value=\"close\" aria-label=\"close the answer\">×</button><p role=\"status\"></p>\
             <div tabindex=\"0\" role=\"group\" aria-label=\"what covers the pixel\"><table></table></div></div>\
             <figcaption>{}{}</figcaption></figure>",
            escape(&still.request.to_string()),
            self.controls,
            self.caption.html,
            command(&self.demo.command()),
        )
    }

    /// A box of about the picture's shape, so that the text moves little when that arrives.
    fn placeholder(&self) -> String {
        let size = self.demo.arguments.iter().skip_while(|word| *word != "--size").nth(1);
        format!(
            "<figure><div class=\"pending\" style=\"aspect-ratio: {}\">This picture is on its way.\
             </div><figcaption>{}</figcaption></figure>",
            escape(&size.map_or("16/9".into(), |size| size.replace('x', "/"))),
            self.caption.html,
        )
    }

    /// What the mouse and the keys do on the picture.
    fn hint(Status { keys, values, actions, .. }: &Status) -> String {
        let more = [("hold", "Space: next point"), ("ask", "Click, Enter: ask a pixel")];
        // In an editor, a click and Enter are the tool's.
        let is_editor = actions.iter().any(|(_, key)| key == "Enter");
        let more = more
            .iter()
            .filter(|(name, _)| values.contains_key(*name) && !is_editor && !keys.is_empty())
            .map(|(_, words)| *words);
        let all: Vec<_> = keys.split("   ").chain(more).filter(|words| !words.is_empty()).collect();
        all.join(" · ")
    }
}

/// The SVG goes into the page itself, where the theme's classes reach it.
pub(super) fn diagram(root: &Path, name: &str, caption: &Caption) -> Result<String> {
    let path = format!("book/src/diagrams/{name}.svg");
    let file = read(root, &path)?;
    let svg = file.split_once("<svg").filter(|(_, svg)| svg.trim_end().ends_with("</svg>"));
    let (_, svg) = svg.with_context(|| format!("{path} is not an <svg> element"))?;
    let label = escape(&caption.plain);
    let svg = format!("<div class=\"diagram\"><svg role=\"img\" aria-label=\"{label}\"{svg}</div>");
    Ok(format!(
        "<figure>{}<figcaption>{}</figcaption></figure>",
        enlargeable(&svg, true),
        caption.html
    ))
}
