//! A rectangle of an object layer, which may be turned.

use crate::Rect;
use glam::{DVec2, IVec2};
use span_tmx::{Layer, Shape};

/// Less of an overlap than this is only the rounding of a sine.
const HAIR: f64 = 1e-6;

pub(super) struct Obstacle {
    /// Its top left corner before it was turned, and so the pivot.
    corner: DVec2,
    /// The direction of its top edge.
    along: DVec2,
    size: DVec2,
}

impl Obstacle {
    pub(super) fn all_on(layer: &Layer) -> impl Iterator<Item = Self> {
        let objects = layer.objects().into_iter().flat_map(|all| all.by_id.values());
        let rectangles = objects.filter(|object| object.shape == Shape::Rectangle);
        let all = rectangles.map(|object| Self {
            corner: (DVec2::from(object.position) + DVec2::from(layer.offset)).trunc(),
            along: DVec2::from_angle(object.rotation.to_radians()),
            size: DVec2::from(object.size).trunc(),
        });
        all.filter(|it| it.size.min_element() > 0.0)
    }

    /// The upright rectangle around it.
    pub(super) fn bounds(&self) -> Rect {
        let [low, high] = range(corners(DVec2::ZERO, self.size).map(|it| self.along.rotate(it)));
        let low = (self.corner + low + HAIR).floor().as_ivec2();
        let high = (self.corner + high - HAIR).ceil().as_ivec2();
        Rect { left: low.x, top: low.y, right: high.x, bottom: high.y }
    }

    /// Two rectangles are apart only if a side of one or the other lies between them.
    pub(super) fn meets(&self, area: Rect) -> bool {
        let [from, to] = [[area.left, area.top], [area.right, area.bottom]].map(IVec2::from);
        self.bounds().meets(area) && {
            let [low, high] = range(corners(from.into(), to.into()).map(|it| self.unturned(it)));
            high.min_element() > HAIR && (self.size - low).min_element() > HAIR
        }
    }

    pub(super) fn holds(&self, point: DVec2) -> bool {
        let point = self.unturned(point);
        point.min_element() >= 0.0 && point.cmplt(self.size).all()
    }

    fn unturned(&self, point: DVec2) -> DVec2 {
        let from_corner = point - self.corner;
        DVec2::new(self.along.dot(from_corner), self.along.perp_dot(from_corner))
    }
}

fn corners(from: DVec2, to: DVec2) -> [DVec2; 4] {
    [from, from.with_x(to.x), from.with_y(to.y), to]
}

fn range(points: [DVec2; 4]) -> [DVec2; 2] {
    [DVec2::min, DVec2::max].map(|pick| points.into_iter().fold(points[0], pick))
}
