//! A part of a mesh that has one material, put into the world.

use crate::Document;
use anyhow::{Context, Result, ensure};
use glam::{DMat3, DMat4, DVec2, DVec3, DVec4, Vec3, Vec4};
use gltf::json::mesh::{Mode, Primitive as Written, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Index, Mesh};

/// A morph target that is in use costs as much to read as the vertices do.
const MOST_TARGETS: usize = 64;

/// Triangles in the world. Each list but the first two is empty, or has an entry for each position.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Primitive {
    /// They are finite.
    pub positions: Vec<DVec3>,
    /// Counter-clockwise from the front, also under a node that mirrors.
    pub triangles: Vec<[u32; 3]>,
    /// As the material's textures take them, with v from the top.
    pub uvs: Vec<DVec2>,
    /// In linear light.
    pub colors: Vec<DVec3>,
    /// Of length 1, or zero where the file's is of no use.
    pub normals: Vec<Vec3>,
    /// Likewise. The fourth number is 1 or -1: the bitangent is that times normal x tangent.
    pub tangents: Vec<Vec4>,
    /// For [`Document::material`].
    pub material: Option<u32>,
}

pub(crate) struct Pose<'a> {
    pub(crate) place: DMat4,
    /// If there are any, they place the vertices instead.
    pub(crate) joints: &'a [DMat4],
    /// Of the morph targets.
    pub(crate) weights: &'a [f32],
}

#[derive(Default)]
pub(crate) struct Census<'a> {
    /// Those that have triangles.
    pub(crate) primitives: Vec<&'a Written>,
    pub(crate) triangles: u64,
    pub(crate) vertices: u64,
    pub(crate) has_lines: bool,
}

fn attribute(primitive: &Written, name: Semantic) -> Option<Index<Accessor>> {
    primitive.attributes.get(&Valid(name)).copied()
}

impl Document<'_> {
    /// It reads no buffer.
    pub(crate) fn census<'m>(&self, mesh: &'m Mesh) -> Result<Census<'m>> {
        let mut census = Census::default();
        for primitive in &mesh.primitives {
            let Some(positions) = attribute(primitive, Semantic::Positions) else { continue };
            let corners = self.count(primitive.indices.unwrap_or(positions))?;
            let triangles = match primitive.mode {
                Valid(Mode::Triangles) => corners / 3,
                Valid(Mode::TriangleStrip | Mode::TriangleFan) => corners.saturating_sub(2),
                _ => {
                    census.has_lines = true;
                    0
                }
            };
            if triangles > 0 {
                census.primitives.push(primitive);
                census.triangles = census.triangles.saturating_add(triangles);
                census.vertices = census.vertices.saturating_add(self.count(positions)?);
            }
        }
        Ok(census)
    }

    pub(crate) fn primitive(&self, written: &Written, pose: &Pose) -> Result<Primitive> {
        let positions = attribute(written, Semantic::Positions).context("it has no positions")?;
        let count = self.count(positions)? as usize;
        let mut positions =
            Vec::from_iter(self.read(positions, count)?.into_iter().map(DVec3::from));
        let targets = written.targets.iter().flatten().zip(pose.weights).filter(|it| *it.1 != 0.0);
        for (target, &weight) in targets.take(MOST_TARGETS) {
            let steps = target.positions.map_or(Ok(Vec::new()), |it| self.read(it, count))?;
            positions
                .iter_mut()
                .zip(steps)
                .for_each(|(it, step)| *it += DVec3::from(step) * f64::from(weight));
        }
        let skinned = self.skinned(written, pose.joints, count)?;
        let place = |i: usize| skinned.get(i).unwrap_or(&pose.place);
        positions.iter_mut().enumerate().for_each(|(i, it)| *it = place(i).transform_point3(*it));
        ensure!(positions.iter().all(|it| it.is_finite()), "a position is not a finite number");

        let material = written.material.map(|index| index.value() as u32);
        let look = self.material(material)?;
        let mapped = look.texture.or(look.normal_map);
        let uvs =
            self.optional(written, Semantic::TexCoords(mapped.map_or(0, |it| it.set)), count)?;
        let uv = |uv: [f64; 2]| {
            let uv = mapped.map_or(uv.into(), |it| it.transform.transform_point2(uv.into()));
            if uv.is_finite() { uv } else { DVec2::ZERO }
        };
        let colors = self.optional(written, Semantic::Colors(0), count)?;
        let color = |color: [f64; 3]| DVec3::from(color).max(DVec3::ZERO).min(DVec3::ONE);
        // Bad normals and tangents are no reason to refuse.
        let normals = self.optional(written, Semantic::Normals, count).unwrap_or_default();
        let for_normals = |place: &DMat4| DMat3::from_mat4(*place).inverse().transpose();
        let rigid = for_normals(&pose.place);
        let normal = |(i, normal): (usize, [f64; 3])| {
            let turn = skinned.get(i).map_or(rigid, for_normals);
            (turn * DVec3::from(normal)).normalize_or_zero().as_vec3()
        };
        let tangents = self.optional(written, Semantic::Tangents, count).unwrap_or_default();
        let tangent = |(i, [x, y, z, hand]): (usize, [f64; 4])| {
            let along = place(i).transform_vector3(DVec3::new(x, y, z)).normalize_or_zero();
            along.extend(if hand * place(i).determinant() < 0.0 { -1.0 } else { 1.0 }).as_vec4()
        };
        Ok(Primitive {
            triangles: self.triangles(written, count, place(0).determinant() < 0.0)?,
            positions,
            uvs: uvs.into_iter().map(uv).collect(),
            colors: colors.into_iter().map(color).collect(),
            normals: normals.into_iter().enumerate().map(normal).collect(),
            tangents: tangents.into_iter().enumerate().map(tangent).collect(),
            material,
        })
    }

    fn optional<const N: usize>(
        &self,
        written: &Written,
        name: Semantic,
        count: usize,
    ) -> Result<Vec<[f64; N]>> {
        attribute(written, name).map_or(Ok(Vec::new()), |index| self.read(index, count))
    }

    /// A matrix for each vertex, or none if the primitive has no skin.
    fn skinned(&self, written: &Written, joints: &[DMat4], count: usize) -> Result<Vec<DMat4>> {
        if joints.is_empty() {
            return Ok(Vec::new());
        }
        let indices = self.optional::<4>(written, Semantic::Joints(0), count)?;
        let weights = self.optional::<4>(written, Semantic::Weights(0), count)?;
        let blend = |(indices, weights): ([f64; 4], [f64; 4])| {
            let total = DVec4::from(weights).element_sum();
            let weights =
                if total > 0.0 { weights.map(|it| it / total) } else { [1.0, 0.0, 0.0, 0.0] };
            let part = |(index, weight): (f64, f64)| {
                let joint = joints
                    .get(index as usize)
                    .with_context(|| format!("its skin has no joint {index}"));
                Ok(*joint? * weight)
            };
            indices.into_iter().zip(weights).filter(|it| it.1 != 0.0).map(part).sum()
        };
        indices.into_iter().zip(weights).map(blend).collect()
    }

    fn triangles(
        &self,
        written: &Written,
        count: usize,
        is_mirrored: bool,
    ) -> Result<Vec<[u32; 3]>> {
        let corners: Vec<u32> = match written.indices {
            Some(it) => {
                self.read(it, self.count(it)? as usize)?.into_iter().map(|[i]| i as u32).collect()
            }
            None => (0..count as u32).collect(),
        };
        if let Some(index) = corners.iter().find(|&&index| index as usize >= count) {
            anyhow::bail!("there is no vertex {index}: the primitive has {count}");
        }
        let each = 0..corners.len().saturating_sub(2);
        let mut triangles: Vec<[u32; 3]> = match written.mode {
            Valid(Mode::TriangleStrip) => {
                each.map(|i| [i, i + 1 + i % 2, i + 2 - i % 2].map(|i| corners[i])).collect()
            }
            Valid(Mode::TriangleFan) => {
                each.map(|i| [i + 1, i + 2, 0].map(|i| corners[i])).collect()
            }
            _ => corners.as_chunks().0.to_vec(),
        };
        triangles.iter_mut().filter(|_| is_mirrored).for_each(|triangle| triangle.swap(1, 2));
        Ok(triangles)
    }
}
