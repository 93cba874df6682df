//! A walk through a map: the demo behind every scene.

use super::backend::Order;
use super::editor::{self, Editor, Tool};
use super::lens::{self, LONGEST_SIDE, Lens};
use super::origin::Origin;
use super::people::People;
use super::player::Player;
use super::render::{PLAYER, Renderer, Shot};
use super::views::{self, View};
use super::walkers::Walker;
use super::{maps, pitfalls, side_view};
use crate::import::{Importer, extent};
use crate::{Item, Scenery, samples};
use anyhow::Context;
use ch00_canvas::Frame;
use glam::{DVec2, IVec2};
use span_stage::sketch::Sketch;
use span_stage::{Action, Counters, Demo, Input, Opening, Report, Settings, UsageError};
use span_stage::{Draft, DraftsLater, Work};
use span_tmx::{Layer, Map};
use std::io;
use std::path::Path;

/// A map with more objects than this is too large to copy for another thread.
const MOST_OBJECTS_COPIED: usize = 250_000;

pub(super) struct MapDemo {
    scenery: Scenery,
    renderer: Renderer,
    editor: Editor,
    people: People,
    player: Player,
    walkers: Vec<Walker>,
    /// What the last frame showed, and so what the mouse points into.
    lens: Lens,
    frame: IVec2,
}

/// The flags that exclude each other, the strongest first.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    WholeMap,
    Editor,
    Beside,
    Plain,
}

impl Layout {
    fn of(settings: &Settings) -> Self {
        let all = [("whole-map", Self::WholeMap), ("edit", Self::Editor), ("beside", Self::Beside)];
        all.into_iter().find(|(flag, _)| settings.switch(flag)).map_or(Self::Plain, |(_, it)| it)
    }
}

impl MapDemo {
    pub(super) fn open(
        (map, origin): (Map, Option<Origin>),
        fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>,
        opening: &Opening,
        renderer: Renderer,
    ) -> anyhow::Result<Box<dyn Demo>> {
        let extent = extent(&map);
        let (width, height) = (extent.width(), extent.height());
        if opening.settings.switch("whole-map") && width.max(height) > LONGEST_SIDE {
            let limit = format!("--whole-map draws up to {LONGEST_SIDE} pixels a side");
            return Err(UsageError::new(format!("{limit}; this map is {width}x{height}")).into());
        }
        let mut importer = Importer::new(&map, fetch);
        for flag in opening.settings.texts("role") {
            importer.roles.extend(maps::roles(&map, flag)?);
        }
        let poses = samples::people();
        importer.spare = poses.iter().map(|it| [it.width() as i32, it.height() as i32]).collect();
        let mut scenery = Scenery::with(map, importer)?;
        scenery.warnings().for_each(|warning| (opening.warn)(warning.to_string()));
        if opening.settings.get::<Order>() == Order::Roots
            && let Some(warning) = side_view::warning(&mut scenery)
        {
            (opening.warn)(warning.to_string());
        }
        let people = People::new(&poses, scenery.map().tile_size[1], scenery.atlas_mut());
        Ok(Box::new(Self {
            renderer,
            editor: Editor::new(origin),
            player: Player::new(scenery.map(), extent, people.scale),
            people,
            walkers: Walker::all(scenery.map()),
            lens: Lens::new(IVec2::ONE, 1.0, IVec2::ZERO, extent),
            frame: IVec2::ONE,
            scenery,
        }))
    }

    fn sprites(&self, settings: &Settings) -> Vec<Item> {
        if Layout::of(settings) == Layout::WholeMap {
            return Vec::new();
        }
        let seconds = settings.number("time");
        let keying = pitfalls::keying(settings.chosen());
        let walkers = self.walkers.iter().map(|walker| (walker.id, walker.at(seconds)));
        let everyone = walkers.chain([(PLAYER, self.player.pose(settings))]);
        let sprites = everyone.map(|(id, pose)| self.people.sprite(id, pose));
        sprites.map(|item| Item { key: keying(&item, seconds), ..item }).collect()
    }

    /// Follows the player, unless `--centre` fixes the view.
    fn aim(&self, settings: &Settings, frame: IVec2) -> Lens {
        let feet = self.player.pose(settings).feet.floor().as_ivec2();
        let chest = feet - IVec2::Y * 12 * self.people.scale;
        let fixed = settings.numbers("centre").map(|at| at.map(|n: f64| n.clamp(-1e8, 1e8) as i32));
        let (centre, extent) = (fixed.map_or(chest, IVec2::from), self.player.extent);
        let zoom = |usual| settings.numbers("zoom").map_or(usual, |[zoom]| zoom);
        match Layout::of(settings) {
            Layout::WholeMap => Lens::new(frame, 1.0, centre, extent),
            Layout::Plain => Lens::new(frame, zoom(1.0), centre, extent),
            Layout::Beside => {
                Lens::new(IVec2::new(frame.x / 2, frame.y), zoom(2.0), centre, extent)
            }
            Layout::Editor => {
                let is_roomy = !settings.is_given("size") && self.people.scale == 1;
                let bounds = editor::bounds(self.scenery.map(), extent);
                Lens::new(
                    editor::Panel::of(frame).room,
                    zoom(if is_roomy { 2.0 } else { 1.0 }),
                    centre,
                    bounds,
                )
            }
        }
    }

    fn draw_map(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        let Lens { view, zoom, room } = self.lens;
        let asked = settings.asked().map(|pixel| {
            let [x, y] = [pixel.0, pixel.1].map(|at| ((f64::from(at) + 0.5) / zoom).floor() as i32);
            (x, y)
        });
        let mut shot = Shot { view, sprites: self.sprites(settings), asked, beside: None };
        if zoom == 1.0 && room.width() as usize == frame.width() {
            return self.renderer.draw(&mut self.scenery, shot, settings, frame);
        }
        let mut picture = Frame::new(view.width() as usize, view.height() as usize);
        if Layout::of(settings) == Layout::Beside {
            shot.beside = Some(Sketch::blank(frame));
        }
        let counters = self.renderer.draw(&mut self.scenery, shot, settings, &mut picture);
        lens::scale(&picture, zoom, frame, room);
        counters
    }

    fn with_editor<T>(
        &mut self,
        settings: &mut Settings,
        work: impl FnOnce(&mut editor::Desk) -> T,
    ) -> T {
        let Self { editor, scenery, lens, player, .. } = self;
        let panel = editor::Panel::of(self.frame);
        work(&mut editor::Desk { editor, scenery, settings, lens: *lens, panel, player })
    }
}

impl Demo for MapDemo {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        self.scenery.atlas_mut().set_time((settings.number("time") * 1000.0).round() as u64);
        self.frame = IVec2::new(frame.width() as i32, frame.height() as i32);
        self.lens = self.aim(settings, self.frame);
        let counters = if settings.get::<View>() == View::Atlas {
            let atlas = self.scenery.atlas();
            views::draw_atlas(atlas, frame, self.lens.room);
            self.renderer.report = Report::default();
            vec![("pictures", atlas.table().len()), ("animated", atlas.animated().count())]
        } else {
            self.draw_map(settings, frame)
        };
        if Layout::of(settings) == Layout::Editor {
            let cost = self.renderer.last_edit();
            self.renderer.report.note("last edit", cost.as_deref().unwrap_or("none"));
            self.with_editor(&mut settings.clone(), |desk| desk.draw(frame, cost));
        }
        counters
    }

    fn report(&self) -> Report {
        self.renderer.report.clone()
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        settings.set_rounded("time", &[settings.number("time") + input.seconds], 3);
        let mut input = match Layout::of(settings) {
            Layout::WholeMap => return,
            Layout::Editor => self.with_editor(settings, |desk| desk.update(input)),
            _ => *input,
        };
        if let Some(pointer) = &mut input.pointer {
            pointer.at = self.lens.to_map(pointer.at).into();
            pointer.moved = (DVec2::from(pointer.moved) / self.lens.zoom).into();
        }
        self.player.walk(&input, self.scenery.map(), settings);
    }

    fn size(&self, settings: &Settings) -> Option<(usize, usize)> {
        let (extent, side) = (self.player.extent, |pixels: i32| pixels.min(LONGEST_SIDE) as usize);
        match Layout::of(settings) {
            Layout::WholeMap => Some((side(extent.width()), side(extent.height()))),
            Layout::Editor if !settings.is_given("size") => Some(editor::frame(settings.window())),
            _ => None,
        }
    }

    fn keys(&self, settings: &Settings) -> &'static str {
        match (Layout::of(settings), settings.numbers::<2>("centre")) {
            (Layout::WholeMap, _) => "",
            _ if settings.get::<View>() == View::Atlas => "",
            (Layout::Editor, _) => "Arrows: walk   Enter: use the tool at your feet   Wheel: zoom",
            (_, Some(_)) => "Arrows, drag: move the player",
            (_, None) => "Arrows, held button: walk",
        }
    }

    fn actions(&self, settings: &Settings) -> &'static [Action] {
        if Layout::of(settings) == Layout::Editor { editor::ACTIONS } else { &[] }
    }

    fn act(&mut self, action: &str, settings: &mut Settings) {
        self.with_editor(settings, |desk| desk.act(action));
    }

    fn takes_click(&self, at: [f64; 2], settings: &Settings) -> bool {
        Layout::of(settings) == Layout::Editor
            && (settings.get::<Tool>() != Tool::Walk || !self.lens.room.holds(at))
    }

    fn is_scene_at(&self, (x, y): (i32, i32), settings: &Settings) -> bool {
        settings.get::<View>() != View::Atlas && self.lens.room.holds([x.into(), y.into()])
    }

    fn has_handle_near(&self, at: [f64; 2], reach: f64, settings: &Settings) -> bool {
        let chest = self.player.pose(settings).feet - DVec2::Y * f64::from(12 * self.people.scale);
        let is_carried = settings.numbers::<2>("centre").is_some();
        is_carried && self.lens.to_map(at).distance(chest) * self.lens.zoom <= reach
    }

    fn work(&mut self) -> Option<&mut dyn Work> {
        Some(self)
    }
}

impl Work for MapDemo {
    fn is_unsaved(&self) -> bool {
        self.editor.is_unsaved()
    }

    fn take_wish_to_save(&mut self) -> bool {
        std::mem::take(&mut self.editor.wishes_to_save)
    }

    fn drafts(&self) -> anyhow::Result<Vec<Draft>> {
        let no_file = "this scene is made of copies of the village, and has no file";
        self.editor.origin.as_ref().context(no_file)?.drafts(self.scenery.map())
    }

    fn drafts_later(&self) -> DraftsLater {
        let map = self.scenery.map();
        let objects = map.layers.iter().filter_map(Layer::objects).map(|all| all.by_id.len());
        if let Some(origin) = self.editor.origin.clone()
            && objects.sum::<usize>() <= MOST_OBJECTS_COPIED
        {
            let map = map.clone();
            return Box::new(move || origin.drafts(&map));
        }
        let drafts = self.drafts();
        Box::new(|| drafts)
    }

    fn version(&self) -> Option<u64> {
        Some(self.editor.version())
    }

    fn hear(&mut self, outcome: Result<String, String>) {
        self.editor.hear(outcome);
    }
}
