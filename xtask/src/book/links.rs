//! Checks that every link in the built site leads somewhere, and that nothing loads from elsewhere.

use super::addresses::{Document, Link, style_links};
use super::problem::{Problem, line_at};
use super::site::{Pages, read};
use anyhow::{Result, bail, ensure};
use percent_encoding::percent_decode_str;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// Finds the problems, and puts a box for each at the top of its page.
pub(super) fn check(site: &Path, pages: &Pages) -> Result<Vec<Problem>> {
    let mut checker = Checker { site, ids: HashMap::new() };
    let mut problems = Vec::new();
    for (page, markdown) in pages {
        let file = format!("{}.html", page.trim_end_matches(".md"));
        let html = read(site, &file)?;
        let mut boxes = String::new();
        // mdBook writes each image twice, to let the reader zoom it.
        for link in BTreeSet::from_iter(Document::parse(&html).links) {
            if let Err(cause) = checker.follow(&file, &link) {
                let problem = Problem::in_page(page, source_line(markdown, &link.url), cause);
                boxes += &problem.to_html();
                problems.push(problem);
            }
        }
        fs::write(site.join(&file), html.replacen("<main>", &format!("<main>{boxes}"), 1))?;
    }
    for entry in WalkDir::new(site) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "css") {
            let file = path.strip_prefix(site)?.to_string_lossy().replace('\\', "/");
            let css = read(site, &file)?;
            for (offset, link) in style_links(&css) {
                if let Err(cause) = checker.follow(&file, &link) {
                    let (line, cause) = (line_at(&css, offset), cause.to_string());
                    problems.push(Problem { file: file.clone(), line, cause });
                }
            }
        }
    }
    Ok(problems)
}

/// The line that spells out this address, or else the first: it came from a diagram or the theme.
fn source_line(markdown: &str, url: &str) -> usize {
    let url = percent_decode_str(url).decode_utf8_lossy();
    let spellings = [url.replacen(".html", ".md", 1), url.into_owned()];
    let find = |(before, after)| {
        spellings.iter().find_map(|url| markdown.find(&format!("{before}{url}{after}")))
    };
    let offset = [("(", ")"), ("\"", "\""), ("", "")].into_iter().find_map(find);
    offset.map_or(1, |offset| line_at(markdown, offset))
}

struct Checker<'a> {
    site: &'a Path,
    /// The ids in each page that a link has led to.
    ids: HashMap<String, HashSet<String>>,
}

impl Checker<'_> {
    fn follow(&mut self, from: &str, Link { url, loads }: &Link) -> Result<()> {
        let has_scheme = url.split(['/', '?', '#']).next().is_some_and(|head| head.contains(':'));
        if has_scheme || url.starts_with("//") {
            ensure!(!loads || url.starts_with("data:"), "`{url}` loads from another host");
            return Ok(());
        }
        ensure!(!url.starts_with('/'), "`{url}` is absolute, and would break under a sub-path");
        let (path, fragment) = url.split_once('#').unwrap_or((url, ""));
        let path = path.split('?').next().unwrap_or_default();
        let file = resolve(from, &percent_decode_str(path).decode_utf8_lossy());
        let Some(file) = file.filter(|file| self.site.join(file).is_file()) else {
            bail!("dead link: `{url}` is not a file of the book");
        };
        if !fragment.is_empty() && file.ends_with(".html") {
            if !self.ids.contains_key(&file) {
                self.ids.insert(file.clone(), Document::parse(&read(self.site, &file)?).ids);
            }
            let id = percent_decode_str(fragment).decode_utf8_lossy();
            ensure!(self.ids[&file].contains(&*id), "dead link: {file} has no `#{id}`");
        }
        Ok(())
    }
}

/// Where `path` leads from the file `from`, unless that is outside the site.
fn resolve(from: &str, path: &str) -> Option<String> {
    let mut parts: Vec<&str> = from.split('/').collect();
    if !path.is_empty() {
        parts.pop();
    }
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
