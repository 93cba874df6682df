//! The checks behind `cargo xtask exercise`.
//!
//! A `Check` makes cases from fixed seeds, the small ones first, and puts each to the reader's
//! function and to a reference. It stops at the first on which they differ, and shows that as text
//! and as a picture. Each chapter keeps its checks beside its exercises, and they are modules here.

#![cfg(feature = "ch01")]
#![cfg_attr(
    not(feature = "all"),
    allow(dead_code, unused_macros, reason = "other chapters use it")
)]

/// Stands in the place of a pitfall's title, for a mistake that has no picture in the gallery.
macro_rules! slip {
    ($advice:literal) => {
        concat!("Your results match a known slip.\n", $advice)
    };
}

mod case;
mod check;
mod grid;
mod outcome;
mod picture;
mod report;
mod scenes;
mod search;
#[cfg(all(test, feature = "all"))]
mod solutions;

#[path = "../../../01-projection/exercises/checks/mod.rs"]
pub mod ch01;
#[cfg(feature = "ch02")]
#[path = "../../../02-fixed-math/exercises/checks/mod.rs"]
pub mod ch02;
#[cfg(feature = "ch03")]
#[path = "../../../03-zbuffer/exercises/checks/mod.rs"]
pub mod ch03;
#[cfg(feature = "ch04")]
#[path = "../../../04-sbuffer/exercises/checks/mod.rs"]
pub mod ch04;
#[cfg(feature = "ch05")]
#[path = "../../../05-walls/exercises/checks/mod.rs"]
pub mod ch05;
#[cfg(feature = "ch06")]
#[path = "../../../06-overlays/exercises/checks/mod.rs"]
pub mod ch06;
#[cfg(feature = "ch07")]
#[path = "../../../07-bsp/exercises/checks/mod.rs"]
pub mod ch07;
#[cfg(feature = "ch08")]
#[path = "../../../08-doom/exercises/checks/mod.rs"]
pub mod ch08;
#[cfg(feature = "ch09")]
#[path = "../../../09-speed/exercises/checks/mod.rs"]
pub mod ch09;
#[cfg(feature = "ch10")]
#[path = "../../../10-light/exercises/checks/mod.rs"]
pub mod ch10;
#[cfg(feature = "ch11")]
#[path = "../../../11-filtering/exercises/checks/mod.rs"]
pub mod ch11;
#[cfg(feature = "ch12")]
#[path = "../../../12-glass/exercises/checks/mod.rs"]
pub mod ch12;
#[cfg(feature = "ch13")]
#[path = "../../../13-fast-shading/exercises/checks/mod.rs"]
pub mod ch13;

pub use check::Check;

use case::{Case, Dice};
use grid::Grid;
use outcome::Outcome;
