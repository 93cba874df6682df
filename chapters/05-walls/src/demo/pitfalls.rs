//! The wall routine, done wrong on purpose.

use super::guides::s;
use crate::{Column, Mapping, Trapezoid};

pub(super) const AFFINE: (&str, &str) = ("affine", "space the texels evenly on the screen");
pub(super) const NO_PRESTEP: (&str, &str) =
    ("no-prestep", "start each column's first pixel at v = 0");
pub(super) const ROUND: (&str, &str) = ("round", "round the texel's row instead of flooring it");
pub(super) const HALF_SWAP: (&str, &str) = ("half-swap", "swap a wall's ends but not their depths");

/// The wall that the mistake draws in the place of `given`.
pub(super) fn wall(pitfall: &str, given: Trapezoid) -> Trapezoid {
    match pitfall {
        "half-swap" => Trapezoid { lz: given.lz, rz: given.rz, ..given.ordered() },
        _ => given.ordered(),
    }
}

/// The mapping that the mistake amounts to.
pub(super) fn mapping(pitfall: &str, mapping: Mapping) -> Mapping {
    match pitfall {
        // To round is to add a half and then floor.
        "round" => mapping.shifted(0.0, 0.5),
        _ => mapping,
    }
}

/// What the mistake takes the texture of one of `wall`'s columns from.
pub(super) fn column(pitfall: &str, wall: &Trapezoid, column: Column, height: usize) -> Column {
    match pitfall {
        "affine" => Column { u: s(wall, column.x), ..column },
        "no-prestep" => {
            let top = f64::from(column.rows(height).start) + 0.5;
            Column { top, bottom: top + (column.bottom - column.top), ..column }
        }
        _ => column,
    }
}
