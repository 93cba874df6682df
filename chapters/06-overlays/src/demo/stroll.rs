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
use span_stage::{Counters, Demo, Image, Input, Opening, Settings, UsageError};
use span_tmx::Map;
use std::ops::Range;
use std::path::Path;

/// The longest side of the frame that `--whole-map` makes.
const LONGEST_SIDE: i32 = 8192;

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
        let everyone = walkers.chain([(u64::from(u32::MAX), self.player.pose(settings))]);
        let sprites = everyone.map(|(id, pose)| self.people.sprite(id, pose));
        sprites.map(|item| Item { key: keying(&item, seconds), ..item }).collect()
    }

    /// Keeps the player in the middle, but stops at the edges of the map.
    fn follow(&self, settings: &Settings, width: i32, height: i32) -> Rect {
        let start = |centre: i32, length: i32, from: i32, to: i32| match to - from - length {
            spare @ ..0 => from + spare / 2,
            spare => (centre - length / 2).clamp(from, from + spare),
        };
        let Rect { left, top, right, bottom } = self.extent;
        let feet = self.player.pose(settings).feet.floor().as_ivec2();
        let chest = feet.y - 12 * self.people.scale;
        Rect::new(
            start(feet.x, width, left, right),
            start(chest, height, top, bottom),
            width,
            height,
        )
    }
}

impl Demo for Stroll {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        self.prepare(settings);
        self.view = self.follow(settings, frame.width() as i32, frame.height() as i32);
        let Prepared { pieces, world, .. } = self.prepared.as_ref().expect("just prepared");
        let sprites = self.sprites(settings);
        frame.clear(self.background);
        if settings.choice("view") == "unprepared" {
            let tested = pieces.len() + sprites.len();
            let quads = sort_everything(pieces, sprites, self.view);
            quads.iter().for_each(|quad| blit(frame, self.view, quad, &self.pictures));
            return vec![
                ("pieces", pieces.len()),
                ("rectangles_tested", tested),
                ("quads", quads.len()),
            ];
        }
        let everyone = sprites.len();
        let list = world.draw_list(sprites, self.view);
        let limit = settings.numbers("ranges").map_or(usize::MAX, |[count]| count as usize);
        let batches = &list.batches()[..limit.min(list.batches().len())];

        let (view, pictures, row_height) = (self.view, &self.pictures[..], self.row_height);
        let painter = views::Painter { list: &list, view, pictures, row_height };
        let work = painter.paint(frame, batches, settings.choice("view"));
        vec![
            ("pieces", self.pieces.len()),
            ("ground_quads", list.quads(Source::Ground).len()),
            ("sprites_sorted", list.quads(Source::Sprites).len()),
            ("ranges", batches.len()),
            ("rectangles_tested", everyone + work.rectangles_tested),
            ("quads", work.quads),
        ]
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        settings.set_numbers("time", &[settings.number("time") + input.seconds]);
        if !settings.switch("whole-map") {
            self.player.walk(input, self.view, settings);
        }
    }

    fn size(&self, settings: &Settings) -> Option<(usize, usize)> {
        let side = |pixels: i32| pixels.min(LONGEST_SIDE) as usize;
        settings
            .switch("whole-map")
            .then(|| (side(self.extent.width()), side(self.extent.height())))
    }

    fn keys(&self, settings: &Settings) -> &'static str {
        if settings.switch("whole-map") { "" } else { "Arrows, held mouse: walk" }
    }
}
