//! An image layer that repeats, as blocks that cover the map.

use crate::Rect;
use span_tmx::Map;

/// A block holds as many copies of a small image as make it this long.
const SHORTEST_BLOCK: i32 = 256;
/// For all of a map's layers together.
const MOST_BLOCKS: usize = 1 << 18;

/// The map's grid in pixels, widened by the offsets of its layers, as Tiled exports it.
pub(crate) fn extent(map: &Map) -> Rect {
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

/// Each block's area, and its region of the image, which runs on past the image's edges. There
/// are at most four different regions. `None` if the blocks would be too many.
pub(super) fn blocks(map: &Map, image: Rect, repeats: [bool; 2]) -> Option<Vec<(Rect, [u32; 4])>> {
    let all = extent(map);
    let columns = runs(image.left, image.width(), repeats[0].then_some([all.left, all.right]));
    let rows = runs(image.top, image.height(), repeats[1].then_some([all.top, all.bottom]));
    let layers = map.layers.iter().filter(|it| it.visible && it.repeats.contains(&true)).count();
    if columns.len().saturating_mul(rows.len()) > MOST_BLOCKS / layers.max(1) {
        return None;
    }
    let block = |[left, x, width]: [i32; 3], [top, y, height]: [i32; 3]| {
        (Rect::new(left, top, width, height), [x, y, width, height].map(|n| n as u32))
    };
    Some(rows.iter().flat_map(|&row| columns.iter().map(move |&it| block(it, row))).collect())
}

/// Along one axis: where each block starts on the map and in the image, and its length.
fn runs(start: i32, length: i32, to_cover: Option<[i32; 2]>) -> Vec<[i32; 3]> {
    let Some([from, to]) = to_cover else { return vec![[start, 0, length]] };
    let block = (SHORTEST_BLOCK + length - 1) / length * length;
    let run = |at: i32| [at, (at - start).rem_euclid(length), block.min(to - at)];
    (from..to).step_by(block as usize).map(run).collect()
}
