//! Walking, and not through things. The walker is a square on the map.

use super::plan;
use crate::slide;
use glam::{DVec2, IVec2};

/// Half the walker's width. It keeps the eye far enough from a wall that the near plane misses it.
const REACH: f64 = 0.22;
const EYE_HEIGHT: f64 = 0.7;

/// The cells under the walker's four corners.
fn underfoot(at: DVec2) -> [IVec2; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
        .map(|corner| (at + DVec2::from(corner) * REACH).floor().as_ivec2())
}

pub(super) fn fits(at: DVec2) -> bool {
    let on_plan = at.cmpgt(DVec2::ZERO).all() && at.cmplt(plan::size()).all();
    let touches = |cell: IVec2| {
        let gap = (at - cell.as_dvec2() - 0.5).abs().max_element();
        plan::obstacle(cell).is_some_and(|half_width| gap < half_width + REACH)
    };
    on_plan && !underfoot(at).into_iter().any(touches)
}

pub(super) fn walk(at: DVec2, by: DVec2) -> DVec2 {
    slide(at, by, fits)
}

/// The eye follows the average of the ground underfoot, and so glides up a step.
pub(super) fn eye_height(at: DVec2) -> f64 {
    let cells = underfoot(at);
    let [a, b, c, d] = cells.map(|cell| plan::ground(cell).height);
    let past = ((at + REACH - cells[3].as_dvec2()) / (2.0 * REACH)).min(DVec2::ONE);
    let (north, south) = (a + (b - a) * past.x, c + (d - c) * past.x);
    north + (south - north) * past.y + EYE_HEIGHT
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::dvec2;
    use std::collections::HashSet;

    #[test]
    fn a_wall_stops_a_stride_of_any_length_and_lets_the_walker_slide() {
        let at = walk(dvec2(10.5, 17.5), dvec2(1.0, 500.0));
        assert!((at.x - 11.5).abs() < 1e-6, "{at}");
        assert!((19.0 - REACH - 0.02..=19.0 - REACH).contains(&at.y), "{at}");
    }

    #[test]
    fn the_gate_is_shut_and_the_water_is_out_of_bounds() {
        assert!((7.0..7.3).contains(&walk(dvec2(10.5, 10.5), dvec2(0.0, -9.0)).y));
        assert!((16.0..16.3).contains(&walk(dvec2(10.5, 17.5), dvec2(0.0, -9.0)).y));
    }

    #[test]
    fn a_long_stagger_never_enters_a_wall_and_the_eye_never_jumps() {
        let mut at = dvec2(10.5, 17.5);
        let mut visited = HashSet::new();
        for n in 0..100_000 {
            let (sin, cos) = libm::sincos(f64::from(n / 60) * f64::from(n / 60));
            let next = walk(at, dvec2(sin, cos) * 0.04);
            let cell = next.floor().as_ivec2();
            assert!(!b"#FTBH~GS".contains(&plan::symbol(cell)), "in a wall at {next}");
            assert!((eye_height(next) - eye_height(at)).abs() < 0.04, "a jump at {next}");
            visited.insert(cell);
            at = next;
        }
        assert!(visited.len() > 60, "only {} cells", visited.len());
    }

    #[test]
    fn the_sun_can_be_reached_but_only_through_the_waterfall() {
        let reaches_sun = |avoiding: u8| {
            let (mut seen, mut open) = (HashSet::new(), vec![IVec2::new(10, 17)]);
            while let Some(cell) = open.pop() {
                for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                    let end = walk(cell.as_dvec2() + 0.5, step.as_dvec2());
                    let arrived = end.distance((cell + step).as_dvec2() + 0.5) < 1e-6;
                    if arrived && plan::symbol(cell + step) != avoiding && seen.insert(cell + step)
                    {
                        open.push(cell + step);
                    }
                }
            }
            seen.iter().any(|&cell| plan::symbol(cell + IVec2::Y) == b'*')
        };
        assert!(reaches_sun(b' ') && !reaches_sun(b'W'));
    }
}
