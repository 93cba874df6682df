//! Chapter 2's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch02_fixed_math::demo::program())
}
