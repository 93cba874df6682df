//! The shape of the workspace: light lessons, short programs, and one build for every command.

use crate::workspace::{Workspace, output};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use walkdir::WalkDir;

const CHAPTERS: [&str; 13] = [
    "01-projection",
    "02-fixed-math",
    "03-zbuffer",
    "04-sbuffer",
    "05-walls",
    "06-overlays",
    "07-bsp",
    "08-doom",
    "09-speed",
    "10-light",
    "11-filtering",
    "12-glass",
    "13-fast-shading",
];

/// Each package that Cargo would build, with its features: one set, or two if the host's differ.
fn tree(flags: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut cargo = Workspace::find().unwrap().cargo();
    cargo.args(["tree", "--quiet", "--prefix=none", "--format={p}|{f}"]).args(flags.split(' '));
    let mut packages = BTreeMap::<_, BTreeSet<_>>::new();
    for line in output(&mut cargo).unwrap().lines() {
        if let Some((package, features)) = line.trim_end_matches(" (*)").split_once('|') {
            packages.entry(package.into()).or_default().insert(features.into());
        }
    }
    packages
}

fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn lessons_need_no_window_and_no_command_line() {
    let all = tree("--package=ch* --no-default-features --edges=no-dev");
    let is_heavy =
        |name: &&String| ["minifb ", "clap ", "span-stage "].iter().any(|it| name.starts_with(it));
    assert!(all.keys().any(|name| name.starts_with("ch09-speed ")));
    assert_eq!(all.keys().find(is_heavy), None);

    let chapter_4 = tree("--package=ch04-sbuffer --no-default-features --edges=no-dev");
    assert!(chapter_4.len() <= 20, "{:#?}", chapter_4.keys());
}

#[test]
fn every_command_compiles_a_package_with_the_features_that_the_tests_do() {
    let tested = tree("--workspace");
    for command in [
        "xtask",
        "span-figures",
        "span-exercises",
        "span-workshop",
        "ch03-zbuffer",
        "ch06-overlays",
        "ch09-speed",
        "ch12-glass",
        "ch13-fast-shading",
    ] {
        for (package, features) in tree(&format!("--package={command} --edges=no-dev")) {
            assert!(
                features.is_subset(&tested[&package]),
                "{command} builds {package} with {features:?}, and `cargo test` with {:?}: ask for \
                 the difference in chapters/support/features",
                tested[&package]
            );
        }
    }
}

#[test]
fn each_chapter_ends_on_a_short_program_that_needs_what_the_manual_says() {
    let manual = read("book/src/reference/own-crate.md");
    let crates = regex::Regex::new(r"\b(ch0[1-9]|ch1[0-9]|span)[-_][a-z_-]+").unwrap();
    let named = |text: &str| {
        BTreeSet::from_iter(crates.find_iter(text).map(|it| it.as_str().replace('_', "-")))
    };
    for chapter in CHAPTERS {
        let file = format!("{}.rs", chapter[3..].replace('-', "_"));
        let path = format!("chapters/{chapter}/examples/{file}");
        let program = read(&path);
        let code =
            program.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("//"));
        assert!(code.count() <= 100, "{path} is too long");
        assert!(!program.contains("demo") && !program.contains("viewer"), "{path} borrows");

        let page = read(&format!("book/src/{chapter}.md"));
        let last = page.lines().rfind(|line| line.starts_with("{{#listing"));
        assert_eq!(last, Some(format!("{{{{#listing {path}}}}}").as_str()));
        let row = manual.lines().find(|line| line.starts_with(&format!("| `{file}`")));
        assert_eq!(named(row.unwrap()), named(&program), "{path}");
    }
}

#[test]
fn the_game_is_short() {
    assert!(read("chapters/support/game/examples/game.rs").lines().count() <= 200);
}

/// `test = false` saves linking a program with nothing in it, and must not hide a test.
#[test]
fn a_library_that_is_not_tested_holds_no_test() {
    let chapters = WalkDir::new(Workspace::find().unwrap().root.join("chapters"));
    let mut untested = 0;
    for manifest in chapters.max_depth(3).into_iter().flatten() {
        if manifest.file_name() != "Cargo.toml" {
            continue;
        }
        let table: toml::Table = fs::read_to_string(manifest.path()).unwrap().parse().unwrap();
        for (kind, mark) in [("test", "#[test]"), ("doctest", "```")] {
            if table.get("lib").and_then(|lib| lib.get(kind)) == Some(&false.into()) {
                untested += 1;
                for file in
                    WalkDir::new(manifest.path().with_file_name("src")).into_iter().flatten()
                {
                    let text = fs::read_to_string(file.path()).unwrap_or_default();
                    assert!(!text.contains(mark), "nothing runs {}", file.path().display());
                }
            }
        }
    }
    assert!(untested > 0);
}
