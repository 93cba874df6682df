//! A Tiled map and its prepared buffers, which are edited together and so stay in step.

use crate::import::{Importer, Thing};
use crate::{Atlas, Batch, Piece, World};
use span_tmx::{Edit, Map, Problem};
use std::io;
use std::path::Path;

/// A map, its pictures and its world.
pub struct Scenery {
    map: Map,
    importer: Importer,
    world: World,
    touched: Vec<Batch>,
}

impl Scenery {
    /// Prepares a map. `fetch` is asked for its images.
    pub fn new(map: Map, fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>) -> Result<Self, Problem> {
        let importer = Importer::new(&map, fetch);
        Self::with(map, importer)
    }

    pub(crate) fn with(map: Map, mut importer: Importer) -> Result<Self, Problem> {
        let world = prepare(&map, &mut importer)?;
        Ok(Self { map, importer, world, touched: Vec::new() })
    }

    // ANCHOR: apply
    /// Makes the edits, and returns those that undo them. An error changes nothing.
    pub fn apply(&mut self, edits: Vec<Edit>) -> Result<Vec<Edit>, Problem> {
        let things = Thing::affected_by(&edits, &self.map);
        let before = self.importer.pieces(&self.map, &things)?;
        let mut reversal = Vec::new();
        let after = apply_each(&mut self.map, edits, &mut reversal)
            .and_then(|()| self.importer.pieces(&self.map, &things));
        reversal.reverse();
        let after = match after {
            Ok(after) => after,
            Err(problem) => {
                return apply_each(&mut self.map, reversal, &mut vec![]).and(Err(problem));
            }
        };

        let changed = before.into_iter().zip(after).filter(|(old, new)| old != new);
        let (old, new): (Vec<_>, Vec<_>) = changed.unzip();
        let [old, new] = [old, new].map(|pieces| Vec::from_iter(pieces.into_iter().flatten()));
        self.touched.extend(self.world.replace(&old, &new));
        Batch::join(&mut self.touched);
        Ok(reversal)
    }
    // ANCHOR_END: apply

    /// The slots that edits have changed since this was last called.
    pub fn take_touched(&mut self) -> Vec<Batch> {
        std::mem::take(&mut self.touched)
    }

    /// The map as it now is.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Its buffers.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The pictures that their quads refer to.
    pub fn atlas(&self) -> &Atlas {
        &self.importer.tiles.pictures.atlas
    }

    /// The atlas, to set its time or to add the pictures of sprites.
    pub fn atlas_mut(&mut self) -> &mut Atlas {
        &mut self.importer.tiles.pictures.atlas
    }

    /// What the map is drawn in spite of.
    pub fn warnings(&self) -> impl Iterator<Item = &Problem> {
        self.map.warnings.iter().chain(&self.importer.tiles.warnings)
    }

    /// Everything that the buffers hold, worked out afresh from the map.
    pub fn pieces(&mut self) -> Result<Vec<Piece>, Problem> {
        self.importer.all_pieces(&self.map)
    }

    pub(crate) fn importer(&mut self) -> (&mut Importer, &Map) {
        (&mut self.importer, &self.map)
    }

    /// Starts again, after the importer's rules have changed.
    pub(crate) fn rebuild(&mut self) -> Result<(), Problem> {
        self.world = prepare(&self.map, &mut self.importer)?;
        self.touched.clear();
        Ok(())
    }

    pub(crate) fn add_object_layer(&mut self, name: &str) -> usize {
        self.map.add_object_layer(name)
    }
}

fn prepare(map: &Map, importer: &mut Importer) -> Result<World, Problem> {
    Ok(World::new(&importer.all_pieces(map)?, map.rows.clone(), map.tile_size[1]))
}

/// Stops at the first that fails. An edit that changes nothing needs no reversal.
fn apply_each(map: &mut Map, edits: Vec<Edit>, reversal: &mut Vec<Edit>) -> Result<(), Problem> {
    for edit in edits {
        reversal.extend(Some(map.apply(edit.clone())?).filter(|back| *back != edit));
    }
    Ok(())
}
