//! Finds the addresses and ids in a page or a style sheet.

use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{BufferQueue, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer};
use regex::Regex;
use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::LazyLock;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    pub(super) url: String,
    /// The browser fetches it unasked, as it does an image.
    pub(super) loads: bool,
}

/// What a style sheet loads, each with its offset.
pub(super) fn style_links(css: &str) -> Vec<(usize, Link)> {
    static URL: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"@namespace[^;]*|(?:url\(\s*["']?|@import\s*["'])([^"')\s]+)"#;
        Regex::new(pattern).expect("it is valid")
    });
    let urls = URL.captures_iter(css).filter_map(|found| found.get(1));
    urls.map(|url| (url.start(), Link { url: url.as_str().to_owned(), loads: true })).collect()
}

#[derive(Default)]
pub(super) struct Document {
    pub(super) ids: HashSet<String>,
    pub(super) links: Vec<Link>,
    /// The text of its `style` elements and attributes.
    css: String,
    in_style: bool,
}

impl Document {
    pub(super) fn parse(html: &str) -> Self {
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
