//! Eight triangles, side by side in memory as they will be in the lanes.

use crate::corner::{OUTSIDE, Place};
use crate::lanes::{Points, dot, lit, load, rounded, transposed};
use crate::subject::{Paint, TEXTURED};
use ch01_projection::{DVec3, Mesh};
use fearless_simd::prelude::*;
use fearless_simd::{f64x8, i16x16, i32x8, mask64x8, u32x8};
use std::array::from_fn;

// ANCHOR: faces
#[derive(Clone, Debug)]
pub(crate) struct Faces {
    /// The numbers of all their first corners, of their second and of their third.
    pub(crate) corners: [[u32; 8]; 3],
    paints: [u32; 8],
}

/// Only culling and the lamp need these, so they lie apart.
#[derive(Clone, Debug)]
pub(crate) struct Planes {
    /// Where each first corner is.
    origins: Points,
    normals: Points,
    lengths: [f64; 8],
}
// ANCHOR_END: faces

/// For each of eight triangles, whether it may show, and where.
pub(crate) struct Sighting {
    /// A bit for each that is not wholly out of view, nor between the pixels' centres.
    pub(crate) may_show: u64,
    pub(crate) needs_clipping: u64,
    /// The corners of a box round each.
    pub(crate) first: [Place; 8],
    pub(crate) end: [Place; 8],
}

impl Planes {
    pub(crate) fn new(mesh: &Mesh, faces: &Faces) -> Self {
        let [a, b, c] = faces.corners.map(|lanes| lanes.map(|n| mesh.positions[n as usize]));
        let normals: [_; 8] = from_fn(|lane| (b[lane] - a[lane]).cross(c[lane] - a[lane]));
        let lengths = normals.map(|normal| normal.length_squared().sqrt());
        Self { origins: transposed(&a), normals: transposed(&normals), lengths }
    }

    // ANCHOR: facing
    #[inline(always)]
    pub(crate) fn facing<S: Simd>(&self, simd: S, eye: DVec3) -> mask64x8<S> {
        let ([x, y, z], [nx, ny, nz]) = (load(simd, &self.origins), load(simd, &self.normals));
        (nx * (-x + eye.x) + ny * (-y + eye.y) + nz * (-z + eye.z)).simd_gt(0.0)
    }
    // ANCHOR_END: facing
}

impl Faces {
    /// Lanes that are left over get a triangle that is only a point, and so never shows.
    pub(crate) fn new(triangles: &[[u32; 3]], paints: &[Paint]) -> Self {
        let corner = |lane: usize, which: usize| triangles.get(lane).map_or(0, |it| it[which]);
        Self {
            corners: [0, 1, 2].map(|which| from_fn(|lane| corner(lane, which))),
            paints: from_fn(|lane| paints.get(lane).map_or(0, |paint| paint.bits())),
        }
    }

    #[inline(always)]
    pub(crate) fn sight<S: Simd>(&self, simd: S, places: &[Place]) -> Sighting {
        let mut gathered = [[0; 8]; 3];
        for (place, &corner) in
            gathered.as_flattened_mut().iter_mut().zip(self.corners.as_flattened())
        {
            *place = places[corner as usize];
        }
        let [a, b, c] = gathered.map(|places| i32x8::load_array(simd, places));
        let needs_clipping = (a | b | c).simd_lt(0);
        let is_out_of_view = (a & b & c).simd_lt(0) & (a & b & c).simd_ne(OUTSIDE);

        // As 16-bit lanes, the columns and the lines are sorted in one go.
        let [a, b, c]: [i16x16<S>; 3] = [a.bitcast(), b.bitcast(), c.bitcast()];
        let (first, end) = (a.min(b).min(c), a.max(b).max(c));
        let has_pixels = first.simd_lt(end).to_vector().bitcast::<i32x8<S>>().simd_eq(-1);
        Sighting {
            may_show: (!is_out_of_view & (needs_clipping | has_pixels)).to_bitmask(),
            needs_clipping: needs_clipping.to_bitmask(),
            first: first.bitcast::<i32x8<S>>().to_array(),
            end: end.bitcast::<i32x8<S>>().to_array(),
        }
    }

    /// Each one's lit colour, or if it has a texture, `TEXTURED` plus its brightness.
    #[inline(always)]
    pub(crate) fn surfaces<S: Simd>(
        &self,
        simd: S,
        planes: &Planes,
        facing: mask64x8<S>,
        to_lamp: Option<DVec3>,
    ) -> [u32; 8] {
        let mut brightness = u32x8::splat(simd, 256);
        if let Some(to_lamp) = to_lamp {
            // Chapter 1's `brightness`.
            let lengths = f64x8::load_array_ref(simd, &planes.lengths);
            let cosines = dot(load(simd, &planes.normals), to_lamp) / lengths;
            let cosines = facing.select(cosines, -cosines).max_precise(0.0).min(1.0);
            let levels = ((cosines * 0.5 + 0.5) * 256.0 + 0.5).floor();
            brightness = rounded(levels).cast_unsigned();
        }
        let paints = u32x8::load_array_ref(simd, &self.paints);
        paints.simd_lt(TEXTURED).select(lit(paints, brightness), brightness + TEXTURED).to_array()
    }
}
