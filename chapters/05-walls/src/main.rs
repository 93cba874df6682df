//! Chapter 5's program.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch05_walls::demo::program())
}
