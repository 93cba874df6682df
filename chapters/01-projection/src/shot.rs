//! The whole way from a mesh in the world to triangles on the screen.

use crate::clip::outcode;
use crate::light::normal;
use crate::{Camera, Lens, Mesh, Vertex, clip_triangle};
use glam::{DVec2, DVec3};

/// Which triangles to leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cull {
    /// Both sides of every triangle are drawn.
    None,
    /// A triangle with its back to the eye is skipped.
    Back,
}

/// Everything that decides how a mesh appears.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// Where the eye is.
    pub camera: Camera,
    /// How much it takes in.
    pub lens: Lens,
    /// What it leaves out.
    pub cull: Cull,
}

// ANCHOR: screen_triangle
/// A triangle of the mesh, or a piece of one, as it lies on the screen.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ScreenTriangle {
    /// Their x and y are in pixels, and their z is the distance ahead of the eye.
    pub corners: [Vertex; 3],
    /// In the world, out of the side that the eye sees.
    pub normal: DVec3,
    /// The index of the mesh's triangle that it came from.
    pub source: usize,
}
// ANCHOR_END: screen_triangle

impl ScreenTriangle {
    /// Its corners on the screen, without their distances.
    #[inline]
    pub fn outline(&self) -> [DVec2; 3] {
        self.corners.map(|corner| corner.position.truncate())
    }
}

impl Shot {
    /// Hands everything of `mesh` that is in view to `emit`, in the mesh's order.
    pub fn triangles(&self, mesh: &Mesh, emit: impl FnMut(ScreenTriangle)) {
        self.triangles_by(mesh, clip_triangle, Lens::project, emit);
    }

    /// Does the same for one convex polygon in the world, given the normal of its front.
    pub fn polygon(
        &self,
        corners: &[Vertex],
        front: DVec3,
        source: usize,
        mut emit: impl FnMut(ScreenTriangle),
    ) {
        let Self { camera, lens, cull } = self;
        let is_front =
            corners.first().is_some_and(|it| front.dot(camera.eye() - it.position) > 0.0);
        if !is_front && *cull == Cull::Back {
            return;
        }
        let normal = if is_front { front } else { -front };
        let to_camera = |v: Vertex| Vertex { position: camera.to_camera_space(v.position), ..v };
        let to_screen = |v: Vertex| Vertex { position: lens.project(v.position), ..v };
        for whole in fan(corners).map(|triangle| triangle.map(to_camera)) {
            let mut emit = |part: [Vertex; 3]| {
                emit(ScreenTriangle { corners: part.map(to_screen), normal, source })
            };
            match whole.map(|corner| outcode(lens, corner.position)) {
                [0, 0, 0] => emit(whole),
                [a, b, c] if a & b & c == 0 => fan(&clip_triangle(lens, whole)).for_each(emit),
                _ => {}
            }
        }
    }

    // ANCHOR: facing
    /// The normal of the side of a triangle that the eye sees, or `None` if that side is culled.
    #[inline]
    pub(crate) fn visible_side(&self, corners: [DVec3; 3]) -> Option<DVec3> {
        let normal = normal(corners);
        let is_front = normal.dot(self.camera.eye() - corners[0]) > 0.0;
        if is_front { Some(normal) } else { (self.cull == Cull::None).then_some(-normal) }
    }
    // ANCHOR_END: facing

    /// Like [`triangles`](Self::triangles), with other functions in the place of
    /// [`clip_triangle`] and [`Lens::project`].
    // ANCHOR: pipeline
    pub fn triangles_by(
        &self,
        mesh: &Mesh,
        clip: impl Fn(&Lens, [Vertex; 3]) -> Vec<Vertex>,
        project: impl Fn(&Lens, DVec3) -> DVec3,
        mut emit: impl FnMut(ScreenTriangle),
    ) {
        let Self { camera, lens, .. } = self;
        let code = |&position| outcode(lens, camera.to_camera_space(position));
        let codes: Vec<_> = mesh.positions.iter().map(code).collect();
        let to_screen = |v: Vertex| Vertex { position: project(lens, v.position), ..v };

        for (source, indices) in mesh.triangles.iter().enumerate() {
            let [a, b, c] = indices.map(|index| codes[index as usize]);
            if a & b & c != 0 {
                continue; // All three corners are outside the same plane.
            }
            let world = mesh.corners(source);
            let Some(normal) = self.visible_side(world) else { continue };

            let uvs = mesh.uvs.get(source).copied().unwrap_or_default();
            let corner =
                |i: usize| Vertex { position: camera.to_camera_space(world[i]), uv: uvs[i] };
            let whole = [corner(0), corner(1), corner(2)];
            let mut emit_fan = |polygon: &[Vertex]| {
                for i in 2..polygon.len() {
                    let corners =
                        [to_screen(polygon[0]), to_screen(polygon[i - 1]), to_screen(polygon[i])];
                    emit(ScreenTriangle { corners, normal, source });
                }
            };
            if a | b | c == 0 {
                emit_fan(&whole);
            } else {
                emit_fan(&clip(lens, whole));
            }
        }
    }
    // ANCHOR_END: pipeline
}

/// A convex polygon, as triangles that share its first corner.
fn fan(polygon: &[Vertex]) -> impl Iterator<Item = [Vertex; 3]> {
    (2..polygon.len()).map(|i| [polygon[0], polygon[i - 1], polygon[i]])
}
