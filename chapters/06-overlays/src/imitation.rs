//! A graphics card for those who have none at hand: the window, the book's stills, the tests.

use crate::atlas::paste;
use crate::blit::copy;
use crate::card::VERTICES_A_QUAD;
use crate::{Card, Rect, Source, Vertex};
use ch00_canvas::{Color, Frame};
use ch03_zbuffer::Texture;
use std::collections::BTreeMap;
use std::ops::Range;

/// Keeps what it is sent, and blits from that alone. So a forgotten upload shows in its picture.
#[derive(Debug, Default)]
pub struct Imitation {
    buffers: BTreeMap<Source, Vec<Vertex>>,
    atlas: Option<Texture>,
    table: Vec<Rect>,
}

impl Card for Imitation {
    fn send_buffer(&mut self, buffer: Source, vertices: &[Vertex]) {
        self.buffers.insert(buffer, vertices.to_vec());
    }

    fn patch_buffer(&mut self, buffer: Source, first: usize, vertices: &[Vertex]) {
        let buffer = self.buffers.entry(buffer).or_default();
        buffer[first..][..vertices.len()].copy_from_slice(vertices);
    }

    fn send_atlas(&mut self, atlas: &Texture) {
        self.atlas = Some(atlas.clone());
    }

    fn patch_atlas(&mut self, place: Rect, picture: &Texture) {
        self.atlas.iter_mut().for_each(|atlas| paste(atlas, place, picture));
    }

    fn send_table(&mut self, table: &[Rect]) {
        self.table = table.to_vec();
    }

    fn patch_table(&mut self, picture: usize, place: Rect) {
        self.table[picture] = place;
    }

    fn draw(
        &mut self,
        calls: &[(Source, Range<usize>)],
        view: Rect,
        background: Color,
        frame: &mut Frame,
    ) -> Result<(), String> {
        let atlas = self.atlas.as_ref().ok_or("no atlas has been sent")?;
        frame.clear(background);
        for (buffer, range) in calls {
            let sent = self.buffers.get(buffer).and_then(|all| all.get(range.clone()));
            let corners = sent.ok_or("a range was never sent")?.iter().step_by(VERTICES_A_QUAD);
            for &[left, top, width, height, picture] in corners {
                let area = Rect::new(left, top, width, height);
                if area.meets(view) {
                    copy(frame, area.within(view), atlas, self.table[picture as usize]);
                }
            }
        }
        Ok(())
    }
}
