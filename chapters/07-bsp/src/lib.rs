//! Nothing on the far side of a [`Plane`] can hide anything on the eye's side. So cut the scene
//! along the plane of one of its [`Piece`]s, and each half again, until a [`Tree`] holds them all.
//! From then on, any eye gets an exact order from one [`Walk`], and no depth is ever compared.
//! Walked from near to far, with the [`Gaps`] that are left on the screen, it skips what is hidden.
//!
//! ```
//! use ch07_bsp::{Order, Piece, Tree, balanced};
//! use glam::{dvec2, dvec3};
//!
//! // Three walls on a map, one behind the other.
//! let wall = |n| Piece::wall([dvec2(0.0, n as f64), dvec2(1.0, n as f64)], n);
//! let tree = Tree::build((0..3).filter_map(wall).collect(), balanced)?;
//!
//! let (mut walk, mut order) = (tree.walk(dvec3(0.5, 0.0, 9.0), Order::NearFirst), vec![]);
//! while let Some(node) = walk.next_node(|_| true) {
//!     order.push(node.pieces[0].source);
//! }
//! assert_eq!(order, [2, 1, 0]);
//! # Ok::<(), ch07_bsp::TooLarge>(())
//! ```

mod bounds;
mod budget;
mod choose;
mod draw;
mod gaps;
mod piece;
mod plane;
mod tree;
mod walk;

#[cfg(feature = "demo")]
pub mod demo;
#[cfg(feature = "demo")]
pub mod viewer;

pub use bounds::Bounds;
pub use budget::TooLarge;
pub use choose::{Tally, balanced, fewest_cuts};
pub use draw::{draw_far_first, draw_near_first};
pub use gaps::Gaps;
pub use piece::Piece;
pub use plane::Plane;
pub use tree::{Node, Tree};
pub use walk::{Effort, Order, Walk};
