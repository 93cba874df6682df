//! Objects that were moved, deleted or added, and the layers that were added for them.

use super::properties;
use super::splices::{Lines, Splices, escaped, wrapped};
use crate::objects::SPARE_IDS;
use crate::problem::Result;
use crate::xml::Element;
use crate::{Layer, Map, Object, Objects, Shape};

pub(super) fn write(
    splices: &mut Splices,
    layer: Element,
    [old, new]: [&Objects; 2],
    map: &Map,
) -> Result<()> {
    for (id, was) in &old.by_id {
        let element = layer.find_in_file(was.order)?;
        let Some(is) = new.by_id.get(id).filter(|is| !is.is_new()) else {
            splices.remove(element);
            continue;
        };
        for axis in (0..2).filter(|&axis| was.position[axis] != is.position[axis]) {
            splices.set_attribute(element, ["x", "y"][axis], &is.position[axis].to_string());
        }
    }
    let added = added(new, layer, map)?;
    if !added.is_empty() {
        splices.add(layer, layer.children().last(), &added);
    }
    Ok(())
}

/// Adds the new layers, and moves on the counters from which Tiled takes its next ids.
pub(super) fn finish_map(splices: &mut Splices, root: Element, old: &Map, new: &Map) -> Result<()> {
    let counter = |name| root.text(name).and_then(|text| text.trim().parse::<u32>().ok());
    let mut next_layer_id = counter("nextlayerid");
    let layers = new.layers.iter().skip(old.layers.len()).filter(|layer| layer.is_worth_saving());
    for (layer, objects) in layers.filter_map(|layer| Some((layer, layer.objects()?))) {
        let id = next_layer_id.map_or(String::new(), |id| format!(" id=\"{id}\""));
        let tag = format!("objectgroup{id} name=\"{}\"", escaped(&layer.name));
        let inside = [properties::list(&layer.own), added(objects, root, new)?].concat();
        splices.add(root, root.children().last(), &wrapped(&tag, inside));
        next_layer_id = next_layer_id.map(|id| id.saturating_add(1));
    }

    let objects = new.layers.iter().filter_map(Layer::objects).flat_map(|all| all.by_id.values());
    let next_object_id = objects.filter(|object| object.is_new()).map(|object| object.id + 1).max();
    for (name, next) in [("nextlayerid", next_layer_id), ("nextobjectid", next_object_id)] {
        if let Some((_, next)) = counter(name).zip(next).filter(|(was, next)| next > was) {
            splices.set_attribute(root, name, &next.to_string());
        }
    }
    Ok(())
}

fn added(objects: &Objects, layer: Element, map: &Map) -> Result<Lines> {
    let line = |Object { id, position: [x, y], size: [width, height], shape, .. }: &Object| {
        let gid = if let Shape::Tile(tile) = shape { map.numbering.gid(*tile) } else { None };
        let gid = gid.ok_or_else(|| layer.problem("only tiles can be added as objects"))?;
        Ok(format!(
            r#"<object id="{id}" gid="{gid}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        ))
    };
    objects.by_id.values().filter(|object| object.is_new()).map(line).collect()
}

impl Object {
    /// The order of any other object is the number of its element.
    pub(crate) fn is_new(&self) -> bool {
        self.order >= SPARE_IDS
    }
}
