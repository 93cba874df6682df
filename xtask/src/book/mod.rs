//! `cargo xtask book`.
//!
//! A build copies `book/src` to a scratch folder, expanding the directives and formulas of each
//! page on the way; has mdBook render the copy; checks the links of the result; and only then puts
//! it in the place of `target/book`.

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

use crate::watch::Watcher;
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use server::Server;
use site::Site;
use std::path::PathBuf;
use wasm::Toolchain;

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

/// The same, but it fails rather than leave the figures still. Returns the site's folder.
pub(crate) fn build_live(workspace: &Workspace) -> Result<PathBuf> {
    let toolchain =
        Toolchain::find(workspace).with_context(|| format!("first run `{}`", wasm::ADVICE))?;
    build_with(workspace, Strictness::Strict, Some(&toolchain))?;
    Ok(site::folder(workspace))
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
    let site = Site {
        workspace,
        strictness,
        maths: &workspace.package_folder("pulldown-latex")?,
        wasm: wasm.as_deref(),
        paint: &|jobs| painter::paint(workspace, jobs, strictness),
    };
    for problem in site.build()? {
        eprintln!("warning: {problem}");
    }
    eprintln!("The book is in {}", site::folder(workspace).display());
    if toolchain.is_none() {
        eprintln!("Its figures are still pictures. To bring them to life, run `{}`", wasm::ADVICE);
    }
    Ok(())
}

/// Builds, serves and rebuilds, until the reader interrupts it.
pub(crate) fn serve(workspace: &Workspace, port: u16) -> Result<()> {
    let mut watcher = Watcher::new(vec![
        workspace.root.join("book"),
        workspace.root.join("chapters"),
        crate::bench::Runs::readers_file(workspace),
    ]);
    let toolchain = Toolchain::find(workspace);
    let build = || build_with(workspace, Strictness::Lenient, toolchain.as_ref());
    build()?;
    let server = Server::start(site::folder(workspace), port)?;
    let url = format!("http://{}/", server.address());
    eprintln!("Serving it at {url} (Ctrl+C stops)");
    // Some openers return only when the browser closes.
    std::thread::spawn(move || {
        if open::that(&url).is_err() {
            eprintln!("No browser opened: go to {url} yourself.");
        }
    });
    loop {
        eprintln!("{} changed", watcher.wait().display());
        match build() {
            Ok(()) => server.reload_pages(),
            Err(error) => eprintln!("error: {error:#}\nStill serving the last build."),
        }
    }
}
