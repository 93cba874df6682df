//! What a tree is made of, and how a plane cuts it.

use crate::Plane;
use ch01_projection::{Mesh, Vertex};
use glam::{DVec2, dvec2, dvec3};

// ANCHOR: piece
/// A convex polygon. A wall on a map is one too, with only two corners.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Piece {
    /// In order round it.
    pub corners: Vec<Vertex>,
    /// The plane that it lies in. Cutting it does not change that.
    pub plane: Plane,
    /// The number of the triangle or wall that it is, or was cut from.
    pub source: usize,
}
// ANCHOR_END: piece

/// Where a piece is, as a plane sees it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    In,
    Front,
    Back,
    Both,
}

impl Piece {
    /// Each triangle of a mesh that has any area.
    pub fn triangles(mesh: &Mesh) -> Vec<Self> {
        let triangle = |source| {
            let (positions @ [a, b, c], uvs) = (mesh.corners(source), mesh.uvs.get(source));
            let plane = Plane::new(a, (b - a).cross(c - a), a.distance(b) + a.distance(c))?;
            let corners = positions.into_iter().zip(uvs.copied().unwrap_or_default());
            let corners = corners.map(|(position, uv)| Vertex { position, uv }).collect();
            Some(Self { corners, plane, source })
        };
        (0..mesh.triangles.len()).filter_map(triangle).collect()
    }

    /// A wall between two places (x, z) on a map, if they differ. Seen from the front, the first is
    /// on the left. The u of a corner is its distance from there.
    pub fn wall([from, to]: [DVec2; 2], source: usize) -> Option<Self> {
        let (along, length) = (to - from, from.distance(to));
        let corners = [(from, 0.0), (to, length)]
            .map(|(at, u)| Vertex { position: dvec3(at.x, 0.0, at.y), uv: dvec2(u, 0.0) });
        let plane = Plane::new(corners[0].position, dvec3(-along.y, 0.0, along.x), length)?;
        Some(Self { corners: corners.into(), plane, source })
    }

    // ANCHOR: side
    #[inline]
    pub(crate) fn side_of(&self, plane: &Plane) -> Side {
        let (mut is_in_front, mut is_behind) = (false, false);
        for corner in &self.corners {
            let distance = plane.distance(corner.position);
            is_in_front |= distance > 0.0;
            is_behind |= distance < 0.0;
        }
        match (is_in_front, is_behind) {
            (false, false) => Side::In,
            (true, false) => Side::Front,
            (false, true) => Side::Back,
            (true, true) => Side::Both,
        }
    }
    // ANCHOR_END: side

    // ANCHOR: cut
    /// The part in front of a plane that goes through it, and the part behind.
    pub fn cut(&self, plane: &Plane) -> [Self; 2] {
        let (mut front, mut back) = (Vec::new(), Vec::new());
        for (index, &a) in self.corners.iter().enumerate() {
            let b = self.corners[(index + 1) % self.corners.len()];
            let [from, to] = [a, b].map(|corner| plane.distance(corner.position));
            front.extend((from >= 0.0).then_some(a));
            back.extend((from <= 0.0).then_some(a));

            let is_way_back = self.corners.len() == 2 && index == 1;
            if from.min(to) < 0.0 && from.max(to) > 0.0 && !is_way_back {
                let middle = if from > 0.0 { crossing(a, b, plane) } else { crossing(b, a, plane) };
                front.push(middle);
                back.push(middle);
            }
        }
        [front, back].map(|corners| Self { corners, ..*self })
    }
    // ANCHOR_END: cut
}

/// It is measured from the front end, so that two pieces that share an edge get the same point.
fn crossing(front: Vertex, back: Vertex, plane: &Plane) -> Vertex {
    let [ahead, behind] = [front, back].map(|corner| plane.distance(corner.position));
    let t = ahead / (ahead - behind);
    Vertex {
        position: front.position + (back.position - front.position) * t,
        uv: front.uv + (back.uv - front.uv) * t,
    }
}
