//! `cargo xtask book`.
//!
//! A build copies `book/src` to a scratch folder, expanding the directives and formulas of each
//! page on the way; has mdBook render the copy; checks the links of the result; and only then puts
//! it in the place of `target/book`.

mod directive;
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
mod watch;

use crate::workspace::Workspace;
use anyhow::Result;
use server::Server;
use site::Site;
use watch::Watcher;

/// What a problem in a page does to the build.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Strictness {
    /// It fails, and the last site stays as it was.
    Strict,
    /// It warns, and shows the problem as a box in the page.
    Lenient,
}

/// Leaves a static site in `target/book`.
pub(crate) fn build(workspace: &Workspace, strictness: Strictness) -> Result<()> {
    let site = Site {
        workspace,
        strictness,
        maths: &workspace.package_folder("pulldown-latex")?,
        paint: &|jobs| painter::paint(workspace, jobs, strictness),
    };
    for problem in site.build()? {
        eprintln!("warning: {problem}");
    }
    eprintln!("The book is in {}", site::folder(workspace).display());
    Ok(())
}

/// Builds, serves and rebuilds, until the reader interrupts it.
pub(crate) fn serve(workspace: &Workspace, port: u16) -> Result<()> {
    let mut watcher = Watcher::new(vec![
        workspace.root.join("book"),
        workspace.root.join("chapters"),
        crate::bench::Runs::readers_file(workspace),
    ]);
    build(workspace, Strictness::Lenient)?;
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
        match build(workspace, Strictness::Lenient) {
            Ok(()) => server.reload_pages(),
            Err(error) => eprintln!("error: {error:#}\nStill serving the last build."),
        }
    }
}
