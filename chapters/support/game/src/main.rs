//! The figures of "A game of your own", in a window.

fn main() -> std::process::ExitCode {
    span_stage::run(&span_game::program())
}
