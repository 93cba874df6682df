//! The WebAssembly module of "A game of your own".

fn main() {
    span_figures::offer(span_figures::game);
}
