//! What the demo needs to know of any map.

use crate::import::Role;
use glam::DVec2;
use span_stage::UsageError;
use span_tmx::{Map, Object};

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

/// Every object of this name or class, its own or its tile's, with its position on the map.
pub(super) fn marked<'a>(map: &'a Map, mark: &'a str) -> impl Iterator<Item = (DVec2, &'a Object)> {
    let objects = map.layers.iter().flat_map(|layer| {
        layer
            .objects()
            .into_iter()
            .flat_map(|objects| objects.by_id.values())
            .map(|object| (DVec2::from(layer.offset) + DVec2::from(object.position), object))
    });
    objects.filter(move |(_, object)| {
        let tile = map.tile_of(object).filter(|_| object.class.is_empty());
        let class = tile.map_or(&object.class, |tile| &tile.class);
        class.eq_ignore_ascii_case(mark) || object.name.eq_ignore_ascii_case(mark)
    })
}
