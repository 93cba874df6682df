//! A model as OpenGL likes it: indexed, with as few vertices and draw calls as the picture allows.

use crate::{Case, Look};
use ch00_canvas::Image;
use ch10_light::{Encoding, LitModel, Nearest, Wrap};
use glam::{DVec2, DVec3};
use std::collections::HashMap;

/// Position, normal, colour and uv.
pub type Vertex = [f32; 11];

/// The triangles that have one texture, or none.
pub struct Part {
    pub image: Option<u32>,
    pub wrap: [Wrap; 2],
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    known: HashMap<[u32; 11], u32>,
    /// Which vertices have given their normal and colour to a flat triangle.
    is_taken: Vec<bool>,
}

/// Positions are counted from `origin`, which leaves an `f32` the most digits.
pub fn parts(Case { model, look, .. }: &Case, origin: DVec3) -> Vec<Part> {
    let blank = Image { width: 1, height: 1, pixels: vec![0] };
    let lit = LitModel::new(model, |_, encoding| Nearest::sampler(&blank, encoding));
    let mut parts: Vec<Part> = Vec::new();
    for (triangle, skin) in lit.triangles.iter().zip(&model.skins) {
        let image = skin.image.filter(|_| *look != Look::Flat);
        let wrap = if image.is_some() && *look == Look::Lit {
            triangle.material.wrap
        } else {
            [Wrap::Repeat; 2]
        };
        let index = parts.iter().position(|part| (part.image, part.wrap) == (image, wrap));
        let index = index.unwrap_or_else(|| {
            let (vertices, indices, known, is_taken) = Default::default();
            parts.push(Part { image, wrap, vertices, indices, known, is_taken });
            parts.len() - 1
        });
        let vertex = |corner: usize, normal: DVec3, color: DVec3| {
            let uv = if image.is_some() { triangle.uvs[corner] } else { DVec2::ZERO };
            let all = [triangle.positions[corner] - origin, normal, color, uv.extend(0.0)];
            std::array::from_fn(|n| all[n / 3][n % 3] as f32)
        };
        let part = &mut parts[index];
        if *look == Look::Lit {
            let color = if image.is_some() { DVec3::ONE } else { triangle.color };
            let corners = [0, 1, 2].map(|n| part.number(vertex(n, triangle.normals[n], color)));
            part.indices.extend(corners);
        } else {
            let [a, b, c] = triangle.positions;
            let normal = (b - a).cross(c - a).normalize_or_zero();
            let corners = [0, 1, 2].map(|n| part.number(vertex(n, DVec3::ZERO, DVec3::ZERO)));
            part.add_flat(
                corners,
                [0, 1, 2].map(|n| vertex(n, normal, Encoding::Linear.decode(skin.color))),
            );
        }
    }
    parts
}

impl Part {
    fn number(&mut self, vertex: Vertex) -> u32 {
        *self.known.entry(vertex.map(f32::to_bits)).or_insert_with(|| {
            self.vertices.push(vertex);
            self.is_taken.push(false);
            self.vertices.len() as u32 - 1
        })
    }

    /// A flat triangle has the normal and colour of its last vertex. So it is turned until that is
    /// one which is still free, and only if there is none does it get a new one.
    fn add_flat(&mut self, mut corners: [u32; 3], wanted: [Vertex; 3]) {
        let suits = |n: &usize| {
            let index = corners[*n] as usize;
            !self.is_taken[index] || self.vertices[index] == wanted[*n]
        };
        let last = (0..3).find(suits).unwrap_or_else(|| {
            self.vertices.push(wanted[2]);
            self.is_taken.push(true);
            corners[2] = self.vertices.len() as u32 - 1;
            2
        });
        self.vertices[corners[last] as usize] = wanted[last];
        self.is_taken[corners[last] as usize] = true;
        corners.rotate_left((last + 1) % 3);
        self.indices.extend(corners);
    }
}
