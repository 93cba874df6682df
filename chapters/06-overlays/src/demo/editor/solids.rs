//! What stops the player is on a layer of its own, which is mostly hidden.

use super::{Desk, Tool};
use crate::Rect;
use crate::demo::marker::wash;
use crate::demo::obstacle::Obstacle;
use crate::demo::player::{covers, is_solid};
use crate::import::Thing;
use anyhow::Result;
use ch00_canvas::Frame;
use span_stage::sketch::RED;

impl Desk<'_> {
    /// For a fixture that is about to leave its place. Returns what to say if it leaves a wall.
    pub(super) fn wall_under(&mut self, thing: Thing) -> Result<Option<String>> {
        let (importer, map) = self.scenery.importer();
        let area = importer.pieces(map, &[thing])?[0].map(|piece| piece.item().quad.area);
        let mut solids = map.layers.iter().filter(|layer| is_solid(layer));
        let wall = area.and_then(|area| solids.find(|it| covers(it, map.tile_size.into(), area)));
        Ok(wall.map(|layer| format!("The red places stay solid: see the layer {:?}.", layer.name)))
    }

    pub(super) fn warn_of_wall(&mut self, words: Option<String>) {
        self.editor.has_bared_solids |= words.is_some();
        self.editor.message = words.map(Err);
    }

    pub(super) fn draw_solids(&self, frame: &mut Frame) {
        if self.editor.has_bared_solids || self.settings.get::<Tool>() == Tool::Delete {
            let layers = self.scenery.map().layers.iter().enumerate();
            for (index, layer) in layers.filter(|(_, layer)| is_solid(layer)) {
                // A hidden layer of tiles is red anyway while it is chosen.
                if self.layer() != Some(index) || layer.visible || layer.cells().is_none() {
                    self.redden(frame, index);
                }
            }
        }
    }

    /// Marks a layer's cells, or its rectangles.
    pub(super) fn redden(&self, frame: &mut Frame, index: usize) {
        let layer = &self.scenery.map().layers[index];
        let lens = self.lens;
        let mut mark = |area| wash(frame, lens.to_frame(area).intersection(lens.room), RED, 0.5);
        if let Some(cells) = layer.cells() {
            let corners = [[0.0; 2], [lens.room.right.into(), lens.room.bottom.into()]];
            let [first, last] = corners.map(|corner| self.cell_at(index, lens.to_map(corner)));
            let all = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| [x, y]));
            for cell in all.filter(|&cell| cells.get(cell).is_some()) {
                mark(self.area_of(index, cell.into()));
            }
        }
        for obstacle in Obstacle::all_on(layer) {
            let area = lens.to_frame(obstacle.bounds()).intersection(lens.room);
            for y in area.top..area.bottom {
                let is_inside =
                    |&x: &i32| obstacle.holds(lens.to_map([x, y].map(|n| f64::from(n) + 0.5)));
                let mut inside = (area.left..area.right).filter(is_inside);
                if let Some(left) = inside.next() {
                    let last = inside.next_back().unwrap_or(left);
                    wash(frame, Rect::new(left, y, last + 1 - left, 1), RED, 0.5);
                }
            }
        }
    }
}
