//! Chapter 3's demo.

fn main() -> std::process::ExitCode {
    span_stage::run(&ch03_zbuffer::demo::program())
}
