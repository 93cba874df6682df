//! The WebAssembly module of chapter 6's pages.

fn main() {
    span_figures::offer(span_figures::maps);
    span_figures::offer_zip();
}
