//! Roots are for maps that are seen from above. On one that is seen from the side, a backdrop
//! reaches lowest, and so hides all the rest.

use crate::import::{extent, layer_of, property};
use crate::{Atlas, Item, Rect, Scenery, Source};
use span_tmx::{Layer, Problem};

/// The map is tried at so many points across, and as many down.
const SAMPLES: i32 = 64;

/// A warning, if objects that were given no role hide most of a layer above theirs, and that is at
/// least a hundredth of the map.
pub(super) fn warning(scenery: &mut Scenery) -> Option<Problem> {
    let (importer, map) = scenery.importer();
    let is_sorted_unasked = Vec::from_iter(map.layers.iter().enumerate().map(|(number, layer)| {
        let has_role = property(&layer.properties, "role").is_some();
        layer.objects().is_some() && !has_role && !importer.roles.contains_key(&number)
    }));
    let (world, area) = (scenery.world(), extent(scenery.map()));
    world.items(Source::Fixtures).find(|item| is_sorted_unasked[layer_of(item.key)])?;

    // At each point: the fixture in front, and the highest layer.
    let mut points = vec![(None, 0); (SAMPLES * SAMPLES) as usize];
    for source in [Source::Ground, Source::Fixtures] {
        for item in world.items(source) {
            let is_fixture = source == Source::Fixtures;
            let layer = if is_fixture { layer_of(item.key) } else { item.key.root as usize };
            for point in covered(item, area, scenery.atlas()) {
                points[point] = (is_fixture.then_some(layer), layer.max(points[point].1));
            }
        }
    }
    // For each layer: at how many points it is the highest, and at how many of those it is hidden.
    let mut counts = vec![(0, 0); is_sorted_unasked.len()];
    for &(front, top) in &points {
        let is_hidden = front.is_some_and(|front| front < top && is_sorted_unasked[front]);
        counts[top] = (counts[top].0 + 1, counts[top].1 + usize::from(is_hidden));
    }
    let layers = scenery.map().layers.iter().zip(counts);
    let lost =
        layers.filter(|&(_, (all, hidden))| 2 * hidden > all && 100 * hidden >= points.len());
    let (Layer { name, place, .. }, _) = lost.max_by_key(|&(_, (_, hidden))| hidden)?;
    Some(place.problem(format!(
        "sorted by their roots, the objects of lower layers hide most of layer {name:?}; \
         if the map is seen from the side, use --order layers"
    )))
}

/// The points at which an item is opaque.
fn covered(Item { quad, .. }: Item, map: Rect, atlas: &Atlas) -> impl Iterator<Item = usize> {
    let (area, part) = (quad.area, atlas.table()[quad.picture as usize]);
    let columns = along([map.left, map.width()], [area.left, area.width()], part.width());
    let rows = along([map.top, map.height()], [area.top, area.height()], part.height());
    rows.flat_map(move |(row, y)| {
        let texels = &atlas.texture().row(part.top as usize + y)[part.left as usize..];
        let opaque = columns.clone().filter(move |&(_, x)| texels[x] >> 24 == 255);
        opaque.map(move |(column, _)| row * SAMPLES as usize + column)
    })
}

/// On one axis, each point within a quad, and its texel. The pairs are a start and a length.
fn along(
    map: [i32; 2],
    quad: [i32; 2],
    texels: i32,
) -> impl Iterator<Item = (usize, usize)> + Clone {
    let ([start, length], [from, size]) = (map.map(i64::from), quad.map(i64::from));
    let count = i64::from(SAMPLES);
    let near = move |at: i64| ((at - start) * count / length).clamp(0, count - 1);
    (near(from)..=near(from + size)).filter_map(move |point| {
        let within = start + (2 * point + 1) * length / (2 * count) - from;
        let texel = || (within * i64::from(texels) / size) as usize;
        (0..size).contains(&within).then(|| (point as usize, texel()))
    })
}
