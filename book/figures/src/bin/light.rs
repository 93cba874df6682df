//! The WebAssembly module of part III.

fn main() {
    span_figures::offer(span_figures::light);
}
