//! Chapter 4's program.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch04_sbuffer::demo::program())
}
