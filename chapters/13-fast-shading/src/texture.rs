//! A mipmap that is laid out to be read quickly.

use crate::fragments::Fragments;
use crate::lanes::{Floats, Ints, QUEUE, Row, Vectors, members};
use ch00_canvas::Image;
use ch10_light::{Encoding, Wrap};
use ch11_filtering::Mipmap;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use glam::{DVec3, Vec3, dvec3};

// ANCHOR: packed
/// The most that red, green and blue can be in a packed texel: 11 bits, 11 and 10.
const FULL: DVec3 = dvec3(2047.0, 2047.0, 1023.0);

/// Three amounts of light, in one number.
pub(crate) fn pack(light: DVec3) -> i32 {
    let [red, green, blue] = (light * FULL + 0.5).to_array().map(|amount| amount as i32);
    red << 21 | green << 10 | blue
}

/// Green is not shifted down, so it is 1,024 times too large. `unit` takes care of that.
#[inline(always)]
pub(crate) fn unpack<S: Simd>(_: S, texels: Ints<S>) -> Vectors<S> {
    let red = (texels.cast_unsigned() >> 21).cast_signed();
    Vectors([red.to_float(), (texels & 0x1f_fc00).to_float(), (texels & 0x3ff).to_float()])
}

/// What to multiply a blend of unpacked texels by.
#[inline(always)]
pub(crate) fn unit<S: Simd>(simd: S) -> Vectors<S> {
    Vectors::splat(simd, Vec3::ONE / (FULL * dvec3(1.0, 1024.0, 1.0)).as_vec3())
}
// ANCHOR_END: packed

// ANCHOR: texture
#[derive(Clone, Debug)]
pub(crate) struct Texture {
    /// One wide picture, row after row. The levels stand side by side in it, each in a border of
    /// the texels that lie beyond its edges.
    texels: Vec<i32>,
    /// From one row to the next.
    stride: usize,
    last_level: i32,
    width: i32,
    height: i32,
    wrap: [Wrap; 2],
}
// ANCHOR_END: texture

/// What sampling keeps between its loops.
#[derive(Clone, Debug, Default)]
pub(crate) struct Workings {
    /// From 0 to 1.
    uv: [Row; 2],
    /// The sharper level and the softer, and the share of each.
    levels: [Row<i32>; 2],
    shares: [Row; 2],
    /// In one of those: the upper left texel, how far it is to the next, and all four.
    indices: Row<i32>,
    between: [Row; 2],
    pairs: [Row<[i32; 2]>; 2],
}

impl Texture {
    pub(crate) fn new(image: &Image, encoding: Encoding, wrap: [Wrap; 2]) -> Self {
        let mipmap = Mipmap::new(image, encoding);
        let (width, height) = (image.width as i32, image.height as i32);
        let last_level = mipmap.levels().len() as i32 - 1;
        let left = |level: i32| 2 * width - ((2 * width) >> level) + 3 * level;
        let stride = left(last_level + 1) as usize;
        let mut texels = vec![0; stride * (height as usize + 2)];
        for (level, number) in mipmap.levels().iter().zip(0..) {
            let size = level.size().as_ivec2();
            let within = |at: i32, axis: usize| match wrap[axis] {
                _ if (0..size[axis]).contains(&at) => at as usize,
                Wrap::Clamp => at.clamp(0, size[axis] - 1) as usize,
                Wrap::Repeat | Wrap::Mirror => at.rem_euclid(size[axis]) as usize,
            };
            for y in -1..=size.y {
                let row = &mut texels[(y + 1) as usize * stride + left(number) as usize..];
                for (x, texel) in (-1..=size.x).zip(row) {
                    *texel = pack(level.texel(within(x, 0), within(y, 1)));
                }
            }
        }
        Self { texels, stride, last_level, width, height, wrap }
    }

    /// Its width over its height.
    pub(crate) fn aspect(&self) -> f32 {
        self.width as f32 / self.height as f32
    }

    // ANCHOR: sample
    /// Reads it at each fragment: trilinearly, or without `mipmaps` bilinearly.
    pub(crate) fn sample(
        &self,
        level: Level,
        fragments: &Fragments,
        mipmaps: bool,
        workings: &mut Workings,
        result: &mut [Row; 3],
    ) {
        dispatch!(level, simd => {
            let needs = self.choose_levels(simd, fragments, mipmaps, workings);
            for (pass, groups) in needs.into_iter().enumerate() {
                self.find_texels(simd, groups, pass, workings);
                self.fetch(simd, groups, workings);
                blend(simd, groups, pass, workings, result);
            }
        });
    }
    // ANCHOR_END: sample

    /// Returns all the groups, and those that have a share of a softer level.
    #[inline(always)]
    fn choose_levels<S: Simd>(
        &self,
        simd: S,
        fragments: &Fragments,
        mipmaps: bool,
        Workings { uv, levels, shares, .. }: &mut Workings,
    ) -> [Groups; 2] {
        let last = if mipmaps { self.last_level } else { 0 };
        let (mut all, mut softer) = (0, 0);
        for group in fragments.groups(simd) {
            let squared = fragments.footprint.get(simd, group) * (self.height as f32).powi(2);
            let level = (log2(simd, squared) * 0.5).max(0.0).min(last as f32);
            let sharper: Ints<S> = level.to_int();
            let share = level - sharper.to_float::<Floats<S>>();
            levels[0].set(group, sharper);
            levels[1].set(group, (sharper + 1).min(last));
            shares[0].set(group, -share + 1.0);
            shares[1].set(group, share);
            all |= 1 << group;
            softer |= u64::from(share.simd_gt(0.0).any_true()) << group;
            for ((within, given), wrap) in uv.iter_mut().zip(&fragments.uv).zip(self.wrap) {
                let at = given.get(simd, group);
                within.set(
                    group,
                    if wrap == Wrap::Clamp { at.max(0.0).min(1.0) } else { at - at.floor() },
                );
            }
        }
        [all, softer]
    }

    #[inline(always)]
    fn find_texels<S: Simd>(&self, simd: S, groups: Groups, pass: usize, workings: &mut Workings) {
        let Workings { uv, levels, indices, between, .. } = workings;
        for group in each(simd, groups) {
            let level = levels[pass].get(simd, group);
            let width = (Ints::<S>::splat(simd, self.width) >> level).max(1);
            let height = (Ints::<S>::splat(simd, self.height) >> level).max(1);
            // Less a half for the centres, and one more for the border.
            let x = uv[0].get(simd, group) * width.to_float::<Floats<S>>() + 0.5;
            let y = uv[1].get(simd, group) * height.to_float::<Floats<S>>() + 0.5;
            let (column, row): (Ints<S>, Ints<S>) = (x.to_int(), y.to_int());
            between[0].set(group, x - column.to_float::<Floats<S>>());
            between[1].set(group, y - row.to_float::<Floats<S>>());
            let both = Ints::<S>::splat(simd, 2 * self.width);
            let left = both - (both >> level) + level * 3;
            indices.set(group, row * self.stride as i32 + left + column);
        }
    }

    // ANCHOR: fetch
    #[inline(always)]
    fn fetch<S: Simd>(&self, simd: S, groups: Groups, workings: &mut Workings) {
        let Workings { indices, pairs: [upper, lower], .. } = workings;
        let (below, above) =
            (&self.texels[self.stride..], &self.texels[..self.texels.len() - self.stride]);
        for group in each(simd, groups) {
            for n in members::<S>(group) {
                let index = indices.0[n] as u32 as usize;
                // Only a uv that is not a number can lead outside.
                if let (Some(&[a, b]), Some(&[c, d])) =
                    (above.get(index..index + 2), below.get(index..index + 2))
                {
                    (upper.0[n], lower.0[n]) = ([a, b], [c, d]);
                }
            }
        }
    }
    // ANCHOR_END: fetch
}

/// A bit for each. A queue has the most where a register holds four.
type Groups = u64;
const _: () = assert!(QUEUE / 4 <= Groups::BITS as usize);

#[inline(always)]
fn each<S: Simd>(_: S, mut groups: Groups) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = groups.trailing_zeros() as usize;
        groups &= groups.wrapping_sub(1);
        (first < QUEUE / Floats::<S>::LEN).then_some(first)
    })
}

// ANCHOR: blend
/// The first pass starts the result, and the second adds to it.
#[inline(always)]
fn blend<S: Simd>(
    simd: S,
    groups: Groups,
    pass: usize,
    workings: &Workings,
    result: &mut [Row; 3],
) {
    for group in each(simd, groups) {
        let (upper_left, upper_right) = unzipped(simd, &workings.pairs[0], group);
        let (lower_left, lower_right) = unzipped(simd, &workings.pairs[1], group);
        let share = workings.shares[pass].get(simd, group);
        let (right, lower) =
            (workings.between[0].get(simd, group), workings.between[1].get(simd, group) * share);
        let (left, upper) = (-right + 1.0, share - lower);
        let mut sum = (unpack(simd, upper_left).times(upper * left)
            + unpack(simd, upper_right).times(upper * right)
            + unpack(simd, lower_left).times(lower * left)
            + unpack(simd, lower_right).times(lower * right))
            * unit(simd);
        if pass == 1 {
            sum = sum + Vectors::get(simd, result, group);
        }
        sum.set(result, group);
    }
}
// ANCHOR_END: blend

#[inline(always)]
fn unzipped<S: Simd>(simd: S, pairs: &Row<[i32; 2]>, group: usize) -> (Ints<S>, Ints<S>) {
    let (low, high) = pairs.0[members::<S>(group)].as_flattened().split_at(Ints::<S>::LEN);
    Ints::<S>::from_slice(simd, low).deinterleave(Ints::<S>::from_slice(simd, high))
}

// ANCHOR: log2
/// Within 0.008. A float's bits, read as an integer, are its logarithm drawn with straight lines.
#[inline(always)]
pub(crate) fn log2<S: Simd>(_: S, numbers: Floats<S>) -> Floats<S> {
    let bits = numbers.to_bits().cast_signed();
    let straight = bits.to_float::<Floats<S>>() * (1.0 / 8_388_608.0) - 127.0;
    let along = straight - straight.floor();
    straight + along * (-along + 1.0) * 0.3466
}
// ANCHOR_END: log2
