//! Chapter 4's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch04_sbuffer::demo::program())
}
