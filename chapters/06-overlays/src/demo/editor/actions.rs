//! What the editor's buttons and keys do.

use super::Desk;
use crate::demo::views::View;
use crate::import::{Role, height};
use anyhow::{Context, Result, ensure};
use span_stage::{Action, Choice};
use span_tmx::{Cells, Edit, Properties, TileRef};

pub(in crate::demo) const ACTIONS: &[Action] = &[
    Action::new("paint", "1"),
    Action::new("erase", "2"),
    Action::new("fill", "3"),
    Action::new("pick", "4"),
    Action::new("place", "5"),
    Action::new("move", "6"),
    Action::new("delete", "7"),
    Action::new("pan", "8"),
    Action::new("walk", "9"),
    Action::new("use", "Enter"),
    Action::new("undo", "Ctrl+Z"),
    Action::new("redo", "Ctrl+Y"),
    Action::new("redo", "Ctrl+Shift+Z"),
    Action::new("save", "Ctrl+S"),
    Action::new("zoom-in", "Z"),
    Action::new("zoom-out", "Shift+Z"),
    Action::new("marks", "M"),
    Action::new("next-layer", "L"),
    Action::new("last-layer", "Shift+L"),
    Action::new("role", "R"),
    Action::new("raise-layer", "J"),
    Action::new("lower-layer", "Shift+J"),
    Action::new("next-tileset", "G"),
    Action::new("last-tileset", "Shift+G"),
    Action::new("next-tile", "T"),
    Action::new("last-tile", "Shift+T"),
    Action::new("flip", "X"),
    Action::new("raise-tile", "K"),
    Action::new("lower-tile", "Shift+K"),
];

impl Desk<'_> {
    pub(in crate::demo) fn act(&mut self, action: &str) {
        let was_pen_down = self.editor.is_pen_down;
        self.lift();
        self.editor.message = None;
        if action == "use" && !was_pen_down {
            self.editor.is_pen_down = true;
            return self.use_tool(self.feet());
        }
        let outcome = self.try_to(action);
        self.complain(outcome);
        self.end_stroke();
    }

    fn try_to(&mut self, action: &str) -> Result<()> {
        let by = if action.starts_with("last") || action.starts_with("lower") { -1 } else { 1 };
        let turned =
            |index: usize, count: usize| (index + count).wrapping_add_signed(by as isize) % count;
        let map = self.scenery.map();
        let (layer, tile) = (
            self.layer().context("the map has no layers"),
            self.tile().context("the map has no tilesets"),
        );
        match action {
            "use" => {}
            "undo" => ensure!(self.editor.history.undo(self.scenery)?, "there is nothing to undo"),
            "redo" => ensure!(self.editor.history.redo(self.scenery)?, "there is nothing to redo"),
            "save" => self.editor.wishes_to_save = true,
            "zoom-in" | "zoom-out" => self.zoom(action == "zoom-in", None),
            "marks" => {
                let views = [View::Picture, View::Marks, View::Touched];
                let index = views.iter().position(|&view| view == self.settings.get());
                self.settings
                    .set("view", views[index.map_or(0, |n| turned(n, views.len()))].name())?;
            }
            "next-layer" | "last-layer" => self.choose_layer(turned(layer?, map.layers.len())),
            "role" => self.turn_role(layer?)?,
            "raise-layer" | "lower-layer" => {
                let layer = layer?;
                ensure!(map.layers[layer].cells().is_some(), "only a tile layer has a height");
                let (name, value) = next_height(&map.layers[layer].properties, 0, by);
                self.edit(vec![Edit::LayerProperty { layer, name, value }])?;
            }
            "next-tileset" | "last-tileset" => {
                self.choose_tile(TileRef::new(turned(tile?.tileset, map.tilesets.len()), 0));
                self.editor.scrolled_to = None;
            }
            "next-tile" | "last-tile" => self.step_tile(tile?, by)?,
            "earlier-tiles" => self.scroll_palette(-4),
            "later-tiles" => self.scroll_palette(4),
            "flip" => self.editor.flip.horizontal ^= true,
            "raise-tile" | "lower-tile" => {
                let (TileRef { tileset, id, .. }, none) = (tile?, Properties::new());
                let details = map.tilesets[tileset].tiles.get(&id);
                let own = details.map_or(&none, |it| &it.properties);
                let (name, value) = next_height(own, self.height_from_layers(tileset, id, by), by);
                self.edit(vec![Edit::TileProperty { tileset, id, name, value }])?;
            }
            tool => self.settings.set("tool", tool)?,
        }
        Ok(())
    }

    /// A tile with no height has that of each layer that it is on, or would be painted on. It is
    /// raised from the highest of those, and lowered from the lowest.
    fn height_from_layers(&self, tileset: usize, id: u32, by: i32) -> u8 {
        let layers = &self.scenery.map().layers;
        let has_it =
            |cells: &Cells| cells.iter().any(|it| (it.tile.tileset, it.tile.id) == (tileset, id));
        let mut homes = Vec::from_iter(layers.iter().filter(|it| it.cells().is_some_and(has_it)));
        if homes.is_empty() {
            homes.extend(self.layer().map(|index| &layers[index]));
        }
        let heights = homes.iter().map(|it| height(&it.properties).ok().flatten().unwrap_or(0));
        if by > 0 { heights.max() } else { heights.min() }.unwrap_or(0)
    }

    fn turn_role(&mut self, layer: usize) -> Result<()> {
        let (importer, map) = self.scenery.importer();
        ensure!(!importer.roles.contains_key(&layer), "--role overrides this layer's role");
        let next = [Role::Sorted, Role::Above, Role::Flat][importer.role(map, layer) as usize];
        let name = spelling(&map.layers[layer].properties, "role");
        self.edit(vec![Edit::LayerProperty { layer, name, value: Some(next.name().into()) }])
    }
}

/// The name of a property as the file spells it.
fn spelling(properties: &Properties, name: &str) -> String {
    let known = properties.keys().find(|known| known.eq_ignore_ascii_case(name));
    known.map_or(name, String::as_str).into()
}

/// Below 0 comes no height at all. That is not the same: a tile's 0 overrides its layer's height.
fn next_height(properties: &Properties, inherited: u8, by: i32) -> (String, Option<String>) {
    let next = i32::from(height(properties).ok().flatten().unwrap_or(inherited)) + by;
    (spelling(properties, "height"), (next >= 0).then(|| next.min(255).to_string()))
}
