//! Where the panel goes: beside the map or, in a frame as narrow as a phone, under it.

use crate::Rect;
use glam::IVec2;

const LARGEST_FRAME: (usize, usize) = (1280, 720);
const WIDTH: i32 = 264;
pub(super) const MARGIN: i32 = 4;
pub(super) const ROWS: usize = 8;
/// Under the map, the palette has at least this many lines.
const PALETTE_HEIGHT: i32 = 96;

/// The frame, unless `--size` is given. Its words cannot be read if a window has to shrink it.
pub(in crate::demo) fn frame(window: Option<(usize, usize)>) -> (usize, usize) {
    let (width, height) = window.unwrap_or(LARGEST_FRAME);
    (width.min(LARGEST_FRAME.0), height.min(LARGEST_FRAME.1))
}

#[derive(Clone, Copy)]
pub(in crate::demo) struct Panel {
    /// The size of what is left for the map.
    pub(in crate::demo) room: IVec2,
    /// The buttons, and under them the palette.
    pub(super) area: Rect,
    /// From one row of buttons to the next.
    pub(super) pitch: i32,
    /// For the news.
    pub(super) bar: Rect,
}

impl Panel {
    pub(in crate::demo) fn of(frame: IVec2) -> Self {
        if frame.x < 2 * WIDTH && frame.y > frame.x {
            // A finger needs larger buttons, and the news more lines.
            let pitch = 28;
            let height = MARGIN + ROWS as i32 * pitch + PALETTE_HEIGHT;
            let room = IVec2::new(frame.x, (frame.y - height - 46).max(0));
            let bar = Rect::new(0, room.y, frame.x, 46);
            Self { room, area: Rect::new(0, bar.bottom, frame.x, height), pitch, bar }
        } else {
            let room = (frame - IVec2::new(WIDTH, 20)).max(IVec2::ZERO);
            let bar = Rect::new(0, room.y, room.x + WIDTH, 20);
            Self { room, area: Rect::new(room.x, 0, WIDTH, room.y), pitch: 22, bar }
        }
    }

    pub(super) fn palette(self) -> Rect {
        let Rect { left, top, right, bottom } = self.area;
        let top = top + MARGIN + ROWS as i32 * self.pitch;
        Rect { left: left + MARGIN, top, right: right - MARGIN, bottom }
    }
}
