//! Which instructions a test can really try. Chapter 13's tests use this file too.

use ch09_speed::Simd;
use std::io::Write;

/// Those that this processor has. It says which, past the harness, since a test that passes is
/// otherwise silent.
pub(crate) fn widths(who: &str) -> Vec<Simd> {
    let all = [Simd::Off, Simd::Bits128, Simd::Bits256, Simd::Bits512];
    let (had, lacked): (Vec<_>, Vec<_>) = all.into_iter().partition(|&it| it <= Simd::widest());
    let words = format!("{who} is tested with {had:?}; this processor lacks {lacked:?}\n");
    std::io::stderr().write_all(words.as_bytes()).unwrap();
    had
}
