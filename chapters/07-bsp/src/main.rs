//! Chapter 7's program.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch07_bsp::demo::program())
}
