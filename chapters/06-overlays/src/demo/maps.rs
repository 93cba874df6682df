//! The built-in maps, and changes to a map before it is drawn.

use crate::Rect;
use crate::import::Role;
use span_stage::{Image, UsageError};
use span_tmx::{Content, Map};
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

fn fetch(path: &Path) -> io::Result<Vec<u8>> {
    let found = ASSETS.iter().find(|(name, _)| path == *name);
    found.map(|(_, bytes)| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into())
}

pub(super) fn built_in(name: &str) -> anyhow::Result<Map> {
    Ok(span_tmx::read(Path::new(name), &fetch)?)
}

pub(super) fn image(path: &Path) -> anyhow::Result<Image> {
    Image::decode(&fetch(path)?)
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

/// Obeys `--role LAYER=ROLE`.
pub(super) fn set_role(map: &mut Map, flag: &str) -> Result<(), UsageError> {
    let refuse = |why| UsageError::new(format!("invalid value '{flag}' for --role: {why}"));
    let (name, role) = flag.rsplit_once('=').ok_or_else(|| refuse("expected LAYER=ROLE".into()))?;
    role.parse::<Role>().map_err(refuse)?;
    let names: Vec<_> = map.layers.iter().map(|layer| layer.name.as_str()).collect();
    if !names.contains(&name) {
        return Err(refuse(format!("the map's layers are {names:?}")));
    }
    for layer in map.layers.iter_mut().filter(|layer| layer.name == name) {
        layer.properties.retain(|known, _| !known.eq_ignore_ascii_case("role"));
        layer.properties.insert("role".into(), role.into());
    }
    Ok(())
}

/// The same map, so many cells further right and down.
pub(super) fn moved(mut map: Map, [right, down]: [i32; 2]) -> Map {
    map.columns = map.columns.start + right..map.columns.end + right;
    map.rows = map.rows.start + down..map.rows.end + down;
    for layer in &mut map.layers {
        match &mut layer.content {
            Content::Tiles(cells) => cells.iter_mut().for_each(|cell| {
                cell.column += right;
                cell.row += down;
            }),
            Content::Objects(objects) => objects.iter_mut().for_each(|object| {
                object.position[0] += f64::from(right * map.tile_size[0]);
                object.position[1] += f64::from(down * map.tile_size[1]);
            }),
            _ => {}
        }
    }
    map
}

/// A square of copies of the map.
pub(super) fn repeated(map: &Map, side: i32) -> Map {
    const IDS_PER_COPY: u32 = 1 << 16;
    let (width, height) = (map.columns.len() as i32, map.rows.len() as i32);
    let mut all = map.clone();
    for n in 1..side * side {
        let copy = moved(map.clone(), [n % side * width, n / side * height]);
        (all.columns.end, all.rows.end) = (copy.columns.end, copy.rows.end);
        for (layer, more) in all.layers.iter_mut().zip(copy.layers) {
            match (&mut layer.content, more.content) {
                (Content::Tiles(cells), Content::Tiles(more)) => cells.extend(more),
                (Content::Objects(objects), Content::Objects(mut more)) => {
                    more.iter_mut().for_each(|object| object.id += n as u32 * IDS_PER_COPY);
                    objects.extend(more);
                }
                _ => {}
            }
        }
    }
    for layer in &mut all.layers {
        if let Content::Tiles(cells) = &mut layer.content {
            cells.sort_by_key(|cell| (cell.row, cell.column));
        }
    }
    all
}
