//! The buttons beside the map, the line of news under it, and the cursor on it.

use super::layout::{self, MARGIN, Panel};
use super::{Desk, Tool};
use crate::Rect;
use crate::demo::marker::{outline, wash};
use crate::demo::views::View;
use crate::import::height;
use ch00_canvas::{Color, Frame};
use span_stage::Choice;
use span_stage::sketch::{BACKDROP, FAINT, GREEN, INK, MUTED, ORANGE, RED};
use span_stage::{GLYPH_SIZE, draw_text, wrap};
use span_tmx::Properties;

/// Each button's action and its width, in twentieths. A name with a colon is only a label.
const ROWS: [&[(&str, i32)]; layout::ROWS] = [
    &[("paint", 4), ("erase", 4), ("fill", 4), ("pick", 4), ("pan", 4)],
    &[("place", 4), ("move", 4), ("delete", 4), ("walk", 4), ("marks", 4)],
    &[("undo", 4), ("redo", 4), ("save", 4), ("zoom-out", 2), ("zoom:", 4), ("zoom-in", 2)],
    &[("last-layer", 2), ("layer:", 16), ("next-layer", 2)],
    &[("role", 8), ("lower-layer", 2), ("layer-height:", 8), ("raise-layer", 2)],
    &[("last-tileset", 2), ("tileset:", 16), ("next-tileset", 2)],
    &[("tile:", 8), ("lower-tile", 2), ("tile-height:", 8), ("raise-tile", 2)],
    &[("flip", 8), ("earlier-tiles", 6), ("later-tiles", 6)],
];

/// As much of the text as fits, from the left or in the middle.
pub(super) fn write(frame: &mut Frame, area: Rect, is_centred: bool, color: Color, text: &str) {
    let text: String = text.chars().take((area.width() / GLYPH_SIZE.0).max(0) as usize).collect();
    let spare = area.width() - text.chars().count() as i32 * GLYPH_SIZE.0;
    let x = area.left + if is_centred { spare / 2 } else { 0 };
    draw_text(frame, x, area.top + (area.height() - GLYPH_SIZE.1) / 2, color, &text);
}

impl Desk<'_> {
    fn buttons(&self) -> Vec<(&'static str, Rect)> {
        let Panel { area, pitch, .. } = self.panel;
        let x = |part: i32| area.left + MARGIN + part * (area.width() - 2 * MARGIN + 2) / 20;
        let mut buttons = Vec::new();
        for (top, row) in (area.top + MARGIN..).step_by(pitch as usize).zip(ROWS) {
            let mut used = 0;
            for &(name, width) in row {
                let (left, right) = (x(used), x(used + width) - 2);
                buttons.push((name, Rect { left, top, right, bottom: top + pitch - 2 }));
                used += width;
            }
        }
        buttons
    }

    pub(super) fn click_panel(&mut self, at: [f64; 2]) {
        match self.buttons().into_iter().find(|(_, area)| area.holds(at)) {
            Some((name, _)) if name.ends_with(':') => {}
            Some((action, _)) => self.act(action),
            None => self.click_palette(at),
        }
    }

    fn label(&mut self, name: &str) -> Option<String> {
        let (layer, tile, zoom) = (self.layer(), self.tile(), self.lens.zoom);
        let (importer, map) = self.scenery.importer();
        let rows = |properties: Option<&Properties>| {
            let height = properties.and_then(|properties| height(properties).ok()?);
            height.map_or("no height".into(), |rows| format!("height {rows}"))
        };
        Some(match name {
            "zoom:" => format!("{:.0}%", 100.0 * zoom),
            "layer:" => {
                let (number, layer) = (layer? + 1, &map.layers[layer?]);
                let notes = [(!layer.visible, " (hidden)"), (layer.locked, " (locked)")];
                let notes = notes.map(|(applies, note)| if applies { note } else { "" });
                format!("{number}. {}{}", layer.name, notes.concat())
            }
            "role" => format!("role: {}", importer.role(map, layer?).name()),
            "layer-height:" => rows(Some(&map.layers[layer?].properties)),
            "tileset:" => format!("{}. {}", tile?.tileset + 1, map.tilesets[tile?.tileset].name),
            "tile:" => format!("tile {}", tile?.id),
            "tile-height:" => {
                rows(map.tilesets[tile?.tileset].tiles.get(&tile?.id).map(|it| &it.properties))
            }
            "save" if self.editor.is_unsaved() => "save*".into(),
            "earlier-tiles" => "scroll up".into(),
            "later-tiles" => "down".into(),
            _ => match name.split('-').next()? {
                "last" => "<",
                "next" => ">",
                _ if name == "zoom-out" || name.starts_with("lower") => "-",
                "zoom" | "raise" => "+",
                word => word,
            }
            .into(),
        })
    }

    /// `cost` is that of the last edit.
    pub(in crate::demo) fn draw(&mut self, frame: &mut Frame, cost: Option<String>) {
        self.draw_solids(frame);
        self.draw_on_map(frame);
        let (tool, hint) = self.settings.get::<Tool>().option();
        wash(frame, self.panel.area, BACKDROP, 1.0);
        for (name, area) in self.buttons() {
            let is_on = name == tool
                || (name == "marks" && self.settings.get::<View>() != View::Picture)
                || (name == "flip" && self.editor.flip.horizontal);
            let paper = if name.ends_with(':') { BACKDROP } else { FAINT };
            wash(frame, area, if is_on { ORANGE } else { paper }, 1.0);
            let label = self.label(name).unwrap_or("none".into());
            write(frame, area, true, if is_on { BACKDROP } else { INK }, &label);
        }
        self.draw_palette(frame);

        let (color, news) = match (&self.editor.message, cost) {
            (Some(Ok(good)), _) => (GREEN, good.clone()),
            (Some(Err(bad)), _) => (RED, bad.clone()),
            _ if self.editor.is_pen_down => {
                (ORANGE, "Walk on to use the tool; Enter stops.".into())
            }
            (None, Some(cost)) => (MUTED, format!("{tool}: {hint}. Last edit: {cost}.")),
            (None, None) => (MUTED, format!("{tool}: {hint}.")),
        };
        self.draw_news(frame, color, &news);
    }

    /// On as many lines as the bar has. A message that needs more covers the foot of the map.
    fn draw_news(&self, frame: &mut Frame, color: Color, news: &str) {
        let mut bar = self.panel.bar;
        let mut lines = vec![news.to_owned()];
        if self.editor.message.is_some() || bar.height() > 2 * GLYPH_SIZE.1 {
            lines = wrap(news, ((bar.width() - 2 * MARGIN) / GLYPH_SIZE.0).max(1) as usize);
        }
        bar.top = bar.top.min(bar.bottom - lines.len() as i32 * GLYPH_SIZE.1 - MARGIN);
        wash(frame, bar, BACKDROP, 1.0);
        let Rect { left, top, right, bottom } = bar.grown(-MARGIN);
        let height = (bottom - top) / lines.len() as i32;
        for (row, line) in (0..).zip(&lines) {
            let place = Rect::new(left, top + row * height, right - left, height);
            write(frame, place, false, color, line);
        }
    }

    /// The cells of a hidden layer that is being edited, and the cell that the tool is over.
    fn draw_on_map(&self, frame: &mut Frame) {
        let Some(index) = self.layer() else { return };
        let (layer, lens) = (&self.scenery.map().layers[index], self.lens);
        if layer.cells().is_none() {
            return;
        }
        let shown = |cell| lens.to_frame(self.area_of(index, cell));
        if !layer.visible {
            self.redden(frame, index);
        }
        let hover = self.editor.hover.filter(|&at| lens.room.holds(at)).map(|at| lens.to_map(at));
        let cursor = if self.editor.is_pen_down { Some(self.feet()) } else { hover };
        let works_on_cells = matches!(self.settings.get(), Tool::Paint | Tool::Erase | Tool::Fill);
        if let Some(at) = cursor.filter(|_| works_on_cells) {
            outline(frame, shown(self.cell_at(index, at)), INK);
            outline(frame, shown(self.cell_at(index, at)).grown(1), BACKDROP);
        }
    }
}
