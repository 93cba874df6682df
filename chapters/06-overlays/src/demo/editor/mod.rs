//! The map editor. Its tool, layer, tile and view are flags; the edits themselves are in the map.

mod actions;
mod layout;
mod palette;
mod panel;
mod solids;
mod tools;

pub(super) use actions::ACTIONS;
pub(super) use layout::{Panel, frame};
pub(super) use tools::Tool;

use super::lens::{Lens, ZOOMS};
use super::origin::Origin;
use super::player::Player;
use crate::{History, Rect, Scenery};
use anyhow::{Result, ensure};
use glam::DVec2;
use span_stage::{Input, Settings};
use span_tmx::{Edit, Flip, Layer, Map, Problem, TileRef};
use std::sync::Arc;
use tools::Grip;

/// How fast the arrows pan, in the frame's pixels a second.
const PANNING: f64 = 500.0;

pub(super) struct Editor {
    /// A scene that has none is only there to be played with.
    pub(super) origin: Option<Arc<Origin>>,
    history: History,
    saved_version: Option<u64>,
    pub(super) wishes_to_save: bool,
    /// Good news or bad, until the next thing is done.
    message: Option<Result<String, String>>,
    flip: Flip,
    grip: Grip,
    /// Whether the player's feet are standing in for the mouse.
    is_pen_down: bool,
    /// In the frame's pixels.
    hover: Option<[f64; 2]>,
    /// The palette's first row, once the reader has scrolled away from the chosen tile.
    scrolled_to: Option<i32>,
    /// Turns of the wheel that have not yet made a notch.
    wheel: f64,
    /// Whether a fixture has been taken off solid cells, which would be an invisible wall.
    has_bared_solids: bool,
}

impl Editor {
    pub(super) fn new(origin: Option<Origin>) -> Self {
        let is_restored = origin.as_ref().is_some_and(Origin::has_earlier_edits);
        Self {
            origin: origin.map(Arc::new),
            history: History::default(),
            saved_version: (!is_restored).then_some(0),
            wishes_to_save: false,
            message: is_restored.then(|| Ok("Your edits are back, and not saved yet.".into())),
            flip: Flip::default(),
            grip: Grip::Nothing,
            is_pen_down: false,
            hover: None,
            scrolled_to: None,
            wheel: 0.0,
            has_bared_solids: false,
        }
    }

    pub(super) fn version(&self) -> u64 {
        self.history.version()
    }

    pub(super) fn is_unsaved(&self) -> bool {
        Some(self.version()) != self.saved_version && self.origin.is_some()
    }

    pub(super) fn hear(&mut self, outcome: Result<String, String>) {
        if outcome.is_ok() {
            self.saved_version = Some(self.version());
        }
        self.message = Some(outcome);
    }
}

/// How far the view may go. Round an infinite map there is always room to paint.
pub(super) fn bounds(map: &Map, extent: Rect) -> Rect {
    extent.grown(if map.is_infinite { 16 * map.tile_size[0].max(map.tile_size[1]) } else { 0 })
}

/// The editor, with everything that it works on.
pub(super) struct Desk<'a> {
    pub(super) editor: &'a mut Editor,
    pub(super) scenery: &'a mut Scenery,
    pub(super) settings: &'a mut Settings,
    pub(super) player: &'a mut Player,
    pub(super) lens: Lens,
    pub(super) panel: Panel,
}

impl Desk<'_> {
    /// Returns the part of the input that is meant for the player.
    pub(super) fn update(&mut self, input: &Input) -> Input {
        let mut rest = *input;
        let tool: Tool = self.settings.get();
        self.editor.hover = input.hover;
        self.turn_wheel(input.wheel);
        let mut slide = DVec2::from(input.slide);
        if tool == Tool::Pan {
            slide += DVec2::new(-input.arrows[0], input.arrows[1]) * PANNING * input.seconds;
            rest.arrows = [0.0; 2];
        }
        match input.pointer {
            Some(pointer) if pointer.pressed && !self.lens.room.holds(pointer.at) => {
                self.click_panel(pointer.at);
                self.editor.grip = Grip::Spent;
            }
            _ if self.editor.grip == Grip::Spent && input.pointer.is_some() => {}
            Some(pointer) if tool == Tool::Pan => slide += DVec2::from(pointer.moved),
            Some(pointer) if tool != Tool::Walk => {
                if pointer.pressed {
                    self.lift();
                }
                if self.lens.room.holds(pointer.at) {
                    self.use_tool(self.lens.to_map(pointer.at));
                }
            }
            _ if self.editor.is_pen_down => self.use_tool(self.feet()),
            _ => self.lift(),
        }
        rest.pointer.take_if(|_| tool != Tool::Walk || self.editor.grip == Grip::Spent);

        let is_walking = rest.arrows != [0.0; 2] || rest.pointer.is_some();
        if slide != DVec2::ZERO {
            self.look_at(self.centre() - slide / self.lens.zoom);
        } else if is_walking && !self.lens.view.holds(self.feet().into()) {
            self.settings.unset("centre");
        }
        rest
    }

    fn feet(&self) -> DVec2 {
        self.player.pose(self.settings).feet - DVec2::Y
    }

    /// The middle of the view, with the fraction of a pixel that a slow drag has left.
    fn centre(&self) -> DVec2 {
        let wanted = self.settings.numbers("centre").map(DVec2::from);
        self.lens.middle() + wanted.map_or(DVec2::ZERO, DVec2::fract)
    }

    fn look_at(&mut self, centre: DVec2) {
        self.settings.set_rounded("centre", &centre.to_array(), 2);
    }

    fn turn_wheel(&mut self, turn: f64) {
        self.editor.wheel += turn;
        let notches = self.editor.wheel.trunc();
        self.editor.wheel -= notches;
        match self.editor.hover {
            _ if notches == 0.0 => {}
            Some(at) if !self.lens.room.holds(at) => self.scroll_palette(-2 * notches as i32),
            hover => self.zoom(notches > 0.0, hover),
        }
    }

    /// What is at `fixed`, a place in the frame, stays there.
    fn zoom(&mut self, closer: bool, fixed: Option<[f64; 2]>) {
        let old = self.lens.zoom;
        let (larger, smaller) =
            (ZOOMS.iter().find(|&&z| z > old), ZOOMS.iter().rfind(|&&z| z < old));
        let Some(&new) = (if closer { larger } else { smaller }) else { return };
        self.settings.set_numbers("zoom", &[new]);
        if let Some(fixed) = fixed.map(|at| self.lens.to_map(at)) {
            self.look_at(fixed + (self.lens.middle() - fixed) * old / new);
        }
    }

    /// The chosen layer: at first, the highest that shows tiles.
    fn layer(&self) -> Option<usize> {
        let layers = &self.scenery.map().layers;
        let highest = layers.iter().rposition(|layer| layer.visible && layer.cells().is_some());
        let chosen = self.settings.numbers("layer").map(|[number]| number as usize - 1);
        Some(chosen.or(highest).unwrap_or(0).min(layers.len().checked_sub(1)?))
    }

    fn choose_layer(&mut self, layer: usize) {
        self.settings.set_numbers("layer", &[layer as f64 + 1.0]);
    }

    /// The chosen tile: at first, the first.
    fn tile(&self) -> Option<TileRef> {
        let [set, id] = self.settings.numbers("tile").unwrap_or([1.0, 0.0]);
        let tilesets = &self.scenery.map().tilesets;
        let tileset = (set as usize).saturating_sub(1).min(tilesets.len().checked_sub(1)?);
        // The ids of a collection need not start at 0, or follow each other.
        let listed = tilesets[tileset].tiles.range(id as u32..).next();
        let listed = listed.filter(|_| tilesets[tileset].image.is_none());
        let mut tile = TileRef::new(tileset, listed.map_or(id as u32, |(&id, _)| id));
        tile.flip = self.editor.flip;
        Some(tile)
    }

    fn choose_tile(&mut self, tile: TileRef) {
        self.settings.set_numbers("tile", &[tile.tileset as f64 + 1.0, tile.id.into()]);
        self.editor.flip = tile.flip;
    }

    fn edit(&mut self, edits: Vec<Edit>) -> Result<()> {
        for edit in &edits {
            if let Edit::Cell { layer, .. }
            | Edit::Object { layer, .. }
            | Edit::LayerProperty { layer, .. } = *edit
            {
                let Layer { name, locked, .. } = &self.scenery.map().layers[layer];
                ensure!(!locked, "the layer {name:?} is locked; unlock it in Tiled");
            }
        }
        Ok(self.editor.history.edit(self.scenery, edits)?)
    }

    /// Takes the stroke back if the map could not be saved with it.
    fn end_stroke(&mut self) {
        let Editor { history, origin, .. } = &mut *self.editor;
        if let Some(origin) = origin.as_ref().filter(|_| history.is_stroke_open())
            && let Err(problem) = origin.check_size(self.scenery.map())
        {
            let cause = problem.cause.replace(" has ", " would have ");
            let undone = history.cancel_stroke(self.scenery);
            self.complain(undone.map_err(Into::into).and(Err(anyhow::anyhow!(cause))));
        }
        self.editor.history.end_stroke();
    }

    fn complain(&mut self, outcome: Result<()>) {
        if let Err(why) = outcome {
            let cause =
                why.downcast_ref::<Problem>().map_or(why.to_string(), |it| it.cause.clone());
            self.editor.message = Some(Err(format!("Not done: {cause}.")));
        }
    }
}
