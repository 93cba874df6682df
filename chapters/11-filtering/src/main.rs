//! Chapter 11's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch11_filtering::demo::program())
}
