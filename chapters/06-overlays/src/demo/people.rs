//! The sprites: their pictures, and which of them shows a pose.

use crate::samples::{FEET, POSE_SIZE, POSES};
use crate::{Atlas, Item, Quad, Rect};
use ch03_zbuffer::Texture;
use glam::DVec2;

/// Pixels walked from one pose to the next.
const STEP: f64 = 7.0;

/// Someone, at one moment.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub(super) look: u32,
    pub(super) feet: DVec2,
    pub(super) heading: DVec2,
    /// Pixels covered since last standing still.
    pub(super) walked: f64,
}

pub(super) struct People {
    first_picture: u32,
    looks: u32,
    /// People are drawn for tiles of 16 pixels, and enlarged to suit bigger ones.
    pub(super) scale: i32,
}

impl People {
    /// Adds the poses to an atlas that has room for them.
    pub(super) fn new(poses: &[Texture], row_height: i32, atlas: &mut Atlas) -> Self {
        let first_picture = atlas.table().len() as u32;
        for pose in poses {
            atlas.add(pose).expect("the importer has left room");
        }
        let scale = ((row_height + 8) / 16).clamp(1, 8);
        Self { first_picture, looks: (poses.len() / POSES) as u32, scale }
    }

    pub(super) fn sprite(&self, id: u64, pose: Pose) -> Item {
        let DVec2 { x, y } = pose.heading;
        let facing = match x.abs() > y.abs() {
            true => 1 + u32::from(x > 0.0),
            false => 3 * u32::from(y < 0.0),
        };
        let steps = (pose.walked / (STEP * f64::from(self.scale))).ceil() as usize;
        let in_row = 3 * facing + [0, 1, 0, 2][steps % 4];
        let picture = self.first_picture + pose.look % self.looks * POSES as u32 + in_row;

        let feet = pose.feet.floor().as_ivec2();
        let [width, height] = POSE_SIZE.map(|side| side * self.scale);
        let (left, top) = (feet.x - FEET[0] * self.scale, feet.y - FEET[1] * self.scale);
        Item::sprite(id, feet.y, Quad::new(Rect::new(left, top, width, height), picture))
    }
}
