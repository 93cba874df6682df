//! The WebAssembly module of all other pages.

fn main() {
    span_figures::offer(span_figures::scenes);
}
