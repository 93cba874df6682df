//! Which colours a pixel may have.

use crate::cover::{Cover, each_line};
use crate::lit;
use crate::pipeline::Pipeline;
use crate::scene::{Edges, Look, Paint, Scene};
use ch00_canvas::color::{channels, rgb};
use ch00_canvas::{Color, Frame};
use glam::{DVec2, DVec3, IVec2, dvec2, ivec2};

/// By how much a lit channel may be out.
const LEVELS: u8 = 2;

/// A scene, and the pipeline that its pictures are held to.
#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) pipeline: &'a Pipeline,
}

impl Judge<'_> {
    /// The picture with nothing rounded, on black.
    pub(crate) fn expected(self) -> Frame {
        if self.scene.look > Look::Lamp {
            return lit::expected(self);
        }
        let mut frame = Frame::new(self.scene.width, self.scene.height);
        each_line(self.scene, self.pipeline, &mut |y, line| {
            for (pixel, covers) in frame.row_mut(y).iter_mut().zip(line) {
                *pixel = nearest(covers).map_or(0, |cover| self.color(cover));
            }
        });
        frame
    }

    /// For each pixel of a picture of the scene's size, whether no rounding can excuse it.
    pub(crate) fn wrong(self, picture: &Frame) -> Vec<bool> {
        if self.scene.look > Look::Lamp {
            return lit::wrong(self, picture);
        }
        let mut wrong = Vec::new();
        each_line(self.scene, self.pipeline, &mut |y, line| {
            let is_excused = |x| self.scene.edges == Edges::Rough && is_in_crack(picture, x, y);
            let is_wrong = |x: usize| !self.allows(&line[x], picture.row(y)[x]) && !is_excused(x);
            wrong.extend((0..line.len()).map(is_wrong));
        });
        wrong
    }

    pub(crate) fn allows(self, covers: &[Cover], color: Color) -> bool {
        let slack = self.scene.edges.slack();
        let is_closed = covers.iter().all(|cover| !cover.is_open);
        // The rank below which something is certainly hidden by this cover, or by its neighbours.
        let hides = |cover: &Cover| match cover.is_exact() {
            true if cover.inset > slack => Some(cover.least),
            true if is_closed => {
                let neighbours = covers.iter().filter(|other| other.most >= cover.least);
                neighbours.map(|other| other.least).reduce(f64::min)
            }
            _ => None,
        };
        let floor = covers.iter().filter_map(hides).reduce(f64::max);
        let may_be_seen = |cover: &&Cover| floor.is_none_or(|floor| cover.most >= floor);
        floor.is_none() && (self.scene.is_shaded || color == 0)
            || covers.iter().filter(may_be_seen).any(|cover| self.may_show(cover, color))
    }

    fn color(self, cover: &Cover) -> Color {
        match self.scene.faces[cover.piece.face].paint {
            _ if !self.scene.is_shaded => (self.pipeline.color)(cover.number()),
            Paint::Plain(color) => self.lit(color, cover),
            Paint::Textured(uvs) => {
                let texel = self.texel(cover, uvs, cover.centre).unwrap_or_default();
                self.lit(self.sample(texel), cover)
            }
        }
    }

    fn may_show(self, cover: &Cover, color: Color) -> bool {
        let is_close = |other: Color| {
            channels(color).iter().zip(channels(other)).all(|(a, b)| a.abs_diff(b) <= LEVELS)
        };
        match self.scene.faces[cover.piece.face].paint {
            _ if !self.scene.is_shaded => color == self.color(cover),
            _ if cover.piece.is_sliver || is_close(self.color(cover)) => true,
            Paint::Plain(_) => false,
            Paint::Textured(uvs) => {
                // What moves an edge moves the texels too.
                let around = [dvec2(-1.0, -1.0), dvec2(1.0, -1.0), dvec2(-1.0, 1.0), DVec2::ONE];
                let (mut low, mut high) = (IVec2::MAX, IVec2::MIN);
                for step in around.map(|step| step * self.scene.edges.slack()) {
                    let Some(at) = self.texel(cover, uvs, cover.centre + step) else { return true };
                    (low, high) = (low.min(at), high.max(at));
                }
                let high = high.min(low + self.texture_size());
                (low.y..=high.y).any(|y| {
                    (low.x..=high.x).any(|x| is_close(self.lit(self.sample(ivec2(x, y)), cover)))
                })
            }
        }
    }

    /// The texel at a point of the screen, unless that is beyond the face's horizon.
    fn texel(self, cover: &Cover, uvs: [DVec2; 3], point: DVec2) -> Option<IVec2> {
        let weights = cover.piece.weights(point) * (self.pipeline.perspective)(cover.piece.z);
        let shares: DVec3 = (0..3).map(|i| cover.piece.shares[i] * weights[i]).sum();
        let uv = (0..3).map(|i| uvs[i] * shares[i]).sum::<DVec2>() / weights.element_sum();
        let texel = (self.pipeline.uv)(self.scene, uv) * self.texture_size().as_dvec2();
        (weights.element_sum() > 0.0).then(|| texel.floor().as_ivec2())
    }

    fn texture_size(self) -> IVec2 {
        ivec2(self.scene.texture.width() as i32, self.scene.texture.height() as i32)
    }

    fn sample(self, texel: IVec2) -> Color {
        let texel = texel.rem_euclid(self.texture_size());
        self.scene.texture.row(texel.y as usize)[texel.x as usize]
    }

    fn lit(self, color: Color, cover: &Cover) -> Color {
        let dim = |channel: u8| (f64::from(channel) * cover.piece.light) as u8;
        let [red, green, blue] = channels(color).map(dim);
        (self.pipeline.color)(rgb(red, green, blue))
    }
}

/// Whether a pixel is in a black gap no wider than two. A clipped triangle has edges inside it that
/// only its renderer knows of, and cracks are a later milestone's business.
fn is_in_crack(picture: &Frame, x: usize, y: usize) -> bool {
    let is_drawn = |at: IVec2| {
        let [x, y] = [at.x as usize, at.y as usize];
        x >= picture.width() || y >= picture.height() || picture.row(y)[x] != 0
    };
    let here = ivec2(x as i32, y as i32);
    let is_between = |step: IVec2| {
        [(1, 1), (1, 2), (2, 1)]
            .iter()
            .any(|&(a, b)| is_drawn(here - step * a) && is_drawn(here + step * b))
    };
    !is_drawn(here) && (is_between(IVec2::X) || is_between(IVec2::Y))
}

/// What a pixel shows when nothing is rounded.
pub(crate) fn nearest<'a>(covers: &'a [Cover]) -> Option<&'a Cover<'a>> {
    covers.iter().filter(|cover| cover.is_exact()).max_by(|a, b| a.rank.total_cmp(&b.rank))
}
