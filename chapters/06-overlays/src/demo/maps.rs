//! The built-in maps, and what the demo needs to know of any map.

use crate::Rect;
use crate::import::Role;
use span_stage::{Draft, UsageError};
use span_tmx::{Cell, Cells, Content, Image, Map, Original};
use std::io;
use std::path::Path;

macro_rules! assets {
    ($($name:literal),*) => { &[$(($name, include_bytes!(concat!("../../assets/", $name)))),*] };
}

const ASSETS: &[(&str, &[u8])] = assets![
    "village.tmx",
    "yard.tmx",
    "village.tsx",
    "village.png",
    "trees.tsx",
    "trees.png",
    "houses.tsx",
    "houses.png",
    "props.tsx",
    "props.png",
    "cliffs.tsx",
    "cliffs.png",
    "people.png"
];

pub(super) fn fetch(path: &Path) -> io::Result<Vec<u8>> {
    let found = ASSETS.iter().find(|(name, _)| path == *name);
    found.map(|(_, bytes)| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into())
}

/// Where a map came from, and so where it can be saved to.
pub(super) enum Origin {
    Files(Original),
    BuiltIn(Original),
    /// Worked out from another map.
    Made,
}

impl Origin {
    /// The files of the map as it now is. Those of a built-in one come with their images.
    pub(super) fn drafts(&self, map: &Map) -> anyhow::Result<Vec<Draft>> {
        let (Self::Files(original) | Self::BuiltIn(original)) = self else {
            anyhow::bail!("this scene is made of copies of the village, and has no file");
        };
        let mut drafts = Vec::new();
        for (path, bytes) in original.rewrite(map)? {
            let opened = original.file(&path).unwrap_or_default().to_vec();
            drafts.push(Draft::new(path, opened, bytes));
        }
        if let Self::BuiltIn(_) = self {
            for Image { path, .. } in map.tilesets.iter().flat_map(|tileset| &tileset.image) {
                drafts.push(Draft::new(path.clone(), fetch(path)?, fetch(path)?));
            }
            drafts.iter_mut().for_each(|draft| draft.is_built_in = true);
        }
        Ok(drafts)
    }
}

pub(super) fn built_in(name: &str) -> anyhow::Result<(Map, Origin)> {
    let (map, original) = span_tmx::open(Path::new(name), &fetch)?;
    Ok((map, Origin::BuiltIn(original)))
}

/// The map's grid in pixels, widened by the offsets of its layers, as Tiled exports it.
pub(super) fn extent(map: &Map) -> Rect {
    let [width, height] = map.tile_size;
    let (columns, rows) = (&map.columns, &map.rows);
    let offsets = |axis: usize| map.layers.iter().map(move |layer| layer.offset[axis]);
    let least = |axis| offsets(axis).fold(0.0, f64::min).floor() as i32;
    let most = |axis| offsets(axis).fold(0.0, f64::max).ceil() as i32;
    Rect {
        left: columns.start * width + least(0),
        top: rows.start * height + least(1),
        right: columns.end * width + most(0),
        bottom: rows.end * height + most(1),
    }
}

/// Reads `--role LAYER=ROLE`, and gives the role for each layer of that name.
pub(super) fn roles(map: &Map, flag: &str) -> Result<Vec<(usize, Role)>, UsageError> {
    let refuse = |why| UsageError::new(format!("invalid value '{flag}' for --role: {why}"));
    let (name, role) = flag.rsplit_once('=').ok_or_else(|| refuse("expected LAYER=ROLE".into()))?;
    let role = role.parse::<Role>().map_err(refuse)?;
    let names: Vec<_> = map.layers.iter().map(|layer| layer.name.as_str()).collect();
    if !names.contains(&name) {
        return Err(refuse(format!("the map's layers are {names:?}")));
    }
    Ok((0..names.len()).filter(|&layer| names[layer] == name).map(|layer| (layer, role)).collect())
}

/// Copies of the map, each so many cells further right and down. They must fill a rectangle, from
/// its top left corner to its bottom right.
pub(super) fn copies(map: &Map, shifts: &[[i32; 2]]) -> (Map, Origin) {
    const IDS_PER_COPY: u32 = 1 << 16;
    let (mut all, first, last) = (map.clone(), shifts[0], shifts[shifts.len() - 1]);
    all.columns = map.columns.start + first[0]..map.columns.end + last[0];
    all.rows = map.rows.start + first[1]..map.rows.end + last[1];
    for layer in &mut all.layers {
        match &mut layer.content {
            Content::Tiles(cells) => {
                let room = Cells::within([all.columns.clone(), all.rows.clone()]);
                let one = std::mem::replace(cells, room);
                for [right, down] in shifts {
                    for Cell { at: [column, row], tile, .. } in one.iter() {
                        cells.set([column + right, row + down], Some(tile));
                    }
                }
            }
            Content::Objects(objects) => {
                let one = std::mem::take(&mut objects.by_id);
                for (ids, [right, down]) in (0..).step_by(IDS_PER_COPY as usize).zip(shifts) {
                    for mut object in one.values().cloned() {
                        (object.id, object.order) = (object.id + ids, object.order + ids);
                        object.position[0] += f64::from(right * map.tile_size[0]);
                        object.position[1] += f64::from(down * map.tile_size[1]);
                        objects.by_id.insert(object.id, object);
                    }
                }
            }
            _ => {}
        }
    }
    (all, Origin::Made)
}
