//! The crate's tests, as one program: linking each file by itself takes longer than running it.

mod program;
mod rays;
mod shadows;
mod surfaces;
