//! Chapter 1's program.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch01_projection::demo::program())
}
