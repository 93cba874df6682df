//! The tree of nodes: which meshes stand where.

use crate::primitive::{Pose, Primitive};
use crate::{Document, index_in, item};
use anyhow::{Context, Result, ensure};
use glam::{DMat4, DQuat, DVec3, Mat4, Quat, Vec3};
use gltf::json::{Index, Node, Skin};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

const INSTANCES: [&str; 3] = ["TRANSLATION", "ROTATION", "SCALE"];

impl Document<'_> {
    /// Hands over the triangles of the default scene, a primitive at a time, in the order of its
    /// nodes. It first counts, and refuses more than `most` triangles or vertices. Returns whether
    /// any points or lines were left out.
    pub fn primitives(
        &self,
        most: usize,
        emit: &mut dyn FnMut(Primitive) -> Result<()>,
    ) -> Result<bool> {
        let places = self.places()?;
        let meshes =
            self.root.meshes.iter().map(|mesh| self.census(mesh)).collect::<Result<Vec<_>>>()?;
        let mut shown = Vec::new();
        let (mut triangles, mut vertices, mut has_lines) = (0u64, 0u64, false);
        for index in self.shown_nodes()? {
            let Some(mesh) = self.root.nodes[index].mesh else { continue };
            item(&self.root.meshes, mesh, "mesh")?;
            let (census, copies) = (&meshes[mesh.value()], self.copies(index)?);
            triangles = triangles.saturating_add(census.triangles.saturating_mul(copies));
            vertices = vertices.saturating_add(census.vertices.saturating_mul(copies));
            has_lines |= census.has_lines;
            shown.extend((census.triangles > 0).then_some((index, mesh.value())));
        }
        ensure!(triangles <= most as u64, "over the limit of {most} triangles");
        ensure!(vertices <= most as u64, "over the limit of {most} vertices");
        ensure!(
            triangles > 0,
            "its scene has no triangles{}",
            if has_lines { ", only points or lines" } else { "" }
        );

        let mut skins = HashMap::new();
        for (index, mesh) in shown {
            let node = &self.root.nodes[index];
            let joints = match node.skin.map(|skin| (skin, skins.entry(skin.value()))) {
                Some((skin, Entry::Vacant(entry))) => {
                    &entry.insert(self.joints(skin, &places)?)[..]
                }
                Some((_, Entry::Occupied(entry))) => entry.into_mut(),
                None => &[],
            };
            let weights = node.weights.as_ref().or(self.root.meshes[mesh].weights.as_ref());
            for instance in self.instances(index)? {
                let place = places[index] * instance;
                let pose = Pose { place, joints, weights: weights.map_or(&[], |it| it) };
                for primitive in &meshes[mesh].primitives {
                    emit(
                        self.primitive(primitive, &pose).with_context(|| format!("mesh {mesh}"))?,
                    )?;
                }
            }
        }
        Ok(has_lines)
    }

    fn roots(&self) -> Result<Vec<Index<Node>>> {
        let nodes = &self.root.nodes;
        let mut is_child = vec![false; nodes.len()];
        for &child in nodes.iter().flat_map(|node| &node.children).flatten() {
            item(nodes, child, "node")?;
            is_child[child.value()] = true;
        }
        Ok((0..nodes.len()).filter(|&i| !is_child[i]).map(|i| Index::new(i as u32)).collect())
    }

    /// These nodes and all below them, depth first, each with its parent.
    fn descend(&self, roots: &[Index<Node>]) -> Result<Vec<(usize, Option<usize>)>> {
        let mut is_seen = vec![false; self.root.nodes.len()];
        let mut waiting = Vec::from_iter(roots.iter().rev().map(|&root| (root, None)));
        let mut order = Vec::new();
        while let Some((index, parent)) = waiting.pop() {
            let children = item(&self.root.nodes, index, "node")?.children.iter().flatten();
            let is_again = std::mem::replace(&mut is_seen[index.value()], true);
            ensure!(!is_again, "node {index} is in the tree twice, or inside itself");
            waiting.extend(children.rev().map(|&child| (child, Some(index.value()))));
            order.push((index.value(), parent));
        }
        Ok(order)
    }

    fn shown_nodes(&self) -> Result<Vec<usize>> {
        let roots = match self.root.scene {
            Some(scene) => item(&self.root.scenes, scene, "scene")?.nodes.clone(),
            None => {
                self.root.scenes.first().map_or_else(|| self.roots(), |it| Ok(it.nodes.clone()))?
            }
        };
        Ok(self.descend(&roots)?.into_iter().map(|(index, _)| index).collect())
    }

    /// Each node's model matrix. A joint need not be in the scene.
    fn places(&self) -> Result<Vec<DMat4>> {
        let mut places = vec![DMat4::IDENTITY; self.root.nodes.len()];
        for (index, parent) in self.descend(&self.roots()?)? {
            let node = &self.root.nodes[index];
            let own = match node.matrix {
                Some(matrix) => Mat4::from_cols_array(&matrix).as_dmat4(),
                None => matrix(
                    node.translation.map_or(Vec3::ZERO, Vec3::from).into(),
                    node.rotation.map_or(Quat::IDENTITY, |it| Quat::from_array(it.0)).as_dquat(),
                    node.scale.map_or(Vec3::ONE, Vec3::from).into(),
                ),
            };
            places[index] = parent.map_or(own, |parent| places[parent] * own);
        }
        Ok(places)
    }

    /// For each joint, what takes a vertex from where it was modelled to where the joint rests.
    fn joints(&self, skin: Index<Skin>, places: &[DMat4]) -> Result<Vec<DMat4>> {
        let Skin { joints, inverse_bind_matrices, .. } = item(&self.root.skins, skin, "skin")?;
        let unbind = inverse_bind_matrices.map(|it| self.read(it, joints.len())).transpose()?;
        let joint = |(i, &node): (usize, &Index<Node>)| {
            item(&self.root.nodes, node, "node")?;
            let unbind =
                unbind.as_ref().map_or(DMat4::IDENTITY, |all| DMat4::from_cols_array(&all[i]));
            Ok(places[node.value()] * unbind)
        };
        joints.iter().enumerate().map(joint).collect()
    }

    fn instancing(&self, node: usize) -> [Option<Index<gltf::json::Accessor>>; 3] {
        let extension = &self.json["nodes"][node]["extensions"]["EXT_mesh_gpu_instancing"];
        INSTANCES.map(|name| index_in(&extension["attributes"][name]))
    }

    fn copies(&self, node: usize) -> Result<u64> {
        self.instancing(node).into_iter().flatten().next().map_or(Ok(1), |it| self.count(it))
    }

    fn instances(&self, node: usize) -> Result<Vec<DMat4>> {
        let count = self.copies(node)? as usize;
        let [translations, rotations, scales] = self.instancing(node);
        let translations =
            translations.map_or(Ok(vec![[0.0; 3]; count]), |it| self.read(it, count))?;
        let rotations = rotations.map_or(Ok(vec![[0.0; 4]; count]), |it| self.read(it, count))?;
        let scales = scales.map_or(Ok(vec![[1.0; 3]; count]), |it| self.read(it, count))?;
        let instance = |i: usize| {
            matrix(translations[i].into(), DQuat::from_array(rotations[i]), scales[i].into())
        };
        Ok((0..count).map(instance).collect())
    }
}

fn matrix(translation: DVec3, rotation: DQuat, scale: DVec3) -> DMat4 {
    let rotation = if rotation.length() > 0.0 { rotation.normalize() } else { DQuat::IDENTITY };
    DMat4::from_scale_rotation_translation(scale, rotation, translation)
}
