//! The crate's tests, as one program: linking each file by itself takes longer than running it.

mod depth;
mod example;
mod program;
mod thin;
