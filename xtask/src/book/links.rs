//! Checks that every link in the built site leads somewhere, and that nothing loads from elsewhere.

use super::problem::{Problem, line_at};
use super::site::{Pages, read};
use anyhow::{Result, bail, ensure};
use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{BufferQueue, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer};
use percent_encoding::percent_decode_str;
use regex::Regex;
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;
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

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    url: String,
    /// The browser fetches it unasked, as it does an image.
    loads: bool,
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

/// What a style sheet loads, each with its offset.
fn style_links(css: &str) -> Vec<(usize, Link)> {
    static URL: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"@namespace[^;]*|(?:url\(\s*["']?|@import\s*["'])([^"')\s]+)"#;
        Regex::new(pattern).expect("it is valid")
    });
    let urls = URL.captures_iter(css).filter_map(|found| found.get(1));
    urls.map(|url| (url.start(), Link { url: url.as_str().to_owned(), loads: true })).collect()
}

#[derive(Default)]
struct Document {
    ids: HashSet<String>,
    links: Vec<Link>,
    /// The text of its `style` elements and attributes.
    css: String,
    in_style: bool,
}

impl Document {
    fn parse(html: &str) -> Self {
        let input = BufferQueue::default();
        input.push_back(html.into());
        let tokenizer = Tokenizer::new(Reader::default(), Default::default());
        let _ = tokenizer.feed(&input);
        let mut document = tokenizer.sink.0.take();
        document.links.extend(style_links(&document.css).into_iter().map(|(_, link)| link));
        document
    }

    fn note(&mut self, element: &str, attribute: &str, value: &str) {
        let link = |url: &str| Link { url: url.trim().to_owned(), loads: element != "a" };
        match attribute {
            "id" => _ = self.ids.insert(value.to_owned()),
            "style" => self.css += value,
            "href" | "xlink:href" | "src" | "poster" | "data" => self.links.push(link(value)),
            "srcset" => {
                let urls = value.split(',').filter_map(|choice| choice.split_whitespace().next());
                self.links.extend(urls.map(link));
            }
            _ => {}
        }
    }
}

#[derive(Default)]
struct Reader(RefCell<Document>);

impl TokenSink for Reader {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let mut document = self.0.borrow_mut();
        match token {
            Token::CharacterTokens(text) if document.in_style => document.css += &text,
            Token::TagToken(tag) => {
                let opens = |name: &str| tag.kind == TagKind::StartTag && &*tag.name == name;
                document.in_style = opens("style");
                for attribute in &tag.attrs {
                    document.note(&tag.name, &attribute.name.local, &attribute.value);
                }
                if opens("script") {
                    return TokenSinkResult::RawData(RawKind::ScriptData);
                }
            }
            _ => {}
        }
        TokenSinkResult::Continue
    }
}
