//! The tiles of one tileset, laid out to choose from.

use super::Desk;
use super::panel::write;
use crate::Rect;
use crate::demo::marker::{outline, wash, within_frame};
use anyhow::Result;
use ch00_canvas::Frame;
use ch05_walls::over;
use span_stage::sketch::{FAINT, INK, ORANGE, RED};
use span_tmx::{Problem, TileRef};

struct Sheet {
    chosen: TileRef,
    /// The ids of a collection. Those of one image are simply 0 to `count`.
    ids: Vec<u32>,
    count: i32,
    columns: i32,
    /// The side of a place in the palette.
    side: i32,
    first_row: i32,
    rows_shown: i32,
    area: Rect,
}

impl Sheet {
    fn id(&self, index: i32) -> u32 {
        self.ids.get(index as usize).copied().unwrap_or(index as u32)
    }

    fn chosen_index(&self) -> i32 {
        let listed = self.ids.iter().position(|&id| id == self.chosen.id);
        listed.map_or(self.chosen.id.min(self.count as u32) as i32, |index| index as i32)
    }

    fn last_first_row(&self) -> i32 {
        ((self.count - 1) / self.columns + 1 - self.rows_shown).max(0)
    }

    fn places(&self) -> impl Iterator<Item = (u32, Rect)> {
        let first = self.first_row * self.columns;
        (first..self.count.min(first + self.rows_shown * self.columns)).map(move |index| {
            let (column, row) = (index % self.columns, index / self.columns - self.first_row);
            let (left, top) =
                (self.area.left + column * self.side, self.area.top + row * self.side);
            (self.id(index), Rect::new(left, top, self.side, self.side))
        })
    }
}

impl Desk<'_> {
    /// Keeps the layout of the tileset's image, unless that is too wide.
    fn sheet(&mut self, chosen: TileRef) -> Result<Sheet, Problem> {
        let (importer, map) = self.scenery.importer();
        let tileset = &map.tilesets[chosen.tileset];
        let area = self.panel.palette();
        let room = area.width().max(64);
        let (mut ids, mut columns, mut side) = (Vec::new(), 4, room / 4);
        let count = if let Some(image) = &tileset.image {
            let size = importer.tiles.pictures.images.size(image)?;
            let [across, down] = tileset.grid(size).map(|n| n as i32);
            let largest = tileset.tile_size[0].max(tileset.tile_size[1]) as i32;
            side = if largest <= 32 && across <= 16 {
                room / across.max(8)
            } else {
                largest.clamp(16, 64)
            };
            columns = across.clamp(1, room / side);
            across * down
        } else {
            ids.extend(
                tileset.tiles.iter().filter(|(_, tile)| tile.image.is_some()).map(|(id, _)| id),
            );
            ids.len() as i32
        };
        let rows_shown = (area.height() / side).max(1);
        let mut sheet = Sheet { chosen, ids, count, columns, side, first_row: 0, rows_shown, area };
        let around_chosen = sheet.chosen_index() / columns - rows_shown / 2;
        sheet.first_row =
            self.editor.scrolled_to.unwrap_or(around_chosen).clamp(0, sheet.last_first_row());
        Ok(sheet)
    }

    pub(super) fn scroll_palette(&mut self, rows: i32) {
        let sheet = self.tile().and_then(|tile| self.sheet(tile).ok());
        self.editor.scrolled_to = sheet.map(|sheet| sheet.first_row + rows);
    }

    pub(super) fn click_palette(&mut self, at: [f64; 2]) {
        let Some(sheet) = self.tile().and_then(|tile| self.sheet(tile).ok()) else { return };
        if let Some((id, _)) = sheet.places().find(|(_, place)| place.holds(at)) {
            self.choose_tile(TileRef::new(sheet.chosen.tileset, id));
            self.editor.scrolled_to = Some(sheet.first_row);
        }
    }

    pub(super) fn step_tile(&mut self, tile: TileRef, by: i32) -> Result<()> {
        let sheet = self.sheet(tile)?;
        let index = (sheet.chosen_index() + by).rem_euclid(sheet.count.max(1));
        self.choose_tile(TileRef::new(tile.tileset, sheet.id(index)));
        self.editor.scrolled_to = None;
        Ok(())
    }

    pub(super) fn draw_palette(&mut self, frame: &mut Frame) {
        let Some(chosen) = self.tile() else { return };
        let Ok(sheet) = self.sheet(chosen) else {
            let Rect { left, top, right, .. } = self.panel.palette();
            let line = Rect::new(left, top, right - left, 40);
            return write(frame, line, true, RED, "Its image cannot be read.");
        };
        for (id, place) in sheet.places() {
            wash(frame, place, FAINT, 0.6);
            if self.draw_tile(frame, TileRef::new(chosen.tileset, id), place).is_none() {
                write(frame, place, true, RED, "?");
            }
        }
        for (_, place) in sheet.places().filter(|&(id, _)| id == chosen.id) {
            outline(frame, place.grown(1), ORANGE);
            outline(frame, place, INK);
        }
    }

    /// Straight from its image: the atlas is for tiles that are on the map.
    fn draw_tile(&mut self, frame: &mut Frame, tile: TileRef, place: Rect) -> Option<()> {
        let (importer, map) = self.scenery.importer();
        let [left, top, width, height] = importer.tiles.region(map, tile).ok()??.map(|n| n as i32);
        let file = map.tilesets[tile.tileset].image_of(tile.id)?;
        let image = importer.tiles.pictures.images.get(file).ok()?;
        let (longest, side) = (width.max(height), place.width());
        let (across, down) = (width * side / longest, height * side / longest);
        let area = Rect::new(place.left + (side - across) / 2, place.bottom - down, across, down);
        let seen = within_frame(area, frame);
        for (x, y) in
            (seen.top..seen.bottom).flat_map(|y| (seen.left..seen.right).map(move |x| (x, y)))
        {
            let [u, v] = [x - area.left, y - area.top].map(|n| (2 * n + 1) * longest / (2 * side));
            let texel = image.pixels[(top + v) as usize * image.width + (left + u) as usize];
            if file.color_key != Some(texel & 0xff_ffff) {
                frame.set(x, y, over(texel, frame.row(y as usize)[x as usize]));
            }
        }
        Some(())
    }
}
