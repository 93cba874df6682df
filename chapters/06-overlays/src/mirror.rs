//! Keeping a graphics card's memory the same as ours, while sending it as little as possible.

use crate::card::{VERTICES_A_QUAD, vertices};
use crate::{Atlas, Batch, Card, DrawList, Quad, Rect, Source, World};
use ch00_canvas::{Color, Frame};
use ch03_zbuffer::Texel;
use std::collections::BTreeMap;

/// The table grows by this many entries at a time.
const TABLE_STEP: usize = 256;

/// What a frame asked of the card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traffic {
    /// One for each range.
    pub draw_calls: usize,
    /// In all those ranges, whether in view or not.
    pub vertices: usize,
    /// Of vertices, texels and entries of the table.
    pub bytes_uploaded: usize,
}

/// A card, and what it is known to hold of one world and one atlas.
pub struct Mirror {
    card: Box<dyn Card>,
    lengths: BTreeMap<Source, usize>,
    stale: Vec<Batch>,
    atlas_size: (usize, usize),
    table: Vec<Rect>,
    bytes: usize,
}

impl Mirror {
    /// The card gets everything with the first frame.
    pub fn new(card: Box<dyn Card>) -> Self {
        Self {
            card,
            lengths: Default::default(),
            stale: Vec::new(),
            atlas_size: (0, 0),
            table: Vec::new(),
            bytes: 0,
        }
    }

    /// Notes the slots that an edit has changed, to be sent with the next frame.
    pub fn touch(&mut self, touched: &[Batch]) {
        self.stale.extend_from_slice(touched);
        Batch::join(&mut self.stale);
    }

    /// Notes that the world has been prepared afresh, and every buffer must be sent again.
    pub(crate) fn forget_buffers(&mut self) {
        self.lengths.clear();
    }

    // ANCHOR: draw
    /// Brings the card up to date, and returns how many bytes that took.
    pub fn update(&mut self, world: &World, atlas: &Atlas) -> usize {
        let before = self.bytes;
        for source in [Source::Ground, Source::Overlays, Source::Fixtures, Source::Above] {
            self.update_buffer(source, world.quads(source));
        }
        self.update_pictures(atlas);
        self.bytes - before
    }

    /// Draws batches of a list.
    pub fn draw(
        &mut self,
        list: &DrawList,
        batches: &[Batch],
        atlas: &Atlas,
        background: Color,
        frame: &mut Frame,
    ) -> Result<Traffic, String> {
        self.update(list.world, atlas);
        self.send_buffer(Source::Sprites, list.quads(Source::Sprites));
        self.call(batches, list.view(), background, frame)
    }
    // ANCHOR_END: draw

    /// Sends these quads as if they were all sprites, and draws them in one call.
    pub(crate) fn draw_unprepared(
        &mut self,
        quads: &[Quad],
        view: Rect,
        atlas: &Atlas,
        background: Color,
        frame: &mut Frame,
    ) -> Result<Traffic, String> {
        self.send_buffer(Source::Sprites, quads);
        self.update_pictures(atlas);
        let all = Batch { source: Source::Sprites, slots: 0..quads.len() };
        self.call(&[all], view, background, frame)
    }

    // ANCHOR: update_buffer
    fn update_buffer(&mut self, source: Source, quads: &[Quad]) {
        let stale: Vec<_> = self.stale.extract_if(.., |batch| batch.source == source).collect();
        let fits = |batch: &Batch| batch.slots.end <= quads.len();
        if self.lengths.get(&source) != Some(&quads.len()) || !stale.iter().all(fits) {
            return self.send_buffer(source, quads);
        }
        for Batch { slots, .. } in stale {
            let vertices = vertices(&quads[slots.clone()]);
            self.card.patch_buffer(source, slots.start * VERTICES_A_QUAD, &vertices);
            self.bytes += size_of_val(&*vertices);
        }
    }
    // ANCHOR_END: update_buffer

    fn send_buffer(&mut self, source: Source, quads: &[Quad]) {
        let vertices = vertices(quads);
        self.card.send_buffer(source, &vertices);
        self.lengths.insert(source, quads.len());
        self.bytes += size_of_val(&*vertices);
    }

    fn update_pictures(&mut self, atlas: &Atlas) {
        let texture = atlas.texture();
        let table = atlas.table();
        if self.atlas_size == (texture.width(), texture.height()) {
            for (number, &place) in (0..).zip(table).skip(self.table.len()) {
                self.card.patch_atlas(place, &atlas.picture(number));
                self.bytes += (place.width() * place.height()) as usize * size_of::<Texel>();
            }
        } else {
            self.card.send_atlas(texture);
            self.atlas_size = (texture.width(), texture.height());
            self.bytes += texture.width() * texture.height() * size_of::<Texel>();
        }

        let room = table.len().next_multiple_of(TABLE_STEP);
        if self.table.len().next_multiple_of(TABLE_STEP) != room {
            let mut padded = table.to_vec();
            padded.resize(room, Rect::default());
            self.card.send_table(&padded);
            self.bytes += size_of_val(&*padded);
        } else {
            let changed = |&(number, place): &(usize, &Rect)| self.table.get(number) != Some(place);
            for (number, place) in table.iter().enumerate().filter(changed) {
                self.card.patch_table(number, *place);
                self.bytes += size_of_val(place);
            }
        }
        table.clone_into(&mut self.table);
    }

    fn call(
        &mut self,
        batches: &[Batch],
        view: Rect,
        background: Color,
        frame: &mut Frame,
    ) -> Result<Traffic, String> {
        let calls = Vec::from_iter(batches.iter().map(|Batch { source, slots }| {
            (*source, slots.start * VERTICES_A_QUAD..slots.end * VERTICES_A_QUAD)
        }));
        self.card.draw(&calls, view, background, frame)?;
        Ok(Traffic {
            draw_calls: calls.len(),
            vertices: calls.iter().map(|(_, vertices)| vertices.len()).sum(),
            bytes_uploaded: std::mem::take(&mut self.bytes),
        })
    }
}
