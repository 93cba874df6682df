//! `cargo xtask book`.
//!
//! A build copies `book/src` to a scratch folder, expanding the directives and formulas of each
//! page on the way; has mdBook render the copy; checks the links of the result; and only then copies
//! it to `target/book`.

mod addresses;
mod controls;
mod directive;
mod exercise;
mod figure;
mod formula;
pub(crate) mod html;
mod links;
mod listing;
mod page;
mod painter;
mod problem;
mod server;
mod site;
#[cfg(test)]
mod tests;
mod wasm;

pub(crate) use site::folder;

use crate::bench::{Runs, Suite};
use crate::watch::Watcher;
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use painter::{Answer, Job};
use problem::Problem;
use server::Server;
use site::{Paint, Site};
use std::path::Path;
use wasm::Toolchain;

const AWAITING_STILLS: &str = "Read on. The chapters are being compiled, and in a minute or two \
                               their pictures will appear by themselves.";
const AWAITING_MODULES: &str = "The pictures are still. They are being compiled for your browser, \
                                and in a minute or two will come to life by themselves.";

/// What a problem in a page does to the build.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Strictness {
    /// It fails, and the last site stays as it was.
    Strict,
    /// It warns, and shows the problem as a box in the page.
    Lenient,
}

/// Leaves a static site in `target/book`. Its figures are live if a toolchain for that can be had.
pub(crate) fn build(workspace: &Workspace, strictness: Strictness) -> Result<()> {
    build_with(workspace, strictness, Toolchain::find(workspace).as_ref())
}

/// The same, but it fails rather than leave the figures still.
pub(crate) fn build_live(workspace: &Workspace) -> Result<()> {
    let toolchain =
        Toolchain::find(workspace).with_context(|| format!("first run `{}`", wasm::ADVICE))?;
    build_with(workspace, Strictness::Strict, Some(&toolchain))
}

fn build_with(
    workspace: &Workspace,
    strictness: Strictness,
    toolchain: Option<&Toolchain>,
) -> Result<()> {
    let wasm = match toolchain.map(|toolchain| toolchain.build(workspace)).transpose() {
        Err(error) if strictness == Strictness::Lenient => {
            eprintln!("warning: the figures will be still pictures: {error:#}");
            None
        }
        wasm => wasm?,
    };
    let paint = &|jobs: &[Job]| painter::paint(workspace, jobs, strictness);
    for problem in publish(workspace, strictness, wasm.as_deref(), paint)? {
        eprintln!("warning: {problem}");
    }
    eprintln!("The book is in {}", folder(workspace).display());
    if toolchain.is_none() {
        eprintln!("Its figures are still pictures. To bring them to life, run `{}`", wasm::ADVICE);
    }
    Ok(())
}

fn publish(
    workspace: &Workspace,
    strictness: Strictness,
    wasm: Option<&Path>,
    paint: &Paint,
) -> Result<Vec<Problem>> {
    let maths = &workspace.package_folder("pulldown-latex")?;
    Site { workspace, strictness, maths, wasm, paint }.build()
}

/// Serves the text as soon as there is any, then the stills, then the live figures. After that it
/// rebuilds on every change, until the reader interrupts it.
pub(crate) fn serve(workspace: &Workspace, port: u16) -> Result<()> {
    let sources = ["book", "chapters"].map(|folder| workspace.root.join(folder));
    let runs = Suite::ALL.map(|suite| Runs::readers_file(workspace, suite));
    let mut watcher = Watcher::new(sources.into_iter().chain(runs).collect());
    // The last build's site is more to read than the bare text, until this one is done.
    let is_first = !folder(workspace).join("live/figure.js").exists();
    if is_first {
        publish(workspace, Strictness::Lenient, None, &|jobs| {
            Ok(vec![Answer::Pending; jobs.len()])
        })?;
    }
    let server = Server::start(folder(workspace), port)?;
    server.reload_pages(is_first.then_some(AWAITING_STILLS));
    let url = format!("http://{}/", server.address());
    eprintln!("Serving the book at {url} (Ctrl+C stops). Read on while the rest is built.");
    // Some openers return only when the browser closes.
    std::thread::spawn(move || {
        if open::that(&url).is_err() {
            eprintln!("No browser opened: go to {url} yourself.");
        }
    });
    if is_first {
        let paint = &|jobs: &[Job]| painter::paint(workspace, jobs, Strictness::Lenient);
        publish(workspace, Strictness::Lenient, None, paint)?;
        server.reload_pages(Some(AWAITING_MODULES));
    }

    let toolchain = Toolchain::find(workspace);
    let build = || build_with(workspace, Strictness::Lenient, toolchain.as_ref());
    build()?;
    server.reload_pages(None);
    loop {
        eprintln!("{} changed", watcher.wait().display());
        match build() {
            Ok(()) => server.reload_pages(None),
            Err(error) => eprintln!("error: {error:#}\nStill serving the last build."),
        }
    }
}
