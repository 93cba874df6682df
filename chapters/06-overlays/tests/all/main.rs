//! The crate's tests, as one program: linking each file by itself takes longer than running it.

mod atlas;
mod editing;
mod editor;
mod example;
mod full_atlas;
mod order;
mod own_map;
mod scenes;
