//! Chapter 10's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch10_light::demo::program())
}
