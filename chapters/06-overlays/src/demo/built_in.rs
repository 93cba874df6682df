//! The built-in maps, and those that are made of copies of them.

use super::origin::Origin;
use crate::samples::fetch;
use span_tmx::{Cell, Cells, Content, Map};
use std::path::Path;

fn open(name: &str) -> anyhow::Result<(Map, Origin)> {
    let (map, original) = span_tmx::open(Path::new(name), &fetch)?;
    Ok((map, Origin::BuiltIn(original)))
}

pub(super) fn village() -> anyhow::Result<(Map, Origin)> {
    open("village.tmx")
}

pub(super) fn county() -> anyhow::Result<(Map, Origin)> {
    let (village, _) = village()?;
    let (width, height) = (village.columns.len() as i32, village.rows.len() as i32);
    let shifts = Vec::from_iter((0..7 * 7).map(|n| [n % 7 * width, n / 7 * height]));
    Ok(copies(&village, &shifts))
}

pub(super) fn yard() -> anyhow::Result<(Map, Origin)> {
    open("yard.tmx")
}

pub(super) fn equator() -> anyhow::Result<(Map, Origin)> {
    Ok(copies(&village()?.0, &[[0, -12]]))
}

/// Copies of the map, each so many cells further right and down. They must fill a rectangle, from
/// its top left corner to its bottom right.
fn copies(map: &Map, shifts: &[[i32; 2]]) -> (Map, Origin) {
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
