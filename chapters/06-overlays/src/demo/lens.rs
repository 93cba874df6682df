//! Which part of the map a frame shows, and how large.

use crate::Rect;
use ch00_canvas::Frame;
use glam::{DVec2, IVec2};

/// The steps that the editor zooms by.
pub(super) const ZOOMS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 8.0];
/// The most of a map that is ever drawn at once, across or down.
pub(super) const LONGEST_SIDE: i32 = 8192;

#[derive(Clone, Copy)]
pub(super) struct Lens {
    /// The map is always drawn at its own size, and the picture scaled afterwards.
    pub(super) view: Rect,
    pub(super) zoom: f64,
    /// The part of the frame that the picture fills.
    pub(super) room: Rect,
}

impl Lens {
    /// Keeps `centre` in the middle, but stops at the edges of `bounds`.
    pub(super) fn new(room: IVec2, zoom: f64, centre: IVec2, bounds: Rect) -> Self {
        let zoom = zoom.max(f64::from(room.max_element()) / f64::from(LONGEST_SIDE));
        let size = (room.as_dvec2() / zoom).ceil().as_ivec2().max(IVec2::ONE);
        let start = |centre: i32, length: i32, from: i32, to: i32| match to - from - length {
            spare @ ..0 => from + spare / 2,
            spare => (centre - length / 2).clamp(from, from + spare),
        };
        let left = start(centre.x, size.x, bounds.left, bounds.right);
        let top = start(centre.y, size.y, bounds.top, bounds.bottom);
        Self {
            view: Rect::new(left, top, size.x, size.y),
            zoom,
            room: Rect::new(0, 0, room.x, room.y),
        }
    }

    pub(super) fn to_map(self, in_frame: [f64; 2]) -> DVec2 {
        DVec2::new(self.view.left.into(), self.view.top.into()) + DVec2::from(in_frame) / self.zoom
    }

    pub(super) fn to_frame(self, area: Rect) -> Rect {
        let Rect { left, top, right, bottom } = area.within(self.view);
        let scale = |at: i32| (f64::from(at) * self.zoom).round().clamp(-1e8, 1e8) as i32;
        Rect { left: scale(left), top: scale(top), right: scale(right), bottom: scale(bottom) }
    }

    pub(super) fn middle(self) -> DVec2 {
        let Rect { left, top, .. } = self.view;
        IVec2::new(left + self.view.width() / 2, top + self.view.height() / 2).as_dvec2()
    }
}

/// Fills `room`, at the frame's top left corner, with the picture at `zoom` times its size.
/// A pixel of a picture that shrinks is the mean of four.
pub(super) fn scale(picture: &Frame, zoom: f64, frame: &mut Frame, room: Rect) {
    let spread = if zoom < 1.0 { 0.25 } else { 0.0 };
    let sources = |length: i32, available: usize| {
        let source = |at: f64| ((at / zoom) as usize).min(available - 1);
        Vec::from_iter(
            (0..length).map(|n| [-spread, spread].map(|by| source(f64::from(n) + 0.5 + by))),
        )
    };
    let mean = |a: u32, b: u32| (a & b) + (((a ^ b) & 0xfefefe) >> 1);
    let columns = sources(room.width(), picture.width());
    for (y, lines) in sources(room.height(), picture.height()).into_iter().enumerate() {
        let [upper, lower] = lines.map(|line| picture.row(line));
        for (pixel, &[left, right]) in frame.row_mut(y).iter_mut().zip(&columns) {
            *pixel = mean(mean(upper[left], upper[right]), mean(lower[left], lower[right]));
        }
    }
}
