//! The crate's tests, as one program: linking each file by itself takes longer than running it.

mod json_reader;
mod json_town;
mod json_writer;
mod reader;
mod town;
mod writer;
