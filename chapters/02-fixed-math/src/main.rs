//! Chapter 2's program.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch02_fixed_math::demo::program())
}
