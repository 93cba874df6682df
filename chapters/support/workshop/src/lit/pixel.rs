//! One pixel, from what a grid of rays sees in it.

use super::bounds::Bounds;
use super::optics::Hit;
use super::surface::{Layer, Surfaces};
use crate::pipeline::Piece;
use crate::scene::Look;
use glam::{DVec2, DVec3, ivec2};
use std::collections::BTreeMap;

/// By how much of a pixel a surface's share of it may be out.
pub(super) const SHARE: f64 = 0.25;
/// Rays across a pixel whose edges are smooth.
const RAYS: i32 = 12;
/// Faces look alike if their light differs by less.
const ALIKE: f64 = 0.05;

/// `None` if some of the background may show.
pub(super) fn bounds(surfaces: &Surfaces, pieces: &[&Piece], centre: DVec2) -> Option<Bounds> {
    let Surfaces { scene, optics, leeway, .. } = *surfaces;
    let is_smooth = scene.look > Look::Sun && optics.smooths;
    // A ray beyond the pixel has no share. It tells what a rounded edge may bring in.
    let (rays, spacing) = match is_smooth {
        true => (RAYS + 2 * leeway as i32, 1.0 / f64::from(RAYS)),
        false => (3, scene.edges.slack() * leeway),
    };
    let shares = shares(surfaces, pieces, centre, rays, spacing)?;

    let reach = if scene.look > Look::Sun { 0.5 } else { scene.edges.slack() } * leeway;
    let mut all = Bounds::EMPTY;
    let mut middles = Bounds::EMPTY;
    let mut mean = Bounds::exactly(DVec3::ZERO);
    for (stack, &share) in &shares {
        let layers = stack.iter().filter_map(|&face| pieces.iter().find(|it| it.face == face));
        let light = blended(surfaces, layers.map(|piece| surfaces.layer(piece, centre, reach)));
        all = all.join(light);
        middles = middles.join(Bounds::exactly(light.middle()));
        mean = Bounds { low: mean.low + light.low * share, high: mean.high + light.high * share };
    }
    if optics.has_seams && shares.len() > 1 && middles.low.abs_diff_eq(middles.high, ALIKE) {
        return Some(Bounds { low: DVec3::ZERO, high: DVec3::ONE });
    }
    let play = (all.high - all.low) * SHARE * leeway;
    let smooth = Bounds { low: all.low.max(mean.low - play), high: all.high.min(mean.high + play) };
    Some(if is_smooth { smooth } else { all })
}

/// Each stack that a square of `rays` by `rays` sees, with its share of the pixel.
fn shares(
    surfaces: &Surfaces,
    pieces: &[&Piece],
    centre: DVec2,
    rays: i32,
    spacing: f64,
) -> Option<BTreeMap<Vec<usize>, f64>> {
    let step = |x: i32, y: i32| (ivec2(x, y).as_dvec2() - f64::from(rays - 1) / 2.0) * spacing;
    let last = rays - 1;
    let corners =
        [step(0, 0), step(last, 0), step(0, last), step(last, last)].map(|it| centre + it);
    // Most pixels have no edge and no crossing in them, and then their corners tell all.
    let is_all_or_nothing = |piece: &&Piece| {
        let [a, b, c, d] = corners.map(|corner| piece.weights(corner));
        a.min(b).min(c).min(d).min_element() > 0.0 || a.max(b).max(c).max(d).min_element() < 0.0
    };
    let [first, others @ ..] = corners.map(|corner| stack(surfaces, pieces, corner));
    if others.iter().all(|it| *it == first) && pieces.iter().all(is_all_or_nothing) {
        return Some(BTreeMap::from([(first?, 1.0)]));
    }
    let mut shares = BTreeMap::new();
    for step in (0..rays * rays).map(|i| step(i % rays, i / rays)) {
        let share = f64::from(step.abs().max_element() < 0.5) / f64::from(RAYS * RAYS);
        *shares.entry(stack(surfaces, pieces, centre + step)?).or_default() += share;
    }
    Some(shares)
}

/// The nearest solid face along a ray, and then those in front of it, in the order of blending.
fn stack(surfaces: &Surfaces, pieces: &[&Piece], place: DVec2) -> Option<Vec<usize>> {
    let hit = |piece: &&Piece| {
        let weights = piece.weights(place);
        let nearness = weights.dot(piece.z.recip());
        (weights.min_element() >= -1e-9).then_some(Hit { face: piece.face, nearness })
    };
    let mut hits = Vec::from_iter(pieces.iter().filter_map(hit));
    hits.sort_by(|a, b| a.nearness.total_cmp(&b.nearness));
    // A ray through an edge meets both of its faces.
    hits.dedup_by(|a, b| (a.nearness - b.nearness).abs() < 1e-9);
    let solid = hits.iter().rposition(|hit| surfaces.scene.is_solid(hit.face))?;
    let mut glass = hits.split_off(solid + 1);
    (surfaces.optics.order)(surfaces.scene, &mut glass);
    Some([hits[solid]].iter().chain(&glass).map(|hit| hit.face).collect())
}

/// Each layer over those before it.
fn blended(surfaces: &Surfaces, layers: impl Iterator<Item = Layer>) -> Bounds {
    let [there, back] = surfaces.optics.glass_space;
    let moved = |it: Bounds, to: fn(DVec3) -> DVec3| Bounds { low: to(it.low), high: to(it.high) };
    let over = layers.fold(Bounds::exactly(DVec3::ZERO), |behind, (light, alphas)| {
        let [thin, dense] = alphas.map(|alpha| behind.lerp(moved(light, there), alpha));
        thin.join(dense)
    });
    moved(over, back)
}
