//! The crate's tests, as one program: linking each file by itself takes longer than running it.

mod board;
mod command_line;
mod disk;
mod files;
