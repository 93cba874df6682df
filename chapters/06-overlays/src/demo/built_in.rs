//! The built-in maps, and those that are made of copies of them.

use super::origin::Origin;
use span_stage::Opening;
use span_tmx::{Cell, Cells, Content, Map};

/// A map that is made of copies has no origin.
pub(super) type Opened = anyhow::Result<(Map, Option<Origin>)>;

fn open(name: &str, opening: &Opening) -> Opened {
    let (map, origin) = Origin::built_in(name, opening)?;
    Ok((map, Some(origin)))
}

pub(super) fn village(opening: &Opening) -> Opened {
    open("village.tmx", opening)
}

pub(super) fn county(opening: &Opening) -> Opened {
    let (village, _) = village(opening)?;
    let (width, height) = (village.columns.len() as i32, village.rows.len() as i32);
    let shifts = Vec::from_iter((0..7 * 7).map(|n| [n % 7 * width, n / 7 * height]));
    Ok((copies(&village, &shifts), None))
}

pub(super) fn yard(opening: &Opening) -> Opened {
    open("yard.tmx", opening)
}

pub(super) fn equator(opening: &Opening) -> Opened {
    Ok((copies(&village(opening)?.0, &[[0, -12]]), None))
}

/// Copies of the map, each so many cells further right and down. They must fill a rectangle, from
/// its top left corner to its bottom right.
fn copies(map: &Map, shifts: &[[i32; 2]]) -> Map {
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
    all
}
