//! Whole builds of a small book, with a stand-in for the demos.

use super::Strictness::{self, Lenient, Strict};
use super::painter::{Answer, Job, Status, Still, Widget};
use super::problem::Problem;
use super::site::{Site, read, write};
use crate::workspace::Workspace;
use anyhow::Result;
use tempfile::TempDir;

const SOURCE: &str = "\
impl Wall {
    // ANCHOR: outer
    fn area(&self) -> i32 {
        // ANCHOR: outer_part
        *self.width

        // ANCHOR_END: outer_part
    }
    // ANCHOR_END: outer
    // ANCHOR: empty

    // ANCHOR_END: empty
    // ANCHOR: open
}";

const TIMES: &str = r#"{"cpu": "", "rustc": "", "date": "", "command": "", "entries": [
    {"case": "16 layers, textured", "method": "z-buffer", "ms": 36, "low": 35, "high": 37},
    {"case": "16 layers, textured", "method": "S-buffer", "ms": 5, "low": 4, "high": 6}]}"#;

struct Book {
    folder: TempDir,
    workspace: Workspace,
}

impl Book {
    /// A book whose page `part/page.md` has this text, from line 3 on.
    fn with(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (root, target) = (folder.path().join("my book"), folder.path().join("my target"));
        let book = Self { folder, workspace: Workspace { root, target } };
        book.put("book/book.toml", "[output.html]\nhash-files = false\nsearch.enable = false");
        book.put("book/benchmarks.json", TIMES);
        book.put("book/src/SUMMARY.md", "- [First](first.md)\n- [Page](part/page.md)\n");
        book.put("book/src/first.md", "# First\n\n## A heading\n");
        book.put("book/src/part/page.md", &format!("# Page\n\n{text}\n"));
        book.put("book/src/diagrams/dot.svg", "<svg>\n\n    <text>*a*</text>\n</svg>\n");
        book.put("wall.rs", SOURCE);
        book.put("../maths/styles.css", "@namespace m url('http://www.w3.org/1998/Math/MathML');");
        book.put("../maths/font/math.woff2", "");
        book
    }

    fn put(&self, path: &str, text: &str) {
        write(&self.workspace.root.join(path), text).unwrap();
    }

    fn build(&self, strictness: Strictness) -> Result<Vec<Problem>> {
        let (workspace, maths) = (&self.workspace, &self.folder.path().join("maths"));
        let paint = &|jobs: &[Job]| Ok(jobs.iter().map(answer).collect());
        Site { workspace, strictness, maths, wasm: None, paint }.build()
    }

    /// The body of the page, as last published.
    fn page(&self) -> String {
        let html = read(&self.workspace.target, "book/part/page.html").unwrap();
        html[html.find("<main>").unwrap()..html.find("</main>").unwrap()].to_owned()
    }

    fn failure(&self) -> String {
        self.build(Strict).unwrap_err().to_string()
    }
}

fn answer(job: &Job) -> Answer {
    match job {
        Job::Help { program } => Answer::Help(format!("Usage: {program} <FILE>\n\nOptions:")),
        Job::Still { program, .. } if program != "demo" => Answer::Failed("no such demo".into()),
        Job::Still { png, .. } => {
            png.iter().for_each(|png| write(png, "").unwrap());
            let (counters, progress) = ([("spans".into(), 1_002_030)].into(), Some((2, 5)));
            let status = Status { width: 100, height: 50, counters, progress, ..Status::default() };
            let choice = |options: [&str; 3]| {
                Widget::Choice(options[1].into(), options.map(|o| (o.into(), "<".into())).into())
            };
            let widgets = [
                ("view", choice(["a", "b", "c"])),
                ("pitfall", choice(["none", "slip", "trip"])),
                ("fov", Widget::Slider(60.0, 1.0, 179.0)),
            ];
            let widgets =
                widgets.map(|(name, widget)| (name.into(), (String::new(), widget))).into();
            Answer::Still(Box::new(Still { status, widgets, ..Still::default() }))
        }
    }
}

#[track_caller]
fn assert_gives(text: &str, parts: &[&str]) {
    let book = Book::with(text);
    book.build(Strict).unwrap();
    let page = book.page();
    for part in parts {
        assert!(page.contains(part), "no {part:?} in {page}");
    }
}

#[test]
fn a_listing_without_an_anchor_is_the_whole_file_but_for_its_anchors() {
    assert_gives("{{#listing wall.rs}}", &[">impl Wall {\n    fn area", "}\n\n}</code>"]);
}

#[test]
fn the_text_can_be_read_before_any_demo_has_run() {
    let text = "{{#figure demo --size 30x20 [view] | A cube.}}\n\n{{#help demo}}\n\n\
                It has {{#counter spans demo}} spans, and $2 \\cdot {{#counter spans demo}}$ ends.";
    let book = Book::with(text);
    let maths = &book.folder.path().join("maths");
    let paint = &|jobs: &[Job]| Ok(vec![Answer::Pending; jobs.len()]);
    Site { workspace: &book.workspace, strictness: Strict, maths, wasm: None, paint }
        .build()
        .unwrap();
    let page = book.page();
    for part in ["aspect-ratio: 30/20", "A cube.", "It has … spans"] {
        assert!(page.contains(part), "no {part:?} in {page}");
    }
}

#[test]
fn a_listing_is_labelled_dedented_and_free_of_markers() {
    let code = ">fn area(&amp;self) -&gt; i32 {\n    *self.width\n\n}</code>";
    let parts = ["<figcaption>wall.rs<", code, "noplayground", "<em>after</em>"];
    assert_gives("before\n{{#listing wall.rs:outer}}\n*after*", &parts);
}

#[test]
fn adjacent_figures_share_a_row_and_are_enlarged_by_whole_numbers() {
    let text = "{{#figure demo --role 'a b' | *Left* `|`}}\n{{#figure demo | Right}}\n\n\
                {{#figure demo | Alone, at $\\frac{1}{\\blue{z}}$}}";
    let pair = ["--columns: 2", "width=\"300\"", "alt=\"Left |\"", "<em>Left</em>"];
    assert_gives(text, &pair);
    let commands = [
        "<span>--role</span> <span>'a</span> <span>b'</span></code>",
        "<span>-p</span> <span>demo</span></code>",
    ];
    assert_gives(text, &[&commands[..], &["--columns: 1", "width=\"700\"", "<mfrac>"]].concat());
}

#[test]
fn a_figure_gets_the_controls_that_it_lists_and_a_switch_for_its_pitfall() {
    let parts = [
        "name=\"pitfall\" value=\"slip\" checked",
        "selected=\"\">b</option><option title=\"&lt;\">c</option></select>",
        "name=\"fov\" min=\"10\" max=\"90\" value=\"60\"",
        ">2 of 5<",
        "<dd>1,002,030</dd>",
        "<span>demo</span></code>",
    ];
    assert_gives("{{#figure demo [view=b,c fov=10..90 step spans] | Words}}", &parts);
}

#[test]
fn a_control_that_would_not_work_fails_the_build() {
    for (word, cause) in [
        ("zoom", "`zoom` is none of"),
        ("view=b,z", "no option `z`"),
        ("view=a,c", "starts as `b`"),
        ("fov=70..90", "round 60"),
        ("fov=10..500", "within 1..179"),
        ("files", "takes no files"),
    ] {
        let failure = Book::with(&format!("{{{{#figure demo [{word}] | Words}}}}")).failure();
        assert!(failure.contains("page.md:3") && failure.contains(cause), "{failure}");
    }
}

#[test]
fn numbers_stand_in_sentences_tables_captions_and_formulas() {
    let text = "It is {{#bench ratio 16 layers,\ntextured}} times.\n\n\
                | a | b |\n|-|-|\n| {{#counter spans demo}} | 2 |\n\n\
                {{#figure demo | Of {{#counter spans demo}} spans}}\n\n\
                $n = {{#counter spans demo}}$";
    assert_gives(text, &["is 7.2 times", "<td>1,002,030<", "<p>Of 1,002,030 spans", "030</mn>"]);
}

#[test]
fn diagrams_help_and_benchmarks_pass_through_markdown_unharmed() {
    let text = "{{#diagram dot | A dot}}\n{{#help demo}}\n{{#bench chart}}\n{{#bench table}}";
    let help = "Usage: demo &lt;FILE&gt;\n\nOptions:";
    assert_gives(text, &["<text>*a*</text>", help, ">7.2×</text>", ", 7.2×</td>"]);
}

#[test]
fn formulas_take_the_themes_colours_and_are_not_read_as_markdown() {
    let parts = ["var(--blue)", "var(--orange)", "var(--green)", "var(--red)", "var(--purple)"];
    assert_gives(r"$\blue{a} \orange{b} \green{c} \red{d} \purple{e}$", &parts);
    assert_gives(r"$$a < \text{*b* `c`}$$", &["display=\"block\"", "&lt;</mo>", "*b* `c`"]);
}

#[test]
fn code_stays_text() {
    let text = "`{{#nothing}} $x$` \\$5\n\n```text\n{{#include x}} $y$\n```";
    assert_gives(text, &["<code>{{#nothing}} $x$</code> $5", "{{#include x}} $y$"]);
}

#[test]
fn sound_links_pass() {
    let text = "[a](../first.md#a-heading) [b](#page) [c](https://example.com) \
                ![d](../diagrams/dot.svg)";
    assert_gives(text, &["../first.html#a-heading"]);
}

#[test]
fn a_page_saved_on_windows_gives_the_same_html() {
    let text = "{{#figure demo | A}}\n{{#figure demo | B}}\n\n{{#listing wall.rs:outer}}\n";
    let (clean, windows) = (Book::with(text), Book::with(""));
    let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    windows.put("book/src/part/page.md", &saved(&format!("# Page\n\n{text}")));
    windows.put("wall.rs", &saved(SOURCE));
    clean.build(Strict).unwrap();
    windows.build(Strict).unwrap();
    assert_eq!(clean.page(), windows.page());
}

const MISTAKES: [(&str, &str); 25] = [
    ("{{#listing gone.rs:outer}}", "cannot read gone.rs"),
    ("{{#listing wall.rs:out}}", "no `ANCHOR: out`"),
    ("{{#listing wall.rs:open}}", "no `ANCHOR_END: open`"),
    ("{{#listing wall.rs:empty}}", "`empty` is empty"),
    ("See {{#listing wall.rs:outer}}", "a line of its own"),
    ("```rust,ignore\nfn main() {}\n```", "rust fence"),
    ("{{#include wall.rs}}", "unknown directive `include`"),
    ("{{#figure demo | Unclosed}", "no closing }}"),
    ("{{#figure demo}}", "needs a caption"),
    ("{{#figure other | Caption}}", "no such demo"),
    ("{{#counter pixels demo}}", "no counter `pixels`"),
    ("{{#diagram gone | Caption}}", "cannot read book/src/diagrams/gone.svg"),
    ("{{#bench ratio 2 layers}}", "no `z-buffer` on `2 layers`"),
    (r"$\nonsense$", "bad formula"),
    (r"$\frac{1}{2", "bad formula"),
    (r"{{#figure demo | $\frac{1}$}}", "bad formula"),
    ("[a](gone.md)", "dead link: `gone.html`"),
    ("[a](../first.md#gone)", "first.html has no `#gone`"),
    ("[a](../../first.md)", "dead link"),
    ("[a](/first.md)", "is absolute"),
    ("![a](gone.png)", "dead link: `gone.png`"),
    ("![a](https://example.com/a.png)", "another host"),
    ("<script src=\"//example.com/a.js\"></script>", "another host"),
    ("<link rel=\"stylesheet\" href=\"http://example.com/a.css\">", "another host"),
    ("<p style=\"background: url(https://example.com/b.png)\">a</p>", "another host"),
];

#[test]
fn each_mistake_fails_the_build_and_names_its_page_and_line() {
    for (text, cause) in MISTAKES {
        let message = Book::with(text).failure();
        let named = |line: &str| line.starts_with("book/src/part/page.md:3: ");
        assert!(message.lines().any(|line| named(line) && line.contains(cause)), "{message}");
    }
}

#[test]
fn a_lenient_build_shows_each_mistake_in_the_page() {
    let book = Book::with(&MISTAKES.map(|(text, _)| text).join("\n\n"));
    let problems = book.build(Lenient).unwrap();
    assert_eq!(problems.len(), MISTAKES.len(), "{problems:#?}");
    assert_eq!(book.page().matches("class=\"problem\"").count(), MISTAKES.len());
}

#[test]
fn a_missing_page_is_reported_and_not_created() {
    let book = Book::with("");
    let page = book.workspace.root.join("book/src/part/page.md");
    std::fs::remove_file(&page).unwrap();
    assert!(book.failure().contains("SUMMARY.md:2: cannot read book/src/part/page.md"));
    book.build(Lenient).unwrap();
    assert!(book.page().contains("class=\"problem\"") && !page.exists());
}

#[test]
fn a_style_sheet_may_not_load_from_another_host() {
    let book = Book::with("");
    book.put("book/src/extra.css", "\n@import 'https://example.com/font.css';");
    assert!(book.failure().contains("extra.css:2: `https://example.com/font.css` loads"));
}

#[test]
fn a_failed_build_leaves_the_last_site() {
    let book = Book::with("The first edition.");
    book.build(Strict).unwrap();
    book.put("book/src/part/page.md", "{{#nothing}}");
    book.failure();
    assert!(book.page().contains("The first edition."));
}

#[test]
fn builds_at_the_same_time_all_succeed() {
    let book = Book::with("{{#figure demo | Caption}}");
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| book.build(Strict).unwrap());
        }
    });
    assert!(book.page().contains("<img"));
}
