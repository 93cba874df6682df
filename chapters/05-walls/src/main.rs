//! Chapter 5's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch05_walls::demo::program())
}
