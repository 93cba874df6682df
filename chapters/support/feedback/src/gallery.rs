//! The book's gallery of pitfalls, which is where their descriptions live.

const PAGES: [(&str, &str); 3] = [
    ("pitfalls", include_str!("../../../../book/src/pitfalls.md")),
    ("pitfalls-maps", include_str!("../../../../book/src/pitfalls-maps.md")),
    ("pitfalls-light", include_str!("../../../../book/src/pitfalls-light.md")),
];

/// What the gallery says under the picture with this title, and where that is.
pub fn describe(title: &str) -> Option<String> {
    PAGES.iter().find_map(|(page, text)| {
        let (before, after) = text.split_once(&format!("**{title}** "))?;
        let (cause, _) = after.split_once(" [")?;
        let heading = before.lines().rfind(|line| line.starts_with('#'))?;
        let fragment = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        Some(format!(
            "This is a known pitfall: \"{title}\" {cause}\n\
             It is in the book's gallery, at {page}.html#{fragment}"
        ))
    })
}
