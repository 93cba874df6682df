//! Chapter 9's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch09_speed::demo::program())
}
