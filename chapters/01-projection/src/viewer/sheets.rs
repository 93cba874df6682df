//! A model made to measure, for benchmarks: so much overdraw, of triangles of such a size.

use super::tint;
use crate::{Camera, Lens, Model, Skin};
use glam::{DVec2, DVec3, dvec2, dvec3};

span_stage::choices! {
    /// The order of the sheets' triangles.
    #[non_exhaustive]
    pub enum Arrival for "arrival" {
        Shuffled = "shuffled": "in no order",
        NearFirst = "near-first": "from front to back",
        FarFirst = "far-first": "from back to front",
    }
}

/// `count` sheets, one behind the other, that each just fill the view of a lens. They are cut into
/// squares of `side` pixels, and those in two.
pub fn sheets(count: u32, side: f64, order: Arrival, lens: &Lens) -> (Model, Camera) {
    let mut model = Model::default();
    model.images.push(span_models::tiles());
    let mut triangles = Vec::new();
    for sheet in 0..count {
        // No two sheets have their edges in the same places.
        let shift = (dvec2(0.618, 0.382) * f64::from(sheet)).fract() * side;
        let cells = ((2.0 * lens.centre() + shift) / side).ceil().as_ivec2();
        let first = model.mesh.positions.len() as u32;
        let across = cells.x as u32 + 1;
        let pixel = |n: u32| {
            let place = dvec2((n % across).into(), (n / across).into()) * side - shift;
            place.clamp(DVec2::splat(0.01), 2.0 * lens.centre() - 0.01)
        };
        for n in 0..across * (cells.y as u32 + 1) {
            let ray = (pixel(n) - lens.centre()) / lens.d();
            let z = f64::from(10 + sheet) / (1.0 + 0.02 * ray.x);
            model.mesh.positions.push(dvec3(ray.x, -ray.y, -1.0) * z);
        }
        for n in (0..across * cells.y as u32).filter(|n| n % across + 1 < across) {
            for corners in [[n, n + across, n + 1], [n + 1, n + across, n + across + 1]] {
                triangles.push((corners.map(|n| first + n), corners.map(|n| pixel(n) / 128.0)));
            }
        }
    }
    match order {
        Arrival::NearFirst => {}
        Arrival::FarFirst => triangles.reverse(),
        Arrival::Shuffled => triangles.sort_by_key(|(corners, _)| scrambled(corners.iter().sum())),
    }
    (model.mesh.triangles, model.mesh.uvs) = triangles.into_iter().unzip();
    let skin = |(face, corners): (u32, &[u32; 3])| {
        Skin::new(face, tint(scrambled(corners.iter().sum())), Some(0))
    };
    model.skins = (1..).zip(&model.mesh.triangles).map(skin).collect();
    (model, Camera::look_at(DVec3::ZERO, DVec3::NEG_Z))
}

fn scrambled(number: u32) -> u32 {
    let stir = |n: u32| (n ^ n >> 15).wrapping_mul(0x85eb_ca6b);
    stir(stir(number.wrapping_mul(0x9e37_79b1)))
}
