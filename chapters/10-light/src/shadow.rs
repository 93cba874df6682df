//! A point is in shadow if the sun sees something else in front of it.

use crate::{SunView, SurfaceNumbers};
use ch00_canvas::Frame;
use ch01_projection::Mesh;
use ch02_fixed_math::Point;
use ch03_zbuffer::{Depth, DepthSpan, FARTHEST, Gradient, ZBuffer, depth_spans};
use glam::{DVec3, FloatExt};

// ANCHOR: bias
/// How far a surface is pushed away from the sun in the map, so that it does not shadow itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bias {
    /// As far as the surface falls away in this many texels,
    pub texels: f64,
    /// and this much more, where the whole scene is 1 deep.
    pub constant: f64,
}

impl Default for Bias {
    fn default() -> Self {
        Self { texels: 2.0, constant: 1.0 / 4096.0 }
    }
}
// ANCHOR_END: bias

/// Chapter 3's z-buffer, seen from the sun.
#[derive(Clone, Debug)]
pub struct ShadowMap {
    /// It takes effect when the map is next drawn.
    pub bias: Bias,
    view: SunView,
    zbuffer: ZBuffer,
    /// The sun's picture: the number of a triangle in each texel.
    picture: Frame,
}

impl ShadowMap {
    /// A map of `side` by `side` texels, with no shadow in it.
    pub fn new(side: usize) -> Self {
        let mut map = Self {
            bias: Bias::default(),
            view: SunView::around(&Mesh::default(), DVec3::Y, side),
            zbuffer: ZBuffer::default(),
            picture: Frame::new(side, side),
        };
        map.zbuffer.clear(FARTHEST, &SurfaceNumbers, &mut map.picture);
        map
    }

    // ANCHOR: draw
    /// Draws the mesh as the sun sees it.
    pub fn draw(&mut self, mesh: &Mesh, to_sun: DVec3) {
        self.aim(mesh, to_sun);
        for triangle in 0..mesh.triangles.len() {
            self.spans(mesh, triangle).for_each(|span| self.insert(&span));
        }
    }

    /// Empties the map, and fits it round the mesh.
    pub fn aim(&mut self, mesh: &Mesh, to_sun: DVec3) {
        self.view = SunView::around(mesh, to_sun, self.side());
        self.zbuffer.clear(FARTHEST, &SurfaceNumbers, &mut self.picture);
    }

    /// Keeps the texels of a span that are the nearest to the sun so far.
    #[inline]
    pub fn insert(&mut self, span: &DepthSpan) {
        self.zbuffer.draw_span(span, &SurfaceNumbers, &mut self.picture);
    }
    // ANCHOR_END: draw

    // ANCHOR: spans
    /// The spans of one triangle in the map.
    #[inline]
    pub fn spans(&self, mesh: &Mesh, triangle: usize) -> impl Iterator<Item = DepthSpan> + use<> {
        let places = mesh.corners(triangle).map(|corner| self.view.project(corner));
        let corners = places.map(|place| Point::snap(place.truncate()));
        let depths = places.map(|place| place.z);

        let fall = Gradient::through(corners, depths).slope.abs().max_element();
        let bias = Depth::from_num((self.bias.texels * fall + self.bias.constant).min(1.0));
        depth_spans(corners, depths, triangle as u32, (self.side(), self.side()))
            .map(move |span| DepthSpan { depth: span.depth.saturating_sub(bias), ..span })
    }
    // ANCHOR_END: spans

    // ANCHOR: sunlit
    /// How much of the sun reaches a point of the mesh, from 0 to 1.
    #[inline]
    pub fn sunlit(&self, point: DVec3) -> f64 {
        let place = self.view.project(point);
        // The four texels whose centres lie round the point, and how far it is between them.
        let from_centres = place.truncate() - 0.5;
        let first = from_centres.floor();
        let share = from_centres - first;

        let is_lit =
            |right, down| f64::from(self.depth(first.x + right, first.y + down) <= place.z);
        let upper = is_lit(0.0, 0.0).lerp(is_lit(1.0, 0.0), share.x);
        let lower = is_lit(0.0, 1.0).lerp(is_lit(1.0, 1.0), share.x);
        upper.lerp(lower, share.y)
    }
    // ANCHOR_END: sunlit

    /// How near to the sun a texel is. Beyond the map, the last texel goes on.
    #[inline]
    pub fn depth(&self, x: f64, y: f64) -> f64 {
        let within = |at: f64| (at as u32 as usize).min(self.side() - 1);
        let depth = self.zbuffer.depths()[within(y) * self.side() + within(x)];
        f64::from(depth.to_bits()) / f64::from(Depth::ONE.to_bits())
    }

    /// Its width and height, in texels.
    #[inline]
    pub fn side(&self) -> usize {
        self.picture.width()
    }

    /// The sun's camera.
    pub fn view(&self) -> &SunView {
        &self.view
    }

    /// For each texel, the index of the triangle that the sun sees there, or
    /// [`NOTHING`](crate::NOTHING).
    pub fn picture(&self) -> &Frame {
        &self.picture
    }
}
