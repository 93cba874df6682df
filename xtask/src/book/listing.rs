//! `{{#listing PATH:ANCHOR}}`: a piece of a source file, or without an anchor, all of it.

use super::html::{code, escape};
use super::site::read;
use anyhow::{Context, Result, ensure};
use std::path::Path;

pub(super) fn listing(root: &Path, arguments: &str) -> Result<String> {
    let (path, text) = match arguments.rsplit_once(':') {
        Some((path, anchor)) => {
            (path, excerpt(&read(root, path)?, anchor).with_context(|| path.to_owned())?)
        }
        None => {
            let file = read(root, arguments)?;
            let lines = file.trim_end().lines().filter(|line| marker(line).is_none());
            (arguments, Vec::from_iter(lines).join("\n"))
        }
    };
    let language = match path.rsplit('.').next() {
        Some("rs") => "rust",
        Some("vert" | "frag") => "c",
        Some("toml") => "toml",
        _ => "text",
    };
    let (path, code) = (escape(path), code(language, &text));
    Ok(format!("<figure class=\"listing\"><figcaption>{path}</figcaption>{code}</figure>"))
}

fn excerpt(source: &str, anchor: &str) -> Result<String> {
    let marks = |line: &str, kind| marker(line) == Some((kind, anchor));
    let starts = source.lines().filter(|line| marks(line, "ANCHOR")).count();
    ensure!(starts > 0, "there is no `ANCHOR: {anchor}`");
    ensure!(starts == 1, "`ANCHOR: {anchor}` is there {starts} times");
    let rest: Vec<_> = source.lines().skip_while(|line| !marks(line, "ANCHOR")).collect();
    let end = rest.iter().position(|line| marks(line, "ANCHOR_END"));
    let end = end.with_context(|| format!("there is no `ANCHOR_END: {anchor}` after its start"))?;

    let lines = rest[..end].iter().filter(|line| marker(line).is_none());
    let lines: Vec<_> = lines.map(|line| line.trim_end()).collect();
    let indent = |line: &&str| line.len() - line.trim_ascii_start().len();
    let shared = lines.iter().filter(|line| !line.is_empty()).map(indent).min();
    let shared = shared.with_context(|| format!("the anchor `{anchor}` is empty"))?;
    let lines: Vec<_> = lines.iter().map(|line| line.get(shared..).unwrap_or_default()).collect();
    Ok(lines.join("\n").trim_matches('\n').to_owned())
}

/// The two halves of a comment such as `// ANCHOR: name`.
fn marker(line: &str) -> Option<(&str, &str)> {
    let (kind, name) = line.trim().trim_start_matches(['/', '#']).split_once(':')?;
    matches!(kind.trim(), "ANCHOR" | "ANCHOR_END").then_some((kind.trim(), name.trim()))
}
