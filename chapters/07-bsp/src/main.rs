//! Chapter 7's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch07_bsp::demo::program())
}
