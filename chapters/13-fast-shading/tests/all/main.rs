//! The crate's tests, as one program: linking each file by itself takes longer than running it.

#[path = "../../../09-speed/tests/all/allocations.rs"]
mod allocations;
mod close;
mod program;
#[path = "../../../09-speed/tests/all/widths.rs"]
mod widths;
