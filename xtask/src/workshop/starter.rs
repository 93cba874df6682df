//! `new`: the reader's crate.

use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

/// Of its package, and so of its program.
pub(super) const NAME: &str = "renderer";
const SOURCES: [&str; 6] = ["camera", "flags", "main", "render", "surface", "window"];
/// These are added to them, or take their place.
const SOLUTION: [&str; 4] = ["render", "render/shadow", "render/sunlit", "render/texture"];

/// Makes it in a folder that is new or empty.
pub(crate) fn create(workspace: &Workspace, folder: &Path, is_solved: bool) -> Result<()> {
    let shown = folder.display();
    let is_free = !folder.exists() || folder.read_dir().is_ok_and(|mut it| it.next().is_none());
    ensure!(is_free, "{shown} is there already, and is left as it is: name a new or empty folder");
    ensure!(
        !std::path::absolute(folder)?.starts_with(workspace.root.join("chapters")),
        "in {shown}, Cargo would take it for a part of the book: name a folder outside chapters/"
    );

    let read = |path: &str| fs::read_to_string(workspace.root.join(path));
    let template = |path: &str| read(&format!("chapters/support/workshop/{path}"));
    // A string of JSON's is also one of TOML's.
    let book = serde_json::to_string(&workspace.root)?;
    let mut files = vec![
        (
            "Cargo.toml".to_owned(),
            template("starter/manifest.toml")?.replace("\"BOOK", &book[..book.len() - 1]),
        ),
        // The same versions as the book's, which are downloaded already. Cargo drops the rest.
        ("Cargo.lock".to_owned(), read("Cargo.lock")?),
        (".gitignore".to_owned(), "/target\n".to_owned()),
    ];
    let ours: &[&str] = if is_solved { &SOLUTION } else { &[] };
    for name in SOURCES.iter().filter(|name| !ours.contains(name)).chain(ours) {
        let from = if ours.contains(name) { "solution" } else { "starter/src" };
        let source = template(&format!("{from}/{name}.rs"))?;
        let lines = source.split_inclusive('\n').filter(|line| !line.starts_with("// ANCHOR"));
        files.push((format!("src/{name}.rs"), lines.collect()));
    }

    let deepest = folder.join(if is_solved { "src/render" } else { "src" });
    fs::create_dir_all(deepest).with_context(|| format!("cannot make {shown}"))?;
    for (name, text) in files {
        let path = folder.join(name);
        File::create_new(&path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    say!(
        "Your function is `draw`, in {}. To see how far it has come:\n\n  \
         cargo xtask workshop check {} --watch",
        folder.join("src/render.rs").display(),
        shlex::try_quote(&shown.to_string())?
    );
    Ok(())
}
