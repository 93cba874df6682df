//! Expands the directives and formulas of one page.

use super::directive::{Directive, Piece, pieces};
use super::figure::{self, Caption, Demo, Figure};
use super::painter::{Answer, Job};
use super::problem::{Problem, line_at};
use super::{controls, exercise, formula, html, listing};
use crate::bench;
use crate::workspace::Workspace;
use anyhow::{Context, Result, anyhow, bail, ensure};
use pulldown_cmark::{Event, Options, Parser};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::path::Path;

/// Stands for a number or a text that a demo has yet to give.
const PENDING: &str = "…";

pub(super) struct Page<'a> {
    pub(super) workspace: &'a Workspace,
    /// Its path in `book/src`.
    pub(super) name: &'a str,
    /// The copy of `book/src` that the pictures go into.
    pub(super) copy: &'a Path,
    pub(super) ask: &'a mut dyn FnMut(Job) -> Answer,
    pub(super) problems: &'a mut Vec<Problem>,
}

impl Page<'_> {
    /// Plain Markdown and HTML for `text`, which starts on line `first_line` of the page.
    pub(super) fn expand(&mut self, text: &str, first_line: usize) -> String {
        let (mut expanded, mut done, mut row) = (String::new(), 0, Vec::new());
        for (range, piece) in pieces(text) {
            let line = first_line + line_at(text, range.start) - 1;
            let between = &text[done..range.start];
            let is_figure = matches!(piece, Piece::Directive(Directive { name: "figure", .. }));
            let adjacent = between.trim().is_empty() && between.matches('\n').count() == 1;
            if !(is_figure && adjacent && !row.is_empty()) {
                expanded += &(finish(&mut row) + between);
            }
            let outcome = match piece {
                Piece::Mistake(cause) => Err(anyhow!(cause)),
                Piece::Formula { latex, display } => self.formula(&latex, display),
                Piece::Directive(directive) => match self.inline(directive) {
                    Some(outcome) => outcome,
                    None => self.block(directive, stands_alone(text, &range), line, &mut row),
                },
            };
            expanded += &outcome.unwrap_or_else(|cause| {
                let problem = Problem::in_page(self.name, line, cause);
                let html = problem.to_html();
                self.problems.push(problem);
                html
            });
            done = range.end;
        }
        expanded + &finish(&mut row) + &text[done..]
    }

    /// The text for a directive that may stand inside a sentence; `None` for any other.
    fn inline(&mut self, directive: Directive) -> Option<Result<String>> {
        let (word, rest) = directive.arguments.split_once(char::is_whitespace)?;
        match (directive.name, word, directive.caption) {
            ("counter", counter, None) => Some(self.counter(counter, rest.trim())),
            ("bench", _, None) => bench::number(self.workspace, directive.arguments),
            _ => None,
        }
    }

    /// A figure joins `row`, as the next line may hold its neighbour.
    fn block(
        &mut self,
        Directive { name, arguments, caption }: Directive,
        stands_alone: bool,
        line: usize,
        row: &mut Vec<Figure>,
    ) -> Result<String> {
        let root = &self.workspace.root;
        let known = [
            "figure",
            "diagram",
            "listing",
            "help",
            "bench",
            "counter",
            "exercise",
            "exercises",
            "milestone",
        ];
        ensure!(known.contains(&name), "unknown directive `{name}`; there are {known:?}");
        ensure!(name != "counter", "a counter needs a NAME and a command, and has no caption");
        ensure!(stands_alone, "this `{name}` must stand on a line of its own");
        let html = match (name, arguments, caption.filter(|caption| !caption.is_empty())) {
            ("figure", _, Some(caption)) => {
                let caption = self.caption(caption, line);
                row.push(self.figure(Demo::parse(arguments)?, caption)?);
                return Ok(String::new());
            }
            ("diagram", _, Some(text)) => {
                figure::diagram(root, arguments, &self.caption(text, line))?
            }
            ("figure" | "diagram", _, None) => bail!("a {name} needs a caption, after a |"),
            (_, _, Some(_)) => bail!("`{name}` takes no caption"),
            ("listing", ..) => listing::listing(root, arguments)?,
            ("exercise", ..) => exercise::offer(root, arguments)?,
            ("exercises", ..) => exercise::table(root)?,
            ("milestone", ..) => exercise::milestones(root, arguments)?,
            ("help", ..) => match (self.ask)(Job::Help { program: arguments.into() }) {
                Answer::Help(text) => html::code("text", text.trim_end()),
                Answer::Pending => html::code("text", PENDING),
                other => return Err(failure(other)),
            },
            _ => bench::figure(self.workspace, arguments)?,
        };
        Ok(html::block(&html))
    }

    fn figure(&mut self, demo: Demo, caption: Caption) -> Result<Figure> {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&demo.arguments);
        let file = format!("figures/{}-{hash:016x}.png", demo.program);
        let (program, arguments) = (demo.program.clone(), demo.arguments.clone());
        match (self.ask)(Job::Still { program, arguments, png: Some(self.copy.join(&file)) }) {
            Answer::Still(still) => {
                let url = "../".repeat(self.name.matches('/').count()) + &file;
                let controls = controls::to_html(&demo.controls, &still)?;
                Ok(Figure { demo, url, still: Some(*still), controls, caption })
            }
            Answer::Pending => Ok(Figure {
                demo,
                url: String::new(),
                still: None,
                controls: String::new(),
                caption,
            }),
            other => Err(failure(other)),
        }
    }

    fn counter(&mut self, name: &str, command: &str) -> Result<String> {
        let Demo { program, arguments, .. } = Demo::parse(command)?;
        let counters = match (self.ask)(Job::Still { program, arguments, png: None }) {
            Answer::Still(still) => still.status.counters,
            Answer::Pending => return Ok(PENDING.into()),
            other => return Err(failure(other)),
        };
        let unknown = || format!("no counter `{name}`; the demo has {:?}", counters.keys());
        Ok(html::with_commas(*counters.get(name).with_context(unknown)?))
    }

    fn formula(&mut self, latex: &str, display: bool) -> Result<String> {
        let mut latex = latex.to_owned();
        while let Some(start) = latex.find("{{#") {
            let (range, Piece::Directive(directive)) = super::directive::at(&latex, start) else {
                bail!("this directive has no closing }}}}");
            };
            let number = self.inline(directive).context("only a number can be in a formula")??;
            latex.replace_range(range, &format!("{{{}}}", number.replace(',', "{,}")));
        }
        formula::to_mathml(&latex, display)
    }

    fn caption(&mut self, markdown: &str, line: usize) -> Caption {
        let markdown = self.expand(markdown, line);
        let events = || Parser::new_ext(&markdown, Options::ENABLE_SMART_PUNCTUATION);
        let (mut html, mut plain) = (String::new(), String::new());
        pulldown_cmark::html::push_html(&mut html, events());
        for event in events() {
            match event {
                Event::Text(words) | Event::Code(words) => plain += &words,
                Event::SoftBreak => plain.push(' '),
                _ => {}
            }
        }
        Caption { html, plain }
    }
}

fn finish(row: &mut Vec<Figure>) -> String {
    let figures = std::mem::take(row);
    if figures.is_empty() { String::new() } else { html::block(&figure::row(&figures)) }
}

fn stands_alone(text: &str, range: &Range<usize>) -> bool {
    let before = text[..range.start].rsplit('\n').next();
    let after = text[range.end..].lines().next();
    [before, after].into_iter().flatten().all(|rest| rest.trim().is_empty())
}

fn failure(answer: Answer) -> anyhow::Error {
    match answer {
        Answer::Failed(cause) => anyhow!("the command failed: {}", cause.trim_end()),
        _ => anyhow!("book/figures answered another question"),
    }
}
