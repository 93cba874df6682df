//! Finds the parts of a page that are not plain Markdown: directives and formulas.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use std::ops::Range;

pub(super) enum Piece<'a> {
    Directive(Directive<'a>),
    Formula { latex: String, display: bool },
    Mistake(&'static str),
}

/// `{{#name arguments | caption}}`
#[derive(Clone, Copy)]
pub(super) struct Directive<'a> {
    pub(super) name: &'a str,
    pub(super) arguments: &'a str,
    pub(super) caption: Option<&'a str>,
}

/// The pieces of `text`, in order. Those inside another are left for when that one is expanded.
pub(super) fn pieces(text: &str) -> Vec<(Range<usize>, Piece<'_>)> {
    let (mut pieces, mut code) = (Vec::new(), Vec::new());
    let options = Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES;
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        let formula = |latex: &str, display| Piece::Formula { latex: latex.to_owned(), display };
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if is_rust(&info) => {
                let advice = "a ```rust fence is not compiled: use {{#listing PATH:ANCHOR}}";
                pieces.push((range, Piece::Mistake(advice)));
            }
            Event::Start(Tag::CodeBlock(_)) | Event::Code(_) => code.push(range),
            Event::InlineMath(latex) => pieces.push((range, formula(&latex, false))),
            Event::DisplayMath(latex) => pieces.push((range, formula(&latex, true))),
            Event::Text(_) => pieces.extend(stray_dollar(text, range)),
            _ => {}
        }
    }
    pieces.extend(text.match_indices("{{#").map(|(start, _)| at(text, start)));
    pieces.retain(|(range, _)| !code.iter().any(|code| code.contains(&range.start)));

    pieces.sort_by_key(|(range, _)| range.start);
    let mut done = 0;
    pieces.retain(|(range, _)| {
        let outermost = range.start >= done;
        done = if outermost { range.end } else { done };
        outermost
    });
    pieces
}

fn is_rust(info: &str) -> bool {
    let language = info.split([',', ' ']).next().unwrap_or_default();
    ["rust", "rs"].iter().any(|name| language.eq_ignore_ascii_case(name))
}

/// A `$` in plain text is what is left of a formula that Markdown did not take for one.
fn stray_dollar(text: &str, range: Range<usize>) -> Option<(Range<usize>, Piece<'static>)> {
    let mut dollars = text[range.clone()].match_indices('$').map(|(at, _)| range.start + at);
    let at = dollars.find(|&at| !text[..at].ends_with('\\'))?;
    let advice = "bad formula: this $ has no partner. Look for an unclosed brace, a space just \
                  inside the $, or a line that starts like a list; a dollar sign is \\$";
    Some((at..at + 1, Piece::Mistake(advice)))
}

/// The directive whose `{{#` is at `start`.
pub(super) fn at(text: &str, start: usize) -> (Range<usize>, Piece<'_>) {
    let paragraph = text[start..].split("\n\n").next().unwrap_or_default();
    let Some(body) = balanced(paragraph).and_then(|whole| whole[3..].strip_suffix("}}")) else {
        return (start..start + 3, Piece::Mistake("this directive has no closing }}"));
    };
    let (head, caption) = body.split_once('|').map_or((body, None), |(h, c)| (h, Some(c.trim())));
    let (name, arguments) = head.split_once(char::is_whitespace).unwrap_or((head, ""));
    let directive = Directive { name, arguments: arguments.trim(), caption };
    (start..start + body.len() + "{{#}}".len(), Piece::Directive(directive))
}

/// Up to the brace that closes the first. Counting them lets a caption hold `\frac{1}{\blue{z}}`.
fn balanced(text: &str) -> Option<&str> {
    let mut depth = 0;
    for (at, brace) in text.match_indices(['{', '}']) {
        if !text[..at].ends_with('\\') {
            depth += if brace == "{" { 1 } else { -1 };
        }
        if depth == 0 {
            return Some(&text[..=at]);
        }
    }
    None
}
