//! Chapter 12's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch12_glass::demo::program())
}
