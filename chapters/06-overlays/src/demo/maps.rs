//! What the demo needs to know of any map.

use crate::Rect;
use crate::import::Role;
use glam::DVec2;
use span_stage::UsageError;
use span_tmx::{Map, Object};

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

/// Every object of this class or name, with its position on the map.
pub(super) fn marked<'a>(map: &'a Map, mark: &'a str) -> impl Iterator<Item = (DVec2, &'a Object)> {
    let objects = map.layers.iter().flat_map(|layer| {
        layer
            .objects()
            .into_iter()
            .flat_map(|objects| objects.by_id.values())
            .map(|object| (DVec2::from(layer.offset) + DVec2::from(object.position), object))
    });
    objects.filter(move |(_, object)| {
        object.class.eq_ignore_ascii_case(mark) || object.name.eq_ignore_ascii_case(mark)
    })
}
