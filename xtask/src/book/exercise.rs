//! `{{#exercise NAME}}` and `{{#milestone NAME}}`: an offer to try what the text has just explained.

use super::html::{code, command, escape};
use super::site::read;
use crate::exercise::list;
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// It shows the file as it is given, whatever the reader has made of theirs.
pub(super) fn offer(root: &Path, name: &str) -> Result<String> {
    let all = list::all(root)?;
    let exercise = list::named(&all, name)?;
    let [name, about, file] =
        [&exercise.name, &exercise.about, &exercise.file()].map(|it| escape(it));
    let (task, start) = (exercise.kind.task(), code("rust", exercise.start()?.trim_end()));
    let command = command(&format!("cargo xtask exercise {}", exercise.name));
    Ok(format!(
        "<aside class=\"exercise\" id=\"exercise-{name}\">\
         <p><strong><a href=\"exercises.html\">Exercise</a>: {task}.</strong> {about}</p>\
         <details><summary>{file}</summary>{start}</details>{command}</aside>"
    ))
}

/// `{{#exercises}}`: all of them, each with a link to its offer.
pub(super) fn table(root: &Path) -> Result<String> {
    let row = |exercise: &list::Exercise| {
        let [page, name, about] =
            [&exercise.chapter, &exercise.name, &exercise.about].map(|it| escape(it));
        format!(
            "<tr><td>{}</td><td><a href=\"{page}.html#exercise-{name}\"><code>{name}</code></a></td>\
             <td><strong>{}:</strong> {about}</td></tr>",
            page[..2].trim_start_matches('0'),
            exercise.kind.task()
        )
    };
    let rows = String::from_iter(list::all(root)?.iter().map(row));
    let head = "<thead><tr><th>Chapter</th><th>Name</th><th>Task</th></tr></thead>";
    Ok(format!(
        "<div class=\"table-wrapper exercises\"><table>{head}<tbody>{rows}</tbody></table></div>"
    ))
}

/// One milestone or several, each with the first sentence of its rules.
pub(super) fn milestones(root: &Path, names: &str) -> Result<String> {
    let page = read(root, "book/src/workshop.md")?;
    let mut items = String::new();
    for name in names.split_whitespace() {
        let mut rules = page.lines().skip_while(|line| line.strip_prefix("### ") != Some(name));
        ensure!(rules.next().is_some(), "workshop.md has no milestone `{name}`");
        let text = Vec::from_iter(rules).join(" ");
        let (first, _) = text.split_once(". ").context("its rules have no sentence")?;
        let [name, first] = [name, first.trim()].map(escape);
        items +=
            &format!("<p><a href=\"workshop.html#{name}\"><code>{name}</code></a>: {first}.</p>");
    }
    let last = names.split_whitespace().last().context("name a milestone")?;
    Ok(format!(
        "<aside class=\"exercise milestone\"><p><strong><a href=\"workshop.html\">Workshop</a>: \
         your own renderer can now go on.</strong></p>{items}{}</aside>",
        command(&format!("cargo xtask workshop check ../renderer --until {last}"))
    ))
}
