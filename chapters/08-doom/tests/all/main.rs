//! The crate's tests, as one program: linking each file by itself takes longer than running it.

mod cloister;
mod common;
mod example;
mod freedoom;
mod specials;
mod two_rooms;
mod udmf;
