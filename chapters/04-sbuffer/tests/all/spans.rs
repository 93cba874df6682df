//! The S-buffer against the z-buffer, a line at a time.

use ch00_canvas::{Color, Frame};
use ch03_zbuffer::{Depth, DepthSpan, Shader, Visibility, ZBuffer};
use ch04_sbuffer::{BACKGROUND, SBuffer, nearer};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::ops::Range;

const WIDTH: usize = 24;

/// Depths are in the format's smallest units.
fn span(name: char, pixels: Range<i32>, depth: i32, step: i32) -> DepthSpan {
    let [depth, step] = [depth, step].map(Depth::from_bits);
    DepthSpan { line: 0, start: pixels.start, end: pixels.end, depth, step, surface: name.into() }
}

fn filled(spans: &[DepthSpan]) -> SBuffer {
    let mut sbuffer = SBuffer::default();
    sbuffer.reset(WIDTH, 1);
    spans.iter().for_each(|span| sbuffer.insert(span));
    sbuffer
}

/// A span's first pixel is a capital, so that the cuts show.
fn text(spans: &[DepthSpan]) -> String {
    let mut line = vec!['.'; WIDTH];
    for span in spans.iter().filter(|span| span.surface != BACKGROUND) {
        line[span.pixels()].fill(char::from_u32(span.surface).unwrap());
        line[span.start as usize].make_ascii_uppercase();
    }
    line.into_iter().collect()
}

/// Mixes a pixel's depth into its colour, so that a wrong depth shows as well as a wrong surface.
struct Fingerprint;

impl Shader for Fingerprint {
    fn background(&self, _: i32) -> Color {
        1
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |x| (span.depth_at(x).to_bits() as u32).wrapping_mul(1009).wrapping_add(span.surface)
    }
}

#[test]
fn every_kind_of_overlap() {
    let old = span('o', 6..18, 50, 0);
    let cases = [
        ("apart", span('n', 0..4, 90, 0)),
        ("touching", span('n', 18..24, 90, 0)),
        ("hidden", span('n', 8..16, 10, 0)),
        ("tied", span('n', 8..16, 50, 0)),
        ("behind, sticking out", span('n', 2..22, 10, 0)),
        ("over the left end", span('n', 2..10, 90, 0)),
        ("over the right end", span('n', 14..22, 90, 0)),
        ("in the middle", span('n', 10..14, 90, 0)),
        ("over all of it", span('n', 2..22, 90, 0)),
        ("rising through", span('n', 2..22, 0, 5)),
        ("sinking through", span('n', 2..22, 100, -5)),
    ];
    let row = |(name, new)| {
        format!(
            "{}  {}  {}  {name}\n",
            text(&[old]),
            text(&[new]),
            text(filled(&[old, new]).line(0))
        )
    };
    insta::assert_snapshot!(cases.map(row).concat());
}

#[test]
fn the_worked_crossing() {
    let old = span('o', 0..8, 50, -1);
    assert_eq!(nearer(&span('n', 0..8, 36, 3), &old), 4..8);
    assert_eq!(nearer(&span('n', 0..8, 38, 3), &old), 4..8, "level at pixel 3: the old one stays");
    assert_eq!(nearer(&span('n', 0..8, 39, 3), &old), 3..8);
}

#[test]
fn what_lies_beyond_the_line_is_ignored() {
    let spans = [
        span('a', -5..3, 9, 0),
        span('b', 22..99, 9, 0),
        span('c', -9..0, 9, 0),
        span('d', 9..9, 9, 0),
    ];
    assert_eq!(text(filled(&spans).line(0)), "Aaa...................Bb");
}

/// Tiny depths, where ties and exact crossings are common, or the same stretched over the format.
fn spans() -> impl Strategy<Value = Vec<DepthSpan>> {
    let one = (0..WIDTH as i32, 1..=WIDTH as i32, 0..=16, 0..=16);
    (prop::collection::vec(one, 1..12), prop_oneof![Just(1), Just(5), Just(1 << 26)]).prop_map(
        |(all, scale)| {
            let build = |((start, length, first, last), name): ((i32, i32, i32, i32), char)| {
                let end = (start + length).min(WIDTH as i32);
                span(
                    name,
                    start..end,
                    first * scale,
                    (last - first) * scale / (end - start - 1).max(1),
                )
            };
            all.into_iter().zip('a'..).map(build).collect()
        },
    )
}

proptest! {
    #![proptest_config(Config { cases: 10_000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    // ANCHOR: identical
    #[test]
    fn both_methods_draw_the_same_line(spans in spans()) {
        let (mut by_pixel, mut by_span) = (Frame::new(WIDTH, 1), Frame::new(WIDTH, 1));
        ZBuffer::default().draw(spans.iter().copied(), &Fingerprint, &mut by_pixel);
        SBuffer::default().draw(spans.iter().copied(), &Fingerprint, &mut by_span);
        prop_assert_eq!(by_pixel, by_span);
    }
    // ANCHOR_END: identical

    #[test]
    fn a_line_is_whole_and_has_no_needless_cut(spans in spans()) {
        let sbuffer = filled(&spans);
        let line = sbuffer.line(0);
        prop_assert_eq!((line[0].start, line[line.len() - 1].end), (0, WIDTH as i32));
        prop_assert!(line.iter().all(|span| span.start < span.end));
        prop_assert!(line.windows(2).all(|two| two[0].end == two[1].start && two[0].surface != two[1].surface));
    }

    #[test]
    fn the_query_gives_what_an_insert_would_keep(spans in spans()) {
        let (new, old) = spans.split_last().unwrap();
        let depths = |span: DepthSpan| span.pixels().map(move |x| (x, span.depth_at(x as i32)));
        let asked: Vec<_> = filled(old).visible_parts(*new).flat_map(depths).collect();
        let kept: Vec<_> = filled(&spans).spans().filter(|s| s.surface == new.surface).copied().flat_map(depths).collect();
        prop_assert_eq!(asked, kept);
    }
}
