//! Tiled's JSON files. They are read as the elements that the same file would have in XML.

mod elements;
mod tree;

pub(crate) use elements::Tagged;
pub(crate) use tree::{Json, Tree};
