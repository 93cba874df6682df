//! The steps of shading, one after another.

use crate::fragments::Fragments;
use crate::lanes::{Row, Vectors};
use crate::lighting::{Lighting, bend, encode};
use crate::model::{FastModel, Material};
use crate::sunlit::Sunlit;
use crate::surface::Surface;
use crate::texture::{Workings, unit, unpack};
use crate::view::View;
use ch00_canvas::Color;
use ch09_speed::parts::{Band, Runs, paint};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};
use std::ops::Range;

/// So many are set up one after another, so that none waits for its divisions.
const TRIANGLES: usize = 16;

/// A queue of fragments, and all that the steps hand to each other.
#[derive(Clone, Debug, Default)]
pub(crate) struct Brush {
    pub(crate) fragments: Fragments,
    /// First the albedo, and then the light.
    pub(crate) colors: [Row; 3],
    pub(crate) opacity: Row,
    texels: [Row; 3],
    workings: Workings,
    sunlit: Sunlit,
    lighting: Lighting,
    painted: Row<Color>,
    /// Where the fragments go: for each run of them, its pixels in the band.
    places: Vec<Range<usize>>,
}

impl Brush {
    /// Shades all that is seen in a band, a triangle at a time.
    pub(crate) fn paint_runs(
        &mut self,
        model: &FastModel,
        view: &View,
        band: &Band,
        runs: &Runs,
        pixels: &mut [Color],
    ) {
        let mut waiting = 0;
        self.fragments.count = 0;
        dispatch!(band.level(), simd => {
            let mut surfaces = [Surface::default(); TRIANGLES];
            for some in runs.seen().chunks(TRIANGLES) {
                // Asked for all at once, they come from memory together.
                for seen in some {
                    std::hint::black_box(model.triangles[seen.entry.source as usize].material);
                }
                for (surface, seen) in surfaces.iter_mut().zip(some) {
                    *surface = Surface::new(simd, model, band, &seen.entry, view.unit);
                }
                for (surface, seen) in surfaces.iter().zip(some) {
                    if surface.material != waiting {
                        self.paint(model, waiting, view, band, pixels);
                        waiting = surface.material;
                    }
                    for run in runs.of(seen) {
                        let (row, mut x) = ((run.line - band.lines.start) * band.width, run.start);
                        loop {
                            let start = x;
                            x = self.fragments.add(simd, surface, run.line, x..run.end);
                            self.places.push((row + start) as usize..(row + x) as usize);
                            if x == run.end {
                                break;
                            }
                            self.paint(model, waiting, view, band, pixels);
                        }
                    }
                }
            }
        });
        self.paint(model, waiting, view, band, pixels);
    }

    // ANCHOR: shade
    /// Leaves in `colors` the light that each fragment sends to the eye.
    pub(crate) fn shade(
        &mut self,
        level: Level,
        model: &FastModel,
        material: &Material,
        view: &View,
    ) {
        self.find_albedo(level, model, material);
        if let Some(map) = material.normal_map {
            self.sample(level, model, map, model.uses_mipmaps);
            let scale = material.normal_scale;
            dispatch!(level, simd => bend(simd, &mut self.fragments, &self.texels, scale));
        }
        let Self { fragments, lighting, sunlit, colors, .. } = self;
        dispatch!(level, simd => {
            let is_sunny = lighting.face(simd, view, fragments);
            if is_sunny {
                sunlit.find(level, view, fragments);
                lighting.shine(simd, view, fragments, &sunlit.shares);
            }
            lighting.reflect(simd, &view.light, is_sunny, fragments.groups(simd), colors);
        });
    }
    // ANCHOR_END: shade

    /// Empties the queue into the band's pixels.
    #[inline(never)]
    fn paint(
        &mut self,
        model: &FastModel,
        material: usize,
        view: &View,
        band: &Band,
        pixels: &mut [Color],
    ) {
        if self.fragments.count == 0 {
            return;
        }
        self.shade(band.level(), model, &model.materials[material], view);
        dispatch!(band.level(), simd => {
            for group in self.fragments.groups(simd) {
                let colors = encode(Vectors::get(simd, &self.colors, group));
                self.painted.set(group, colors.cast_unsigned());
            }
            let mut colors = &self.painted.0[..];
            for place in &self.places {
                copy(simd, colors, place.len(), &mut pixels[place.start..]);
                colors = &colors[place.len()..];
            }
        });
        self.fragments.count = 0;
        self.places.clear();
    }

    fn find_albedo(&mut self, level: Level, model: &FastModel, material: &Material) {
        let Some(albedo) = material.albedo else {
            return dispatch!(level, simd => {
                for group in self.fragments.groups(simd) {
                    let albedo = unpack(simd, self.fragments.color.get(simd, group)) * unit(simd);
                    albedo.set(&mut self.colors, group);
                }
            });
        };
        let Self { fragments, workings, colors, .. } = self;
        model.textures[albedo].sample(level, fragments, model.uses_mipmaps, workings, colors);
        if let Some(alpha) = material.albedo_alpha {
            self.sample(level, model, alpha, model.uses_mipmaps);
            dispatch!(level, simd => {
                for group in self.fragments.groups(simd) {
                    let alpha = self.texels[0].get(simd, group).max(1e-6);
                    let albedo = Vectors::get(simd, &self.colors, group).times(alpha.recip());
                    albedo.set(&mut self.colors, group);
                }
            });
        }
    }

    /// Leaves in `opacity` how much of its pixel each fragment hides.
    pub(crate) fn find_opacity(
        &mut self,
        level: Level,
        model: &FastModel,
        material: &Material,
        mipmaps: bool,
    ) {
        let count = self.fragments.count;
        self.opacity.0[..count].fill(material.opacity);
        for mask in [material.albedo_alpha, material.opacity_map].into_iter().flatten() {
            self.sample(level, model, mask, mipmaps);
            let opacities = self.opacity.0[..count].iter_mut();
            opacities.zip(&self.texels[0].0).for_each(|(opacity, alpha)| *opacity *= alpha);
        }
    }

    fn sample(&mut self, level: Level, model: &FastModel, texture: usize, mipmaps: bool) {
        let Self { fragments, workings, texels, .. } = self;
        model.textures[texture].sample(level, fragments, mipmaps, workings, texels);
    }
}

/// Most runs are too short for `copy_from_slice`, which is a call.
#[inline(always)]
fn copy<S: Simd>(simd: S, colors: &[Color], count: usize, pixels: &mut [Color]) {
    let mut done = 0;
    while done + 8 < count {
        u32x8::from_slice(simd, &colors[done..done + 8]).store_slice(&mut pixels[done..done + 8]);
        done += 8;
    }
    let last = u32x8::from_slice(simd, &colors[done..done + 8]);
    paint(simd, last, (count - done) as u32, &mut pixels[done..]);
}
