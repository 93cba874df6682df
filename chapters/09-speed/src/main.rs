//! Chapter 9's program.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch09_speed::demo::program())
}
