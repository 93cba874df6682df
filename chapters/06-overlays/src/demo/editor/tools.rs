//! What a press on the map does, and the drag that follows it.

use super::Desk;
use crate::import::{Part, Role, Thing};
use crate::{Piece, Rect, Source};
use anyhow::{Context, Result, bail, ensure};
use glam::{DVec2, IVec2};
use span_tmx::{Cells, Edit, TileRef};
use std::collections::HashSet;

span_stage::choices! {
    pub(in crate::demo) enum Tool for "tool" {
        Paint = "paint": "drag to paint the tile on the layer",
        Erase = "erase": "drag to empty the layer's cells",
        Fill = "fill": "click to fill a patch of the layer with the tile",
        Pick = "pick": "click to choose the tile there, and its layer",
        Place = "place": "click to place the tile as a fixture",
        Move = "move": "drag a fixture",
        Delete = "delete": "click a fixture to delete it",
        Pan = "pan": "drag the map, or use the arrows",
        Walk = "walk": "hold to lead the player; click to ask a pixel",
    }
}

const LARGEST_FILL: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grip {
    Nothing,
    /// Painting or erasing, last in this cell.
    Brush(IVec2),
    /// Holding a thing since `from`, and last at `at`.
    Carrying {
        thing: Thing,
        from: DVec2,
        at: DVec2,
    },
    /// Holding a new fixture, last here.
    Placing(DVec2),
    /// The press has done all that it is going to.
    Spent,
}

impl Desk<'_> {
    /// Ends the stroke.
    pub(super) fn lift(&mut self) {
        (self.editor.grip, self.editor.is_pen_down) = (Grip::Nothing, false);
        self.end_stroke();
    }

    /// Starts a stroke at a place on the map, or carries it on.
    pub(super) fn use_tool(&mut self, at: DVec2) {
        if self.editor.grip == Grip::Nothing {
            self.editor.message = None;
        }
        let grip = self.next_grip(at.floor());
        self.editor.grip = *grip.as_ref().unwrap_or(&Grip::Spent);
        self.editor.is_pen_down &= self.editor.grip != Grip::Spent;
        self.complain(grip.map(drop));
    }

    fn next_grip(&mut self, at: DVec2) -> Result<Grip> {
        match (self.editor.grip, self.settings.get::<Tool>()) {
            (Grip::Brush(last), tool) => self.brush(Some(last), at, tool == Tool::Paint),
            (Grip::Carrying { thing, from, at: last }, _) if last != at => {
                self.editor.history.cancel_stroke(self.scenery)?;
                let wall = self.wall_under(thing)?;
                self.edit(self.moved(thing, from, at)?)?;
                self.warn_of_wall(wall);
                Ok(Grip::Carrying { thing, from, at })
            }
            (Grip::Placing(last), _) if last != at => self.place(at),
            (Grip::Nothing, tool @ (Tool::Paint | Tool::Erase)) => {
                self.brush(None, at, tool == Tool::Paint)
            }
            (Grip::Nothing, Tool::Place) => self.place(at),
            (Grip::Nothing, Tool::Move) => {
                Ok(Grip::Carrying { thing: self.fixture_at(at)?, from: at, at })
            }
            (Grip::Nothing, Tool::Fill) => self.fill(at).map(|()| Grip::Spent),
            (Grip::Nothing, Tool::Delete) => self.delete(at).map(|()| Grip::Spent),
            (Grip::Nothing, Tool::Pick) => self.pick(at).map(|()| Grip::Spent),
            (Grip::Nothing, _) => Ok(Grip::Spent),
            (grip, _) => Ok(grip),
        }
    }

    /// The cell of a layer that a place on the map is in.
    pub(super) fn cell_at(&self, layer: usize, at: DVec2) -> IVec2 {
        let map = self.scenery.map();
        let within = at - DVec2::from(map.layers[layer].offset).round();
        within.floor().as_ivec2().div_euclid(map.tile_size.into())
    }

    pub(super) fn area_of(&self, layer: usize, cell: IVec2) -> Rect {
        let map = self.scenery.map();
        let size = IVec2::from(map.tile_size);
        let corner = cell * size + DVec2::from(map.layers[layer].offset).round().as_ivec2();
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    fn tile_layer(&self) -> Result<(usize, &Cells)> {
        let index = self.layer().context("the map has no layers")?;
        let layer = &self.scenery.map().layers[index];
        let complaint =
            || format!("{:?} is not a tile layer; choose one, or use place", layer.name);
        Ok((index, layer.cells().with_context(complaint)?))
    }

    /// The chosen tile and its size, if its tileset really has it.
    fn real_tile(&mut self) -> Result<(TileRef, DVec2)> {
        let tile = self.tile().context("the map has no tilesets")?;
        let (importer, map) = self.scenery.importer();
        let region = importer.tiles.region(map, tile)?;
        let [.., width, height] = region.context("the tileset has no such tile")?;
        Ok((tile, DVec2::new(width.into(), height.into())))
    }

    /// Reaches every cell on the way, however fast the mouse goes.
    fn brush(&mut self, last: Option<IVec2>, at: DVec2, is_painting: bool) -> Result<Grip> {
        let tile = if is_painting { Some(self.real_tile()?.0) } else { None };
        let (layer, cells) = self.tile_layer()?;
        let to = self.cell_at(layer, at);
        let (from, steps) = (last.unwrap_or(to), (to - last.unwrap_or(to)).abs().max_element());
        let along =
            |step| from.as_dvec2().lerp(to.as_dvec2(), f64::from(step) / f64::from(steps.max(1)));
        let line = (0..=steps).map(|step| along(step).round().as_ivec2().to_array());
        let line = line.filter(|&at| cells.has_room_at(at) && cells.get(at) != tile);
        self.edit(line.map(|at| Edit::Cell { layer, at, tile }).collect())?;
        if is_painting && self.scenery.map().is_infinite {
            self.player.extent = self.player.extent.union(self.area_of(layer, to));
        }
        Ok(Grip::Brush(to))
    }

    /// Every cell that is joined to this one by a side, and holds the same.
    fn fill(&mut self, at: DVec2) -> Result<()> {
        let tile = Some(self.real_tile()?.0);
        let (layer, cells) = self.tile_layer()?;
        let start = self.cell_at(layer, at);
        let belongs = |cell: IVec2| {
            cells.has_room_at(cell.into())
                && self.area_of(layer, cell).meets(self.player.extent)
                && cells.get(cell.into()) == cells.get(start.into())
        };
        let (mut edits, mut seen, mut waiting) = (Vec::new(), HashSet::new(), vec![start]);
        while let Some(cell) = waiting.pop() {
            if belongs(cell) && seen.insert(cell) {
                ensure!(seen.len() <= LARGEST_FILL, "a fill takes up to {LARGEST_FILL} cells");
                edits.push(Edit::Cell { layer, at: cell.into(), tile });
                waiting
                    .extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|to| cell + to));
            }
        }
        self.edit(edits)
    }

    fn pick(&mut self, at: DVec2) -> Result<()> {
        let thing = self.front_at(at, |_, _| true)?.context("there is no tile there")?;
        self.choose_layer(thing.layer);
        thing.tile(self.scenery.map()).into_iter().for_each(|tile| self.choose_tile(tile));
        self.editor.scrolled_to = None;
        Ok(())
    }

    /// Stands the tile with the middle of its foot at `at`.
    fn place(&mut self, at: DVec2) -> Result<Grip> {
        self.editor.history.cancel_stroke(self.scenery)?;
        let ((mut tile, size), layer) = (self.real_tile()?, self.object_layer());
        tile.flip.diagonal = false;
        let map = self.scenery.map();
        let (tileset, offset) =
            (&map.tilesets[tile.tileset], DVec2::from(map.layers[layer].offset));
        let corner = at - (size * DVec2::new(0.5, 1.0)).floor() - DVec2::from(tileset.offset);
        let position = corner + DVec2::from(tileset.anchor) * size - offset;
        let object = map.new_object(tile, position.into(), size.into());
        self.edit(vec![Edit::Object { layer, id: object.id, object: Some(object.into()) }])?;
        Ok(Grip::Placing(at))
    }

    /// Chooses a layer that can hold a fixture, unless one is chosen. If need be, it makes one.
    fn object_layer(&mut self) -> usize {
        let chosen = self.layer();
        let (importer, map) = self.scenery.importer();
        let shows_objects = |&n: &usize| map.layers[n].visible && map.layers[n].objects().is_some();
        let mut others = (0..map.layers.len()).rev().filter(shows_objects);
        let found = chosen.filter(shows_objects);
        let is_fit = |&n: &usize| importer.role(map, n) == Role::Sorted && !map.layers[n].locked;
        let found = found.or_else(|| others.find(is_fit));
        let layer = found.unwrap_or_else(|| self.scenery.add_object_layer("Fixtures"));
        self.choose_layer(layer);
        layer
    }

    fn moved(&self, Thing { layer, part }: Thing, from: DVec2, to: DVec2) -> Result<Vec<Edit>> {
        let map = self.scenery.map();
        Ok(match part {
            Part::Object(id) => {
                let found = map.layers[layer].objects().and_then(|all| all.by_id.get(&id));
                let mut object = found.context("the fixture is gone")?.clone();
                // Sums of fractions would leave a tail of nines in the file.
                for (position, by) in object.position.iter_mut().zip((to - from).to_array()) {
                    *position =
                        if by == 0.0 { *position } else { ((*position + by) * 1e6).round() / 1e6 };
                }
                vec![Edit::Object { layer, id, object: Some(object.into()) }]
            }
            Part::Cell { row, column } => {
                let (at, tile) = ([column, row], Thing { layer, part }.tile(map));
                let next = IVec2::from(at) + self.cell_at(layer, to) - self.cell_at(layer, from);
                let is_free = map.layers[layer].cells().is_some_and(|cells| {
                    cells.has_room_at(next.into()) && cells.get(next.into()).is_none()
                });
                let both = [(at, None), (next.into(), tile)].into_iter().filter(|_| is_free);
                both.map(|(at, tile)| Edit::Cell { layer, at, tile }).collect()
            }
            Part::Image => bail!("an image layer cannot be moved"),
        })
    }

    fn delete(&mut self, at: DVec2) -> Result<()> {
        let thing @ Thing { layer, part } = self.fixture_at(at)?;
        let wall = self.wall_under(thing)?;
        self.edit(vec![match part {
            Part::Object(id) => Edit::Object { layer, id, object: None },
            Part::Cell { row, column } => Edit::Cell { layer, at: [column, row], tile: None },
            Part::Image => bail!("an image layer cannot be deleted"),
        }])?;
        self.warn_of_wall(wall);
        Ok(())
    }

    /// Any tile object, or a tile that stands up on a sorted layer.
    fn fixture_at(&mut self, at: DVec2) -> Result<Thing> {
        let is_fixture = |thing: &Thing, piece: &Piece| {
            matches!(thing.part, Part::Object(_)) || piece.source() == Source::Fixtures
        };
        self.front_at(at, is_fixture)?.context("there is no fixture there")
    }

    /// Of the wanted things that are not clear at this place, the one that is drawn last.
    fn front_at(
        &mut self,
        at: DVec2,
        is_wanted: impl Fn(&Thing, &Piece) -> bool,
    ) -> Result<Option<Thing>> {
        let (importer, map) = self.scenery.importer();
        let things = Vec::from_iter(Thing::all(map).filter(|thing| thing.part != Part::Image));
        let pieces = importer.pieces(map, &things)?;
        let shows = |piece: &Piece| {
            let quad = piece.item().quad;
            let [x, y] = [(at.x, quad.area.left), (at.y, quad.area.top)]
                .map(|(at, from)| at + 0.5 - f64::from(from));
            let (u, v) = (x / f64::from(quad.area.width()), y / f64::from(quad.area.height()));
            quad.area.holds(at.into())
                && self.scenery.atlas().picture(quad.picture).sample(u, v) >> 24 > 0
        };
        let found =
            things.into_iter().zip(pieces).filter_map(|(thing, piece)| Some((thing, piece?)));
        let found = found.filter(|(thing, piece)| is_wanted(thing, piece) && shows(piece));
        let stage =
            |piece: Piece| (matches!(piece, Piece::Above(_)), matches!(piece, Piece::Rooted(_)));
        Ok(found.max_by_key(|&(_, piece)| (stage(piece), piece.item().key)).map(|(thing, _)| thing))
    }
}
