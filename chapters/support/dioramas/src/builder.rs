//! Making models out of faces, boxes, curved sheets and rods.

use crate::patterns::Pattern;
use ch00_canvas::Color;
use glam::{DAffine3, DVec2, DVec3, dvec2, dvec3};
use span_mesh::{Alpha, Material, Model, Skin};
use std::collections::HashMap;
use std::f64::consts::{PI, TAU};

/// A material, with its colour or its texture.
#[derive(Clone, Copy)]
pub(crate) struct Paint {
    color: Color,
    image: Option<u32>,
    material: u32,
    /// How much of the world one copy of the texture covers.
    tile: f64,
}

pub(crate) struct Builder {
    model: Model,
    place: DAffine3,
    known_positions: HashMap<[i64; 3], u32>,
}

impl Builder {
    pub(crate) fn new(sky: [Color; 2]) -> Self {
        Self {
            model: Model::under(sky),
            place: DAffine3::IDENTITY,
            known_positions: HashMap::new(),
        }
    }

    pub(crate) fn finish(self) -> Model {
        self.model
    }

    /// `name` is what an answer about a pixel calls it.
    pub(crate) fn plain(&mut self, name: &str, color: Color) -> Paint {
        let details = &mut self.model.details;
        details.materials.push(Material::default());
        details.names.push(name.into());
        Paint { color, image: None, material: details.names.len() as u32 - 1, tile: 1.0 }
    }

    pub(crate) fn glass(&mut self, name: &str, color: Color, opacity: f32) -> Paint {
        let paint = self.plain(name, color);
        let material = self.material(paint);
        (material.alpha, material.opacity) = (Alpha::Blend, opacity);
        paint
    }

    /// A pattern with holes makes a cut-out.
    pub(crate) fn textured(&mut self, name: &str, pattern: Pattern, tile: f64) -> Paint {
        let paint = self.plain(name, pattern.mean());
        let Model { images, details, .. } = &mut self.model;
        let material = &mut details.materials[paint.material as usize];
        if pattern.colors.pixels.iter().any(|texel| texel >> 24 < 255) {
            material.alpha = Alpha::CutOff(0.5);
        }
        material.normal_map = pattern.normals.is_some().then_some(details.maps.len() as u32);
        details.maps.extend(pattern.normals);
        images.push(pattern.colors);
        Paint { image: Some(images.len() as u32 - 1), tile, ..paint }
    }

    pub(crate) fn material(&mut self, paint: Paint) -> &mut Material {
        &mut self.model.details.materials[paint.material as usize]
    }

    /// Builds a part in its own coordinates, then moves it by `place`.
    pub(crate) fn placed(&mut self, place: DAffine3, build: &dyn Fn(&mut Self)) {
        let outer = self.place;
        self.place = outer * place;
        build(self);
        self.place = outer;
    }

    /// Builds a part, turns it about the vertical, and stands it at `at`.
    pub(crate) fn at(&mut self, at: [f64; 3], turn: f64, build: &dyn Fn(&mut Self)) {
        self.placed(DAffine3::from_translation(at.into()) * DAffine3::from_rotation_y(turn), build);
    }

    /// A convex face, counter-clockwise. Its texture runs to the right along its first edge.
    pub(crate) fn face(&mut self, corners: &[DVec3], paint: Paint) {
        let right = (corners[1] - corners[0]).normalize();
        let down = (corners[0] - corners[2]).reject_from(right).normalize();
        let uv = |&corner: &DVec3| dvec2(corner.dot(right), corner.dot(down)) / paint.tile;
        self.mapped(corners, &Vec::from_iter(corners.iter().map(uv)), paint);
    }

    /// A parallelogram that shows its texture once.
    pub(crate) fn card(&mut self, bottom_left: DVec3, right: DVec3, up: DVec3, paint: Paint) {
        let corners = [DVec3::ZERO, right, right + up, up].map(|offset| bottom_left + offset);
        self.mapped(&corners, &[DVec2::Y, DVec2::ONE, DVec2::X, DVec2::ZERO], paint);
    }

    fn mapped(&mut self, corners: &[DVec3], uvs: &[DVec2], paint: Paint) {
        let face = self.model.skins.last().map_or(1, |skin| skin.face + 1);
        for i in 2..corners.len() {
            let fan = [0, i - 1, i];
            let [a, b, c] = fan.map(|i| self.index_of(corners[i]));
            if a != b && b != c && c != a {
                let skin = Skin::new(face, paint.color, paint.image);
                self.model.push([a, b, c], Some(fan.map(|i| uvs[i])), skin);
                self.model.details.material_of.push(paint.material);
            }
        }
    }

    /// Faces that meet at a corner share its position, and so can be smoothed.
    fn index_of(&mut self, corner: DVec3) -> u32 {
        let (position, all) = (self.place.transform_point3(corner), &mut self.model.mesh.positions);
        let key = position.to_array().map(|it| (it * 1e6).round() as i64);
        *self.known_positions.entry(key).or_insert_with(|| {
            all.push(position);
            all.len() as u32 - 1
        })
    }

    /// A box between two opposite corners.
    pub(crate) fn block(&mut self, low: [f64; 3], high: [f64; 3], paint: Paint) {
        let ring = [(low[0], high[2]), (high[0], high[2]), (high[0], low[2]), (low[0], low[2])];
        let [floor, roof] = [low[1], high[1]].map(|y| ring.map(|(x, z)| dvec3(x, y, z)));
        for (i, j) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            self.face(&[floor[i], floor[j], roof[j], roof[i]], paint);
        }
        self.face(&roof, paint);
        self.face(&[floor[3], floor[2], floor[1], floor[0]], paint);
    }

    /// A curved surface in so many cells across and up. `point` takes two numbers from 0 to 1.
    /// Its texture is repeated `copies` times.
    pub(crate) fn sheet(
        &mut self,
        [across, up]: [u32; 2],
        copies: [f64; 2],
        paint: Paint,
        point: &dyn Fn(f64, f64) -> DVec3,
    ) {
        for (i, j) in (0..up).flat_map(|j| (0..across).map(move |i| (i, j))) {
            let cell = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)];
            let cell =
                cell.map(|(i, j)| dvec2(i.into(), j.into()) / dvec2(across.into(), up.into()));
            let uvs = cell.map(|it| dvec2(it.x, 1.0 - it.y) * DVec2::from(copies));
            self.mapped(&cell.map(|it| point(it.x, it.y)), &uvs, paint);
        }
    }

    /// Spins an outline of radii and heights round the y axis, from the bottom up.
    pub(crate) fn lathe(&mut self, sides: u32, outline: &[(f64, f64)], paint: Paint) {
        let bands = outline.len() - 1;
        let size = dvec2(TAU * outline[0].0, outline[bands].1 - outline[0].1) / paint.tile;
        self.sheet([sides, bands as u32], [size.x.round().max(1.0), size.y], paint, &|u, v| {
            let (radius, y) = outline[(v * bands as f64).round() as usize];
            round(u) * radius + DVec3::Y * y
        });
    }

    /// With its poles above and below.
    pub(crate) fn ball(&mut self, centre: DVec3, radius: f64, sides: u32, paint: Paint) {
        self.sheet([sides, sides / 2], [1.0; 2], paint, &|u, v| {
            centre + (round(u) * libm::sin(PI * v) - DVec3::Y * libm::cos(PI * v)) * radius
        });
    }

    /// A flat disc, facing up.
    pub(crate) fn disc(&mut self, radius: f64, y: f64, paint: Paint) {
        let rim = (0..64).map(|i| round(f64::from(i) / 64.0) * radius + DVec3::Y * y);
        let rim = Vec::from_iter(rim);
        let uvs = Vec::from_iter(rim.iter().map(|it| dvec2(it.x, it.z) / paint.tile));
        for i in 0..64 {
            let next = (i + 1) % 64;
            self.mapped(
                &[DVec3::Y * y, rim[i], rim[next]],
                &[DVec2::ZERO, uvs[i], uvs[next]],
                paint,
            );
        }
    }

    /// A straight pole. A thick one is round and has ends; nobody can see that of a thin one.
    pub(crate) fn rod(&mut self, from: DVec3, to: DVec3, radius: f64, paint: Paint) {
        let along = (to - from).normalize();
        let (a, b) = along.any_orthonormal_pair();
        let place = DAffine3::from_cols(b, along, a, from);
        let length = from.distance(to);
        self.placed(place, &|b| match radius < 0.04 {
            true => b.lathe(3, &[(radius, 0.0), (radius, length)], paint),
            false => {
                b.lathe(10, &[(0.0, 0.0), (radius, 0.0), (radius, length), (0.0, length)], paint)
            }
        });
    }

    /// A thin rod that hangs `sag` lower in the middle.
    pub(crate) fn rope(&mut self, from: DVec3, to: DVec3, sag: f64, paint: Paint) {
        let point = |t: f64| from.lerp(to, t) - DVec3::Y * sag * 4.0 * t * (1.0 - t);
        for i in (0..8).map(f64::from) {
            self.rod(point(i / 8.0), point((i + 1.0) / 8.0), 0.018, paint);
        }
    }
}

/// A level direction, so many turns counter-clockwise from the south.
pub(crate) fn round(turns: f64) -> DVec3 {
    dvec3(libm::sin(turns * TAU), 0.0, libm::cos(turns * TAU))
}
