//! What the exercises and the workshop share: a [`sheet`] shows a mistake, and the [`gallery`]
//! names it.

pub mod gallery;
mod sheet;

pub use sheet::{HEADINGS, Row, WRONG, difference, sheet};
