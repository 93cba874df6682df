//! Chapter 1's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch01_projection::demo::program())
}
