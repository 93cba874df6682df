//! A box around some pieces, and the part of the screen that they cannot leave.

use crate::Piece;
use ch01_projection::{Camera, Lens};
use glam::{BVec3, DVec2, DVec3};
use std::ops::Range;

/// A box whose edges run along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The corner with the least x, y and z.
    pub low: DVec3,
    /// The opposite one.
    pub high: DVec3,
}

impl Bounds {
    pub(crate) fn around(pieces: &[Piece]) -> Self {
        let corners = || pieces.iter().flat_map(|piece| &piece.corners).map(|it| it.position);
        let low = corners().fold(DVec3::INFINITY, DVec3::min);
        Self { low, high: corners().fold(DVec3::NEG_INFINITY, DVec3::max) }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// Each of the three bits of `number` picks an end of one axis.
    fn corner(&self, number: usize) -> DVec3 {
        DVec3::select(BVec3::from([1, 2, 4].map(|bit| number & bit > 0)), self.high, self.low)
    }

    // ANCHOR: on_screen
    /// The columns and the lines that the box may cover. Out of view, one of them is empty.
    pub fn on_screen(&self, camera: &Camera, lens: &Lens) -> [Range<i32>; 2] {
        let corners: [_; 8] = std::array::from_fn(|n| camera.to_camera_space(self.corner(n)));
        let (mut low, mut high, near) = (DVec2::INFINITY, DVec2::NEG_INFINITY, lens.near());
        let mut include = |point: DVec3| {
            let place = lens.project(point).truncate();
            (low, high) = (low.min(place), high.max(place));
        };
        for (number, &corner) in corners.iter().enumerate() {
            if corner.z < near {
                continue;
            }
            include(corner);
            // A corner behind the near plane has no place. Take the point where its edge is cut.
            for other in [1, 2, 4].map(|bit| corners[number ^ bit]) {
                if other.z < near {
                    let t = (corner.z - near) / (corner.z - other.z);
                    include(corner.lerp(other, t).with_z(near));
                }
            }
        }
        let size = 2.0 * lens.centre();
        let [low, high] = [low, high + 1.0].map(|at| at.clamp(DVec2::ZERO, size).as_ivec2());
        [low.x..high.x, low.y..high.y]
    }
    // ANCHOR_END: on_screen
}
