//! The wall routine, done wrong on purpose.

use super::guides::s;
use crate::{Column, Mapping, Trapezoid};

span_stage::choices! {
    pub(super) enum Pitfall for "pitfall" {
        Affine = "affine": "space the texels evenly on the screen",
        NoPrestep = "no-prestep": "start each column's first pixel at v = 0",
        Round = "round": "round the texel's row instead of flooring it",
        HalfSwap = "half-swap": "swap a wall's ends but not their depths",
    }
}

/// The wall that the mistake draws in the place of `given`.
pub(super) fn wall(pitfall: Option<Pitfall>, given: Trapezoid) -> Trapezoid {
    match pitfall {
        Some(Pitfall::HalfSwap) => Trapezoid { lz: given.lz, rz: given.rz, ..given.ordered() },
        _ => given.ordered(),
    }
}

/// The mapping that the mistake amounts to.
pub(super) fn mapping(pitfall: Option<Pitfall>, mapping: Mapping) -> Mapping {
    match pitfall {
        // To round is to add a half and then floor.
        Some(Pitfall::Round) => mapping.shifted(0.0, 0.5),
        _ => mapping,
    }
}

/// What the mistake takes the texture of one of `wall`'s columns from.
pub(super) fn column(
    pitfall: Option<Pitfall>,
    wall: &Trapezoid,
    column: Column,
    height: usize,
) -> Column {
    match pitfall {
        Some(Pitfall::Affine) => Column { u: s(wall, column.x), ..column },
        Some(Pitfall::NoPrestep) => {
            let top = f64::from(column.rows(height).start) + 0.5;
            Column { top, bottom: top + (column.bottom - column.top), ..column }
        }
        _ => column,
    }
}
