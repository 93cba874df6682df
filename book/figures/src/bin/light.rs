//! The WebAssembly module of chapters 9 to 13.

fn main() {
    span_figures::offer(span_figures::light);
}
