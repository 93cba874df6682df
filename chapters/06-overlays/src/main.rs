//! Chapter 6's demos, in a window or from the command line.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch06_overlays::demo::program())
}
