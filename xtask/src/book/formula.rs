//! LaTeX into MathML, which browsers typeset with no script.

use super::html::escape;
use anyhow::{Context, Result, anyhow};
use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, ParserError, RenderConfig, Storage, push_mathml};
use regex::{Captures, Regex};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

/// Each colour of the theme, with the fixed value that the converter writes for that name.
const COLORS: [(&str, &str); 5] = [
    ("blue", "rgb(0 0 255)"),
    ("orange", "rgb(255 165 0)"),
    ("green", "rgb(0 128 0)"),
    ("red", "rgb(255 0 0)"),
    ("purple", "rgb(128 0 128)"),
];

/// Browsers put space round these operators. TeX puts none in `1/z` or `1{,}024`.
const TIGHT: [(&str, &str); 2] =
    [("<mo>/</mo>", "<mi>/</mi>"), ("<mrow><mo>,</mo></mrow>", "<mn>,</mn>")];

pub(super) fn to_mathml(latex: &str, display: bool) -> Result<String> {
    let latex = COLORS.iter().fold(latex.to_owned(), |latex, (name, _)| {
        latex.replace(&format!("\\{name}{{"), &format!("\\textcolor{{{name}}}{{"))
    });
    let storage = Storage::new();
    let events = Parser::new(&latex, &storage).collect::<Result<Vec<_>, _>>();
    let events = events.map_err(|error| anyhow!("bad formula: {error}"))?;

    let display_mode = if display { DisplayMode::Block } else { DisplayMode::Inline };
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    let mut mathml = String::new();
    push_mathml(&mut mathml, events.into_iter().map(Ok::<_, ParserError>), config)
        .context("bad formula")?;
    for (name, value) in COLORS {
        mathml = mathml.replace(value, &format!("var(--{name})"));
    }
    for (spaced, tight) in TIGHT {
        mathml = mathml.replace(spaced, tight);
    }
    let mathml = hide_from_markdown(&mathml);
    Ok(if display { format!("<span class=\"formula\">{mathml}</span>") } else { mathml })
}

/// Between inline tags Markdown is still at work, and would take `*` for emphasis.
fn hide_from_markdown(mathml: &str) -> String {
    static PART: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?s)(</?m[^<>]*>|&#?\w+;)|.").expect("it is valid"));
    let hide = |part: &Captures| part.get(1).map_or(escape(&part[0]), |tag| tag.as_str().into());
    PART.replace_all(mathml, hide).into_owned()
}

/// Copies the converter's style sheet and fonts from its package. Without a maths font, which many
/// machines lack, brackets and roots do not stretch.
pub(super) fn copy_fonts(package: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.join("font"))?;
    fs::copy(package.join("styles.css"), to.join("styles.css"))?;
    for font in fs::read_dir(package.join("font"))? {
        let font = font?;
        fs::copy(font.path(), to.join("font").join(font.file_name()))?;
    }
    Ok(())
}
