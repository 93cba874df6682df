//! The crate's tests, as one program: linking each file by itself takes longer than running it.

mod batch;
mod demos;
mod flags;
mod game;
mod own_files;
mod questions;
mod saving;
