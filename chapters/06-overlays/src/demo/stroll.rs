//! A walk through a map: the demo behind every scene.

use super::people::{People, Walker};
use super::player::Player;
use super::{maps, pitfalls, views};
use crate::import::import;
use crate::unprepared::sort_everything;
use crate::{Item, Piece, Rect, Source, World, blit};
use ch00_canvas::{Color, Frame};
use ch03_zbuffer::Texture;
use ch05_walls::over;
use glam::{DVec2, IVec2};
use span_stage::sketch::{BACKDROP, Sketch, WIDTH};
use span_stage::{Counters, Demo, Image, Input, Opening, Report, Settings, UsageError};
use span_tmx::Map;
use std::ops::Range;
use std::path::Path;

/// The longest side of the frame that `--whole-map` makes.
const LONGEST_SIDE: i32 = 8192;
const PLAYER: u64 = u32::MAX as u64;
/// With `--beside`, the picture's pixels are this many times as large as the frame's.
const ZOOM: usize = 2;

pub(super) struct Stroll {
    pieces: Vec<Piece>,
    pictures: Vec<Texture>,
    rows: Range<i32>,
    row_height: i32,
    extent: Rect,
    background: Color,
    people: People,
    player: Player,
    walkers: Vec<Walker>,
    prepared: Option<Prepared>,
    /// What the last frame showed, and so what the mouse points into.
    view: Rect,
    report: Report,
}

/// The map under one `--order` and `--pitfall`.
struct Prepared {
    with: [&'static str; 2],
    pieces: Vec<Piece>,
    world: World,
}

impl Stroll {
    pub(super) fn open(
        mut map: Map,
        image: &dyn Fn(&Path) -> anyhow::Result<Image>,
        opening: &Opening,
    ) -> anyhow::Result<Box<dyn Demo>> {
        for flag in opening.settings.texts("role") {
            maps::set_role(&mut map, flag)?;
        }
        let extent = maps::extent(&map);
        let (width, height) = (extent.width(), extent.height());
        if opening.settings.switch("whole-map") && width.max(height) > LONGEST_SIDE {
            let limit = format!("--whole-map draws up to {LONGEST_SIDE} pixels a side");
            return Err(UsageError::new(format!("{limit}; this map is {width}x{height}")).into());
        }
        let mut imported = import(&map, image)?;
        for warning in map.warnings.iter().chain(&imported.warnings) {
            (opening.warn)(warning.to_string());
        }
        let people = People::new(&map, &mut imported.pictures)?;
        let mut stroll = Self {
            pieces: imported.pieces,
            pictures: imported.pictures,
            rows: map.rows.clone(),
            row_height: map.tile_size[1],
            extent,
            background: over(map.background.unwrap_or(0), 0),
            player: Player::new(&map, extent, people.scale),
            people,
            walkers: Walker::all(&map),
            prepared: None,
            view: extent,
            report: Report::default(),
        };
        stroll.prepare(opening.settings);
        Ok(Box::new(stroll))
    }

    /// Prepares the world, unless that has been done with the same settings.
    fn prepare(&mut self, settings: &Settings) {
        let wanted @ [order, pitfall] = ["order", "pitfall"].map(|name| settings.choice(name));
        if self.prepared.as_ref().is_some_and(|prepared| prepared.with == wanted) {
            return;
        }
        let keying = pitfalls::keying(pitfall);
        let pieces = self.pieces.iter().map(|&piece| match piece {
            Piece::Rooted(Item { quad, .. }) | Piece::Above(quad) if order == "layers" => {
                Piece::Flat(quad)
            }
            Piece::Rooted(item) => Piece::Rooted(Item { key: keying(&item, 0.0), ..item }),
            _ => piece,
        });
        let world = World::new(pieces.clone(), self.rows.clone(), self.row_height);
        self.prepared = Some(Prepared { with: wanted, pieces: pieces.collect(), world });
    }

    fn sprites(&self, settings: &Settings) -> Vec<Item> {
        if settings.switch("whole-map") {
            return Vec::new();
        }
        let (seconds, keying) =
            (settings.number("time"), pitfalls::keying(settings.choice("pitfall")));
        let walkers = self.walkers.iter().map(|walker| (walker.id, walker.at(seconds)));
        let everyone = walkers.chain([(PLAYER, self.player.pose(settings))]);
        let sprites = everyone.map(|(id, pose)| self.people.sprite(id, pose));
        sprites.map(|item| Item { key: keying(&item, seconds), ..item }).collect()
    }

    /// Keeps the player or `--centre` in the middle, but stops at the edges of the map.
    fn follow(&self, settings: &Settings, width: i32, height: i32) -> Rect {
        let start = |centre: i32, length: i32, from: i32, to: i32| match to - from - length {
            spare @ ..0 => from + spare / 2,
            spare => (centre - length / 2).clamp(from, from + spare),
        };
        let Rect { left, top, right, bottom } = self.extent;
        let feet = self.player.pose(settings).feet.floor().as_ivec2();
        let chest = feet - IVec2::Y * 12 * self.people.scale;
        let fixed = settings
            .numbers("centre")
            .map(|centre| DVec2::from(centre).map(|at| at.clamp(-1e8, 1e8)));
        let centre = fixed.map_or(chest, |centre| centre.as_ivec2());
        Rect::new(
            start(centre.x, width, left, right),
            start(centre.y, height, top, bottom),
            width,
            height,
        )
    }

    fn is_beside(settings: &Settings) -> bool {
        settings.switch("beside") && !settings.switch("whole-map")
    }

    fn draw_map(
        &mut self,
        settings: &Settings,
        frame: &mut Frame,
        beside: Option<&mut Sketch>,
    ) -> Counters {
        self.prepare(settings);
        self.report = Report::default();
        self.view = self.follow(settings, frame.width() as i32, frame.height() as i32);
        let Prepared { pieces, world, .. } = self.prepared.as_ref().expect("just prepared");
        let sprites = self.sprites(settings);
        frame.clear(self.background);
        if settings.choice("view") == "unprepared" {
            let tested = pieces.len() + sprites.len();
            let quads = sort_everything(pieces, sprites, self.view);
            quads.iter().for_each(|quad| blit(frame, self.view, quad, &self.pictures));
            beside.into_iter().for_each(|sketch| sketch.picture(DVec2::ZERO, frame, ZOOM));
            return vec![
                ("pieces", pieces.len()),
                ("rectangles_tested", tested),
                ("quads", quads.len()),
            ];
        }
        let everyone = sprites.len();
        let list = world.draw_list(sprites, self.view);
        let limit = settings.step().unwrap_or(usize::MAX);
        let batches = &list.batches()[..limit.min(list.batches().len())];

        let (view, pictures, row_height) = (self.view, &self.pictures[..], self.row_height);
        let painter = views::Painter { list: &list, view, pictures, row_height };
        let work = painter.paint(frame, batches, settings.choice("view"));
        self.report.answer = settings.asked().map(|(x, y)| {
            let zoom = if beside.is_some() { ZOOM as i32 } else { 1 };
            painter.explain(batches, (x.div_euclid(zoom), y.div_euclid(zoom)))
        });
        if let Some(sketch) = beside {
            sketch.picture(DVec2::ZERO, frame, ZOOM);
            painter.draw_piles(sketch, batches.len());
        }
        if settings.choice("view") == "roots" {
            painter.note_neighbours(PLAYER, &mut self.report);
        }
        vec![
            ("pieces", self.pieces.len()),
            ("ground_quads", list.quads(Source::Ground).len()),
            ("sprites_sorted", list.quads(Source::Sprites).len()),
            ("ranges", batches.len()),
            ("rectangles_tested", everyone + work.rectangles_tested),
            ("quads", work.quads),
            ("steps", list.batches().len()),
        ]
    }
}

impl Demo for Stroll {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        if !Self::is_beside(settings) {
            return self.draw_map(settings, frame, None);
        }
        let (width, height) = (frame.width(), frame.height());
        let mut picture = Frame::new(width.div_ceil(2 * ZOOM), height.div_ceil(ZOOM));
        frame.clear(BACKDROP);
        self.draw_map(settings, &mut picture, Some(&mut Sketch::new(frame, width as f64 / WIDTH)))
    }

    fn report(&self) -> Report {
        self.report.clone()
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        settings.set_rounded("time", &[settings.number("time") + input.seconds], 3);
        let mut input = *input;
        if let Some(pointer) = input.pointer.as_mut().filter(|_| Self::is_beside(settings)) {
            [pointer.at, pointer.moved] =
                [pointer.at, pointer.moved].map(|both| both.map(|n| n / ZOOM as f64));
        }
        if !settings.switch("whole-map") {
            self.player.walk(&input, self.view, settings);
        }
    }

    fn size(&self, settings: &Settings) -> Option<(usize, usize)> {
        let side = |pixels: i32| pixels.min(LONGEST_SIDE) as usize;
        settings
            .switch("whole-map")
            .then(|| (side(self.extent.width()), side(self.extent.height())))
    }

    fn keys(&self, settings: &Settings) -> &'static str {
        match settings.numbers::<2>("centre") {
            _ if settings.switch("whole-map") => "",
            Some(_) => "Arrows, drag: move the player",
            None => "Arrows, held button: walk",
        }
    }
}
