//! `euc` and `retrofire`. Each gets a matrix, a depth buffer, back-face culling, and a shader that
//! passes on one number for each corner: the least that either can colour a triangle with.

use ch00_canvas::Frame;
use ch01_projection::{DVec3, Mesh, Shot, Vertex, clip_triangle};
use ch09_speed::{Method, Paint, Rasterizer, Subject, Tuning};
use euc::buffer::Buffer2d;
use euc::{Pipeline, Target};
use glam::{DMat4, DVec4, Mat4, Vec3};
use retrofire_core::prelude as retro;
use retrofire_core::render::target::{Colorbuf, Framebuf};
use retrofire_core::util::Dims;
use retrofire_core::util::pixfmt::Xrgb8888;
use span_race::{Fit, Heat, Work};

/// Of the frame. The peers do not keep the top-left rule, so their edges may lie a pixel aside.
const MOST_ASTRAY: f64 = 0.005;

pub(crate) fn enter(heat: &mut Heat) {
    let (mesh, shot) = (&heat.model.mesh, heat.shot);
    let (mut ours, mut rasterizer) =
        (Frame::new(shot.lens.size().0, shot.lens.size().1), Rasterizer::new(Tuning::default()));
    let subject = Subject::new(mesh.clone(), |_| Paint::flat(1), Vec::new());
    rasterizer.set_up(&subject, &shot, None);
    rasterizer.fill(Method::ZBuffer, &subject, |_| 0, &mut ours);

    time(heat, "euc", &ours, || Euc::new(mesh, &shot));
    time(heat, "retrofire", &ours, || Retrofire::new(mesh, &shot));
}

trait Peer {
    /// Clears its own buffers, draws, and returns its pixels. Uncovered ones are 0.
    fn draw(&mut self) -> &[u32];
}

fn time<P: Peer>(heat: &mut Heat, name: &str, ours: &Frame, new: impl FnOnce() -> P) {
    heat.time(name, Fit::Unjudged, || {
        let mut peer = new();
        let astray =
            peer.draw().iter().zip(ours.pixels()).filter(|(a, b)| (**a == 0) != (**b == 0));
        let share = astray.count() as f64 / ours.pixels().len() as f64;
        assert!(
            share <= MOST_ASTRAY,
            "{name} covers other pixels than we do: {share} of the frame"
        );
        Some(move |_: &mut Frame| {
            std::hint::black_box(peer.draw());
            Work::default()
        })
    });
}

/// From the world to OpenGL's clip space, with no far plane.
fn matrix(Shot { camera, lens, .. }: &Shot) -> Mat4 {
    let row = |direction: DVec3| {
        let axis = camera.to_world_direction(direction);
        axis.extend(-axis.dot(camera.eye()))
    };
    let (scale, w) = (lens.d() / lens.centre(), row(DVec3::Z));
    let z = w - DVec4::W * 2.0 * lens.near();
    DMat4::from_cols(row(DVec3::X) * scale.x, row(DVec3::Y) * scale.y, z, w).transpose().as_mat4()
}

fn shade(corner: usize) -> f32 {
    (corner % 200 + 50) as f32
}

struct Euc {
    pipeline: EucPipeline,
    corners: Vec<(Vec3, f32)>,
    colors: Buffer2d<u32>,
    depths: Buffer2d<f32>,
}

struct EucPipeline(Mat4);

impl Pipeline for EucPipeline {
    type Vertex = (Vec3, f32);
    type VsOut = f32;
    type Pixel = u32;

    #[inline(always)]
    fn vert(&self, &(position, shade): &Self::Vertex) -> ([f32; 4], f32) {
        ((self.0 * position.extend(1.0)).to_array(), shade)
    }

    #[inline(always)]
    fn frag(&self, shade: &f32) -> u32 {
        *shade as u32
    }
}

impl Euc {
    /// It does not clip at the near plane, so we do that for it beforehand, and free of charge.
    fn new(mesh: &Mesh, shot @ Shot { camera, lens, .. }: &Shot) -> Self {
        let mut corners = Vec::new();
        for world in (0..mesh.triangles.len()).map(|n| mesh.corners(n)) {
            let whole = world
                .map(|it| Vertex { position: camera.to_camera_space(it), ..Vertex::default() });
            if whole.iter().all(|corner| corner.position.z >= lens.near()) {
                corners.extend(world);
                continue;
            }
            let polygon = clip_triangle(lens, whole);
            let fan = (2..polygon.len()).flat_map(|last| [0, last - 1, last]);
            corners
                .extend(fan.map(|n| camera.eye() + camera.to_world_direction(polygon[n].position)));
        }
        let size = lens.size().into();
        Self {
            pipeline: EucPipeline(matrix(shot)),
            corners: corners.iter().enumerate().map(|(n, it)| (it.as_vec3(), shade(n))).collect(),
            colors: Buffer2d::new(size, 0),
            depths: Buffer2d::new(size, 1.0),
        }
    }
}

impl Peer for Euc {
    fn draw(&mut self) -> &[u32] {
        self.colors.clear(0);
        self.depths.clear(1.0);
        let depths = Some(&mut self.depths);
        self.pipeline.draw::<euc::rasterizer::Triangles<_>, _>(
            &self.corners,
            &mut self.colors,
            depths,
        );
        self.colors.as_ref()
    }
}

struct Retrofire {
    matrix: retro::ProjMat3<retrofire_core::render::Model>,
    triangles: Vec<retro::Tri<usize>>,
    corners: Vec<retro::Vertex3<f32>>,
    buffers: Framebuf<Colorbuf<retro::Buf2<u32>, Xrgb8888>, retro::Buf2<f32>>,
    dims: Dims,
}

impl Retrofire {
    fn new(mesh: &Mesh, shot: &Shot) -> Self {
        let dims = Dims(shot.lens.size().0 as u32, shot.lens.size().1 as u32);
        // Its y runs down the screen, and it takes the other winding for the front.
        let flipped = Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0)) * matrix(shot);
        let corner = |(n, it): (usize, &DVec3)| {
            retro::vertex(retro::pt3(it.x as f32, it.y as f32, it.z as f32), shade(n))
        };
        Self {
            matrix: retro::ProjMat3::new(flipped.transpose().to_cols_array_2d()),
            triangles: mesh
                .triangles
                .iter()
                .map(|&[a, b, c]| retro::tri(a as usize, c as usize, b as usize))
                .collect(),
            corners: mesh.positions.iter().enumerate().map(corner).collect(),
            buffers: Framebuf {
                color_buf: Colorbuf::new(retro::Buf2::new(dims)),
                depth_buf: retro::Buf2::new(dims),
            },
            dims,
        }
    }
}

impl Peer for Retrofire {
    fn draw(&mut self) -> &[u32] {
        use retrofire_core::render::{Model, render, shader};
        let shader = shader::new(
            |corner: retro::Vertex3<f32>, matrix: &retro::ProjMat3<Model>| {
                retro::vertex(matrix.apply(&corner.pos), corner.attrib)
            },
            |fragment: retro::Frag<f32>, _| retro::rgba(0, 0, fragment.var as u8, 0),
        );
        self.buffers.color_buf.buf.fill(0);
        self.buffers.depth_buf.fill(0.0);
        let (to_screen, context) = (retro::viewport(self.dims.into()), retro::Context::default());
        render(
            &self.triangles,
            &self.corners,
            &shader,
            &self.matrix,
            to_screen,
            &mut self.buffers,
            &context,
        );
        self.buffers.color_buf.buf.data()
    }
}
