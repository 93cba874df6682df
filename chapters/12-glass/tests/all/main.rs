//! The crate's tests, as one program: linking each file by itself takes longer than running it.

mod order;
mod program;
#[path = "../../../10-light/tests/all/rays.rs"]
mod rays;
