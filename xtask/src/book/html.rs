//! HTML that has still to pass through a Markdown parser.

/// Text that both HTML and Markdown leave as it is. The result is on one line.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if "&<>\"'\n\\`*_~[]|".contains(character) {
            escaped += &format!("&#{};", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// A block of HTML. To Markdown a blank line ends one, so it has none inside and one after.
pub(super) fn block(html: &str) -> String {
    html.trim().replace(['\r', '\n'], " ") + "\n"
}

/// A block of code, which the page colours as `language`.
pub(super) fn code(language: &str, text: &str) -> String {
    format!("<pre><code class=\"language-{language} noplayground\">{}</code></pre>", escape(text))
}

/// A command line. Each word has a `span`, or a browser would break `--flag` at a hyphen.
pub(super) fn command(text: &str) -> String {
    let words: Vec<_> =
        text.split(' ').map(|word| format!("<span>{}</span>", escape(word))).collect();
    format!("<pre><code class=\"language-text noplayground\">{}</code></pre>", words.join(" "))
}

pub(crate) fn with_commas(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", with_commas(count / 1000), count % 1000),
    }
}

/// Makes a drawing scroll sideways on a phone, where its labels would be too small to read.
pub(crate) fn enlargeable(html: &str, starts_large: bool) -> String {
    let checked = if starts_large { " checked" } else { "" };
    format!(
        "<div class=\"enlargeable\"><div>{html}</div><label><input type=\"checkbox\"{checked}>\
         larger, to swipe sideways</label></div>"
    )
}
