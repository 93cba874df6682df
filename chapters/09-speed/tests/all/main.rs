//! The crate's tests, as one program: linking each file by itself takes longer than running it.

mod allocations;
mod example;
mod identical;
mod widths;
