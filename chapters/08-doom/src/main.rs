//! Chapter 8's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch08_doom::demo::program())
}
