//! Chapter 10's four comparisons, for a queue of fragments.

use crate::fragments::Fragments;
use crate::lanes::{Floats, Ints, Row, Vectors, members, splat};
use crate::shadow::BITS;
use crate::view::View;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

/// What is kept between the loops.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sunlit {
    /// The upper left of the four texels, and how far it is to the next.
    indices: Row<i32>,
    between: [Row; 2],
    /// Each fragment's own, as the map would have it.
    depths: Row<i32>,
    /// The upper two texels and the lower two, each pair as the halves of one number.
    pairs: [Row<i32>; 2],
    /// The result: how much of the sun reaches each fragment.
    pub(crate) shares: Row,
}

impl Sunlit {
    pub(crate) fn find(&mut self, level: Level, view: &View, fragments: &Fragments) {
        dispatch!(level, simd => {
            self.locate(simd, view, fragments);
            self.fetch(simd, view, fragments);
            self.compare(simd, fragments);
        });
    }

    // ANCHOR: locate
    #[inline(always)]
    fn locate<S: Simd>(&mut self, simd: S, view: &View, fragments: &Fragments) {
        let last = view.shadows.side as f32 - 1.0;
        for group in fragments.groups(simd) {
            let rays = view.rays_in_map.through(simd, &fragments.pixel, group);
            let eye = Vectors::splat(simd, view.eye_in_map);
            let Vectors([x, y, depth]) = eye + rays.times(fragments.z.get(simd, group));
            let (x, y) = ((x - 0.5).max(0.0).min(last), (y - 0.5).max(0.0).min(last));
            let (column, row): (Ints<S>, Ints<S>) = (x.to_int(), y.to_int());
            self.indices.set(group, row * view.shadows.stride() as i32 + column);
            self.between[0].set(group, x - column.to_float::<Floats<S>>());
            self.between[1].set(group, y - row.to_float::<Floats<S>>());
            self.depths.set(group, (depth * (1 << BITS) as f32).to_int::<Ints<S>>());
        }
    }
    // ANCHOR_END: locate

    #[inline(always)]
    fn fetch<S: Simd>(&mut self, simd: S, view: &View, fragments: &Fragments) {
        let (upper, lower) =
            (&view.shadows.texels[..], &view.shadows.texels[view.shadows.stride()..]);
        let joined = |left: i16, right: i16| i32::from(left as u16) | i32::from(right) << 16;
        for group in fragments.groups(simd) {
            for n in members::<S>(group) {
                let index = self.indices.0[n] as u32 as usize;
                if let (Some(&[a, b]), Some(&[c, d])) =
                    (upper.get(index..index + 2), lower.get(index..index + 2))
                {
                    self.pairs[0].0[n] = joined(a, b);
                    self.pairs[1].0[n] = joined(c, d);
                }
            }
        }
    }

    #[inline(always)]
    fn compare<S: Simd>(&mut self, simd: S, fragments: &Fragments) {
        let none = splat(simd, 0.0);
        for group in fragments.groups(simd) {
            let (depths, right) = (self.depths.get(simd, group), self.between[0].get(simd, group));
            let mut lit = [none; 2];
            for (lit, pairs) in lit.iter_mut().zip(&self.pairs) {
                let pairs = pairs.get(simd, group);
                *lit = (pairs << 16 >> 16).simd_gt(depths).select(none, -right + 1.0)
                    + (pairs >> 16).simd_gt(depths).select(none, right);
            }
            self.shares.set(group, lit[0] + (lit[1] - lit[0]) * self.between[1].get(simd, group));
        }
    }
}
