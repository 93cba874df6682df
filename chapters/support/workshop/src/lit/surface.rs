//! What one face may send to the eye in one pixel.

use super::bounds::Bounds;
use super::optics::{Optics, Point, unpacked};
use super::pixel::SHARE;
use super::shadow::SunView;
use super::texture::Texture;
use crate::pipeline::Piece;
use crate::scene::{Look, Paint, Scene};
use glam::{DVec2, DVec3, DVec4, dvec2};
use std::ops::{Add, Mul};

/// By how many levels a texture may be sharper than a pixel's shorter step, and softer than its
/// longer one. Supersampling by 4 reads two levels lower.
const SHARPER: f64 = 2.0;
const SOFTER: f64 = 1.0;

pub(super) struct Surfaces<'a> {
    pub(super) scene: &'a Scene,
    pub(super) optics: &'a Optics,
    pub(super) leeway: f64,
    pub(super) texture: Texture<'a>,
    pub(super) sun_view: SunView,
}

/// The light that it would send if it were opaque, and the least and the most of its alpha.
pub(super) type Layer = (Bounds, [f64; 2]);

impl<'a> Surfaces<'a> {
    pub(super) fn new(scene: &'a Scene, optics: &'a Optics, leeway: f64) -> Self {
        let texture = Texture::new(&scene.texture, optics);
        Self { scene, optics, leeway, texture, sun_view: SunView::new(scene) }
    }

    /// If it may be shaded anywhere within `reach` pixels of the centre.
    pub(super) fn layer(&self, piece: &Piece, centre: DVec2, reach: f64) -> Layer {
        let face = &self.scene.faces[piece.face];
        let (front, to_sun) = (face.front(), self.scene.sun.normalize());
        let side = front.dot(self.scene.eye - face.corners[0]).signum();
        let (mut light, mut alphas) = (Bounds::EMPTY, [1.0f64, 0.0]);

        let steps = (0..9).map(|i| dvec2(f64::from(i % 3 - 1), f64::from(i / 3 - 1)) * reach);
        for place in steps.take(if reach > 0.0 { 9 } else { 1 }).map(|step| centre + step) {
            let weights = face_weights(piece, place);
            let position = blend(face.corners, weights);
            let normal = (self.optics.normal)(blend(face.normals(), weights) * side, front * side);
            let to_eye = (self.scene.eye - position).normalize();
            let sunlit = self.sunlit(position, front);
            let (texels, alpha) = match face.paint {
                Paint::Plain(color) => (vec![unpacked(color).extend(1.0)], vec![face.opacity]),
                Paint::Textured(uvs) => {
                    self.texels(|at| blend(uvs, face_weights(piece, at)), place)
                }
            };
            for alpha in alpha {
                alphas = [alphas[0].min(alpha), alphas[1].max(alpha)];
            }
            for texel in texels {
                let albedo = (self.optics.albedo)(texel.truncate(), texel.w.max(1e-9));
                // A hole has no colour to add to those of the places that have one.
                for sunlit in sunlit.into_iter().filter(|_| texel.w > 1e-9) {
                    let high =
                        (self.optics.reflect)(Point { albedo, normal, to_sun, to_eye, sunlit });
                    // More than 1 may be cut off before it is mixed, or after.
                    light = light.join(Bounds { low: high.min(DVec3::ONE), high });
                }
            }
        }
        (if light.low.is_finite() { light } else { Bounds::exactly(DVec3::ZERO) }, alphas)
    }

    /// What the texture may give at a place on the screen, and what its alpha may be taken for.
    fn texels(&self, uv_at: impl Fn(DVec2) -> DVec2, place: DVec2) -> (Vec<DVec4>, Vec<f64>) {
        let uv = uv_at(place);
        if self.scene.look == Look::Sun {
            return (vec![self.texture.nearest(uv)], vec![1.0]);
        }
        let level = |step| ((uv_at(place + step) - uv) * self.texture.size()).length().log2();
        let [across, down] = [DVec2::X, DVec2::Y].map(level);
        let usual = across.max(down);
        let lowest = usual - (usual - across.min(down) + SHARPER) * self.leeway;
        let highest = usual + SOFTER * self.leeway;
        // Either neighbour of a level will do in the place of their blend.
        let whole = (lowest.floor() as i32..=highest.ceil().min(16.0) as i32).map(f64::from);
        let levels = whole.filter(|_| self.leeway > 0.0).chain([usual]);
        let texels = levels.map(|level| self.texture.trilinear(uv, level)).collect();

        // A cut-out may be all or nothing at each sample. Far away, that gives about its mean.
        let alpha = (self.optics.cut)(self.texture.trilinear(uv, usual).w, usual);
        let others = match alpha {
            _ if self.leeway == 0.0 || !(1e-9..1.0 - 1e-9).contains(&alpha) => [alpha; 2],
            _ if usual < 0.0 => [0.0, 1.0],
            _ => [(alpha - SHARE).max(0.0), (alpha + SHARE).min(1.0)],
        };
        (texels, others.into())
    }
}

/// How much of each of its face's corners is at a place on the screen, in perspective.
fn face_weights(piece: &Piece, place: DVec2) -> DVec3 {
    let weights = piece.weights(place) / piece.z;
    blend(piece.shares, weights / weights.element_sum())
}

pub(super) fn blend<T: Mul<f64, Output = T> + Add<Output = T>>([a, b, c]: [T; 3], by: DVec3) -> T {
    a * by.x + b * by.y + c * by.z
}
