//! Models with curves, normal maps, leaves and glass. They have a crate of their own so that the
//! earlier chapters neither compile nor load them.

mod builder;
mod garden;
mod harbour;
mod patterns;
mod schooner;
mod studies;

pub use garden::{glasshouse, orchard, tree};
pub use harbour::harbour;
pub use studies::{ball, chequers, mosaic, panes, still_life};
