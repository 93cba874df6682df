//! Ways to look at a draw list: as the picture, or with its workings showing.

use super::lens::{self, Lens};
use super::marker::{INK, fade, grey, outline, wash};
use crate::blit::copy;
use crate::{Atlas, Batch, DrawList, Quad, Rect, Source, blit};
use ch00_canvas::color::mix;
use ch00_canvas::{Color, Frame};
use ch03_zbuffer::Texture;
use span_stage::{GLYPH_SIZE, draw_text};

span_stage::choices! {
    pub(super) enum View for "view" {
        Picture = "picture": "the map",
        Roots = "roots": "a line at each root: overlays purple, fixtures green, sprites orange",
        Heights = "heights": "each raised tile's height, in rows",
        Marks = "marks": "both heights and roots",
        Touched = "touched": "a box round each quad in the slots that the last edit changed",
        Ground = "ground": "only the terrain and the flat overlays",
        Overlays = "overlays": "only the raised tiles",
        Fixtures = "fixtures": "only the fixtures",
        Sprites = "sprites": "only the sprites",
        Ranges = "ranges": "each range in a colour of its own",
        Atlas = "atlas": "the atlas, with a box round the frame that each animated tile is at",
    }
}

const PURPLE: Color = 0xd08cff;
const GREEN: Color = 0x5cf08c;
const ORANGE: Color = 0xffa030;
const RED: Color = 0xff5c6c;
pub(super) const RANGE_COLORS: [Color; 7] =
    [RED, 0x4cb4ff, 0xffd23c, PURPLE, 0x30e0c0, ORANGE, 0xffffff];

/// Draws over one quad, given its buffer, its area and its root.
type Mark<P> = fn(&P, &mut Frame, Source, Rect, i32);

#[derive(Default)]
pub(super) struct Work {
    pub(super) quads: usize,
    pub(super) rectangles_tested: usize,
}

pub(super) struct Painter<'a> {
    pub(super) list: &'a DrawList<'a>,
    pub(super) view: Rect,
    pub(super) atlas: &'a Atlas,
    pub(super) row_height: i32,
}

/// Whether a view is the picture itself, with or without marks, and so one that a card can draw.
pub(super) fn is_plain(view: View) -> bool {
    matches!(view, View::Picture | View::Roots | View::Heights | View::Marks | View::Touched)
}

/// Whether a view draws the quads of this buffer.
pub(super) fn shows(view: View, source: Source) -> bool {
    let only = match view {
        View::Ground => Source::Ground,
        View::Overlays => Source::Overlays,
        View::Fixtures => Source::Fixtures,
        View::Sprites => Source::Sprites,
        _ => source,
    };
    source == only || source == Source::Ground
}

impl Painter<'_> {
    pub(super) fn paint(&self, frame: &mut Frame, batches: &[Batch], view: View) -> Work {
        let mut work = Work::default();
        for (number, batch) in batches.iter().enumerate() {
            let is_ground = batch.source == Source::Ground;
            if !shows(view, batch.source) {
                continue;
            }
            work.rectangles_tested += self.list.visit(batch, |_, quad| {
                work.quads += 1;
                if view == View::Ranges && !is_ground {
                    self.dye(frame, quad, RANGE_COLORS[number % RANGE_COLORS.len()]);
                } else {
                    blit(frame, self.view, quad, self.atlas);
                }
            });
            if is_ground
                && matches!(view, View::Overlays | View::Fixtures | View::Sprites | View::Ranges)
            {
                fade(frame, 0.85, 0.62);
            }
        }
        work
    }

    /// Draws a view's marks over the finished picture.
    pub(super) fn mark(&self, frame: &mut Frame, batches: &[Batch], view: View, touched: &[Batch]) {
        let marks: &[Mark<Self>] = match view {
            View::Roots => &[Self::mark_root],
            View::Heights => &[Self::mark_height],
            View::Marks => &[Self::mark_height, Self::mark_root],
            View::Touched => &[],
            _ => return,
        };
        fade(frame, 0.4, 0.25);
        for (mark, batch) in marks.iter().flat_map(|mark| batches.iter().map(move |b| (mark, b))) {
            self.list.visit(batch, |slot, quad| {
                if let Some(key) = self.list.key(batch.source, slot) {
                    mark(self, frame, batch.source, quad.area, key.root);
                }
            });
        }
        for batch in touched.iter().filter(|_| view == View::Touched) {
            let slots = batch.slots.start..batch.slots.end.min(self.list.quads(batch.source).len());
            self.list.visit(&Batch { slots, ..*batch }, |_, quad| {
                outline(frame, quad.area.within(self.view), RED);
            });
        }
    }

    /// Draws a quad in shades of one colour.
    fn dye(&self, frame: &mut Frame, quad: &Quad, color: Color) {
        let picture = self.atlas.picture(quad.picture);
        let dyed = Texture::from_fn(picture.width(), picture.height(), |x, y| {
            let texel = picture.row(y)[x];
            texel & 0xff00_0000 | mix(INK, color, (f64::from(grey(texel)) / 180.0).min(1.0))
        });
        let whole = Rect::new(0, 0, dyed.width() as i32, dyed.height() as i32);
        copy(frame, quad.area.within(self.view), &dyed, whole);
    }

    fn mark_root(&self, frame: &mut Frame, source: Source, area: Rect, root: i32) {
        let color = match source {
            Source::Overlays => PURPLE,
            Source::Fixtures => GREEN,
            _ => ORANGE,
        };
        let inset = if source == Source::Overlays { 1 } else { area.width() / 6 };
        let line = Rect::new(area.left + inset, root - 1, area.width() - 2 * inset, 1);
        self.wash(frame, line, color, 1.0);
        // A dotted plumb line from a raised tile down to its root.
        let drop = area.bottom.max(self.view.top) & !1..root.min(self.view.bottom);
        for y in drop.step_by(2).filter(|_| source == Source::Overlays) {
            self.wash(frame, Rect::new(area.left.midpoint(area.right), y, 1, 1), color, 0.6);
        }
    }

    fn mark_height(&self, frame: &mut Frame, source: Source, area: Rect, root: i32) {
        if source != Source::Overlays {
            return;
        }
        let cell =
            Rect::new(area.left, area.bottom - self.row_height, self.row_height, self.row_height);
        self.wash(
            frame,
            Rect { right: cell.right - 1, bottom: cell.bottom - 1, ..cell },
            0x6a2ca8,
            0.55,
        );
        let height = ((root - area.bottom + self.row_height / 2) / self.row_height).to_string();
        let cell = cell.within(self.view);
        let x = cell.left + (cell.width() - GLYPH_SIZE.0 * height.len() as i32) / 2;
        draw_text(frame, x, cell.top + (cell.height() - GLYPH_SIZE.1) / 2, 0xffffff, &height);
    }

    fn wash(&self, frame: &mut Frame, area: Rect, color: Color, strength: f64) {
        wash(frame, area.within(self.view), color, strength);
    }
}

/// Fits as much of the atlas as is used into `room`, with a box where each animated picture is.
pub(super) fn draw_atlas(atlas: &Atlas, frame: &mut Frame, room: Rect) {
    let used = atlas.table().iter().fold(Rect::new(0, 0, 1, 1), |all, &place| all.union(place));
    let mut picture = Frame::new(used.width() as usize, used.height() as usize);
    picture.clear(INK);
    copy(&mut picture, used, atlas.texture(), used);

    let fits = |side: fn(Rect) -> i32| f64::from(side(room)) / f64::from(side(used));
    let lens = Lens { view: used, zoom: fits(Rect::width).min(fits(Rect::height)), room };
    frame.clear(INK);
    lens::scale(&picture, lens.zoom, frame, lens.to_frame(used).intersection(room));
    for place in atlas.animated().map(|picture| lens.to_frame(atlas.table()[picture as usize])) {
        outline(frame, place.grown(1), RED);
        outline(frame, place.grown(2), RED);
    }
}
