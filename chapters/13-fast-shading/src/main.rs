//! Chapter 13's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch13_fast_shading::demo::program())
}
