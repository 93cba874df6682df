//! A shadow map: for each of the sun's rays, the height of the first thing that it meets.

use super::{ScreenVertex, rasterise};
use glam::{Mat3, Vec2, Vec3};

const SIDE: usize = 1024;

pub(super) struct ShadowMap {
    /// From the world to a space in which z is towards the sun, and 1 is a texel.
    to_map: Mat3,
    centre: Vec3,
    /// A texel's side, in the world.
    texel: f32,
    heights: Vec<f32>,
}

impl ShadowMap {
    /// An empty one, for a model that is inside this ball.
    pub(super) fn new(to_sun: Vec3, centre: Vec3, radius: f32) -> Self {
        let (x, y) = to_sun.any_orthonormal_pair();
        let texel = 2.0 * radius / SIDE as f32;
        let to_map = Mat3::from_cols(x, y, to_sun).transpose() / texel;
        Self { to_map, centre, texel, heights: vec![f32::MIN; SIDE * SIDE] }
    }

    fn project(&self, point: Vec3) -> Vec3 {
        self.to_map * (point - self.centre) + SIDE as f32 / 2.0
    }

    /// Adds a triangle, wherever it `is_there` at that (u, v).
    pub(super) fn add(
        &mut self,
        corners: [Vec3; 3],
        uvs: [Vec2; 3],
        is_there: impl Fn(Vec2) -> bool,
    ) {
        // The rays are parallel, so the height itself changes evenly, and takes the place of 1/z.
        let vertex = |k: usize| {
            let place = self.project(corners[k]);
            ScreenVertex { position: place.truncate(), one_over_z: place.z, uv_over_z: uvs[k] }
        };
        rasterise([0, 1, 2].map(vertex), (SIDE, SIDE), |x, y, height, uv| {
            if height > self.heights[y * SIDE + x] && is_there(uv) {
                self.heights[y * SIDE + x] = height;
            }
        });
    }

    /// The bias is to ask a little way out from the surface, along the triangle's own normal.
    pub(super) fn is_sunlit(&self, point: Vec3, outwards: Vec3) -> bool {
        let place = self.project(point + outwards * self.texel);
        let [x, y] = [place.x, place.y].map(|it| (it as usize).min(SIDE - 1));
        self.heights[y * SIDE + x] <= place.z
    }
}
