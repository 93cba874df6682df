//! One build, from `book/` to `target/book`.

use super::page::Page;
use super::painter::{Answer, Job};
use super::problem::{Problem, line_at};
use super::{Strictness, formula, links};
use crate::workspace::Workspace;
use anyhow::{Context, Result, bail};
use mdbook_driver::MDBook;
use mdbook_driver::config::Config;
use pulldown_cmark::{Event, Parser, Tag};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Answers a batch of jobs, in order.
pub(super) type Paint<'a> = dyn Fn(&[Job]) -> Result<Vec<Answer>> + 'a;

pub(super) struct Site<'a> {
    pub(super) workspace: &'a Workspace,
    pub(super) strictness: Strictness,
    /// The package that holds the maths fonts.
    pub(super) maths: &'a Path,
    /// The folder that holds the chapters as WebAssembly, if they could be built so.
    pub(super) wasm: Option<&'a Path>,
    pub(super) paint: &'a Paint<'a>,
}

/// Each page's Markdown, by its path in `book/src`.
pub(super) type Pages = BTreeMap<String, String>;

pub(crate) fn folder(workspace: &Workspace) -> PathBuf {
    workspace.target.join("book")
}

impl Site<'_> {
    /// Returns the problems that a lenient build let pass.
    pub(super) fn build(&self) -> Result<Vec<Problem>> {
        let _lock = self.lock()?;
        let scratch = self.workspace.target.join("book-scratch");
        if scratch.exists() {
            fs::remove_dir_all(&scratch)?;
        }
        let (copy, site) = (scratch.join("src"), scratch.join("site"));
        fs::create_dir_all(copy.join("figures"))?;
        self.copy_sources(&copy)?;

        let mut problems = Vec::new();
        let pages = self.read_pages(&mut problems)?;
        let answers = self.answer_jobs(&pages, &copy)?;
        let mut ask = |job| answers[&job].clone();
        for (name, text) in self.expand(&pages, &copy, &mut ask, &mut problems) {
            write(&copy.join(name), text)?;
        }
        eprintln!("Rendering {} pages and checking their links", pages.len());
        self.render(&copy, &site)?;
        problems.extend(links::check(&site, &pages)?);

        problems.sort();
        if self.strictness == Strictness::Strict && !problems.is_empty() {
            let list: Vec<_> = problems.iter().map(Problem::to_string).collect();
            bail!("the book has problems (--lenient builds it anyway):\n{}", list.join("\n"));
        }
        mirror(&site, &folder(self.workspace))?;
        fs::remove_dir_all(scratch)?;
        Ok(problems)
    }

    /// Builds take turns, as they share the scratch folder. Closing the file ends the turn.
    fn lock(&self) -> Result<File> {
        fs::create_dir_all(&self.workspace.target)?;
        let file = File::create(self.workspace.target.join("book.lock"))?;
        if file.try_lock().is_err() {
            eprintln!("Waiting for another build of the book");
            file.lock()?;
        }
        Ok(file)
    }

    fn copy_sources(&self, copy: &Path) -> Result<()> {
        copy_folder(&self.workspace.root.join("book/src"), copy)?;
        match self.wasm {
            Some(wasm) => {
                copy_folder(&self.workspace.root.join("book/figures/page"), &copy.join("live"))?;
                copy_folder(wasm, &copy.join("live"))?;
            }
            // Every page asks for this script.
            None => write(&copy.join("live/page.js"), "")?,
        }
        formula::copy_fonts(self.maths, &copy.join("maths")).context("cannot copy the maths fonts")
    }

    /// A page that is missing gets one that says so.
    fn read_pages(&self, problems: &mut Vec<Problem>) -> Result<Pages> {
        let root = &self.workspace.root;
        let summary = read(root, "book/src/SUMMARY.md")?;
        let mut pages = Pages::new();
        for (event, range) in Parser::new(&summary).into_offset_iter() {
            let Event::Start(Tag::Link { dest_url: name, .. }) = event else { continue };
            let text = read(root, &format!("book/src/{name}")).unwrap_or_else(|cause| {
                let problem = Problem::in_page("SUMMARY.md", line_at(&summary, range.start), cause);
                let html = problem.to_html();
                problems.push(problem);
                html
            });
            pages.insert(name.trim_start_matches("./").to_owned(), text);
        }
        Ok(pages)
    }

    /// A dry run over the pages gathers what they ask of the demos, to be done in one batch.
    fn answer_jobs(&self, pages: &Pages, copy: &Path) -> Result<BTreeMap<Job, Answer>> {
        let mut jobs = BTreeSet::new();
        let mut note = |job| {
            jobs.insert(job);
            Answer::Failed(String::new())
        };
        self.expand(pages, copy, &mut note, &mut Vec::new());
        let jobs = Vec::from_iter(jobs);
        let answers = match (self.paint)(&jobs) {
            Err(error) if self.strictness == Strictness::Lenient => {
                vec![Answer::Failed(format!("{error:#}")); jobs.len()]
            }
            answers => answers?,
        };
        Ok(jobs.into_iter().zip(answers).collect())
    }

    fn expand(
        &self,
        pages: &Pages,
        copy: &Path,
        ask: &mut dyn FnMut(Job) -> Answer,
        problems: &mut Vec<Problem>,
    ) -> Pages {
        let workspace = self.workspace;
        let expand = |(name, text): (&String, &String)| {
            (name.clone(), Page { workspace, name, copy, ask, problems }.expand(text, 1))
        };
        pages.iter().map(expand).collect()
    }

    fn render(&self, copy: &Path, site: &Path) -> Result<()> {
        let book = self.workspace.root.join("book");
        let mut config = Config::from_disk(book.join("book.toml"))?;
        config.book.src = copy.to_owned();
        config.build.build_dir = site.to_owned();
        config.build.use_default_preprocessors = false;
        MDBook::load_with_config(book, config)?.build()
    }
}

/// Makes one folder like another, a file at a time. Windows would refuse to rename it while the
/// server has a file in it open.
fn mirror(from: &Path, to: &Path) -> Result<()> {
    copy_folder(from, to)?;
    for entry in WalkDir::new(to).contents_first(true) {
        let path = entry?.into_path();
        if !from.join(path.strip_prefix(to)?).exists() {
            if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }?;
        }
    }
    Ok(())
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from) {
        let path = entry?.into_path();
        if path.is_file() {
            write(&to.join(path.strip_prefix(from)?), fs::read(&path)?)?;
        }
    }
    Ok(())
}

/// A text file of the workspace, with Unix line ends. The error names it.
pub(super) fn read(root: &Path, path: &str) -> Result<String> {
    let text =
        fs::read_to_string(root.join(path)).with_context(|| format!("cannot read {path}"))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

pub(super) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}
