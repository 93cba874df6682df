//! Objects that were moved, deleted or added, and the layers that were added for them.

use super::json::number;
use super::splices::{Lines, Splices, escaped, wrapped};
use super::{json_properties, properties};
use crate::element::Element;
use crate::objects::SPARE_IDS;
use crate::problem::Result;
use crate::{Layer, Map, Object, Objects, Shape};
use serde_json::{Value, json};

pub(super) fn write(
    splices: &mut Splices,
    layer: Element,
    [old, new]: [&Objects; 2],
    map: &Map,
) -> Result<()> {
    let list = layer.json().and_then(|json| json.get("objects"));
    for (id, was) in &old.by_id {
        let element = layer.find_in_file(was.order, "object")?;
        let Some(is) = new.by_id.get(id).filter(|is| !is.is_new()) else {
            match list.zip(element.json()) {
                Some((list, item)) => splices.json.remove(list, item),
                None => splices.remove(element),
            }
            continue;
        };
        for axis in (0..2).filter(|&axis| was.position[axis] != is.position[axis]) {
            splices.set_number(element, ["x", "y"][axis], is.position[axis]);
        }
    }
    let added = added(new, layer, map)?;
    if let Some(json) = layer.json() {
        added.iter().for_each(|object| splices.json.push(json, "objects", as_json(object)));
    } else if !added.is_empty() {
        splices.add(layer, layer.children().last(), &Vec::from_iter(added.iter().map(as_xml)));
    }
    Ok(())
}

/// Adds the new layers, and moves on the counters from which Tiled takes its next ids.
pub(super) fn finish_map(splices: &mut Splices, root: Element, old: &Map, new: &Map) -> Result<()> {
    let counter = |name| root.text(name).and_then(|text| text.trim().parse::<u32>().ok());
    let mut next_layer_id = counter("nextlayerid");
    let layers = new.layers.iter().skip(old.layers.len()).filter(|layer| layer.is_worth_saving());
    for (layer, objects) in layers.filter_map(|layer| Some((layer, layer.objects()?))) {
        let added = added(objects, root, new)?;
        match root.json() {
            Some(json) => {
                splices.json.push(json, "layers", layer_as_json(layer, next_layer_id, &added));
            }
            None => {
                let lines = layer_as_xml(layer, next_layer_id, &added);
                splices.add(root, root.children().last(), &lines);
            }
        }
        next_layer_id = next_layer_id.map(|id| id.saturating_add(1));
    }

    let objects = new.layers.iter().filter_map(Layer::objects).flat_map(|all| all.by_id.values());
    let next_object_id = objects.filter(|object| object.is_new()).map(|object| object.id + 1).max();
    for (name, next) in [("nextlayerid", next_layer_id), ("nextobjectid", next_object_id)] {
        if let Some((_, next)) = counter(name).zip(next).filter(|(was, next)| next > was) {
            splices.set_number(root, name, next.into());
        }
    }
    Ok(())
}

/// A new object, and the global number of its tile.
type Added<'a> = (&'a Object, u32);

fn added<'a>(objects: &'a Objects, layer: Element, map: &Map) -> Result<Vec<Added<'a>>> {
    let numbered = |object: &'a Object| {
        let gid = if let Shape::Tile(tile) = object.shape { map.numbering.gid(tile) } else { None };
        Ok((object, gid.ok_or_else(|| layer.problem("only tiles can be added as objects"))?))
    };
    objects.by_id.values().filter(|object| object.is_new()).map(numbered).collect()
}

fn as_xml((Object { id, position: [x, y], size: [width, height], .. }, gid): &Added) -> String {
    format!(r#"<object id="{id}" gid="{gid}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
}

/// With every key that Tiled writes: other readers of its JSON know no defaults.
fn as_json((Object { id, position, size, .. }, gid): &Added) -> Value {
    let [[x, y], [width, height]] = [position, size].map(|pair| pair.map(number));
    json!({
        "id": id, "gid": gid, "x": x, "y": y, "width": width, "height": height,
        "name": "", "type": "", "rotation": 0, "visible": true,
    })
}

fn layer_as_xml(layer: &Layer, id: Option<u32>, objects: &[Added]) -> Lines {
    let id = id.map_or(String::new(), |id| format!(" id=\"{id}\""));
    let tag = format!("objectgroup{id} name=\"{}\"", escaped(&layer.name));
    wrapped(&tag, [properties::list(&layer.own), objects.iter().map(as_xml).collect()].concat())
}

fn layer_as_json(layer: &Layer, id: Option<u32>, objects: &[Added]) -> Value {
    let mut json = json!({
        "type": "objectgroup", "name": layer.name, "draworder": "topdown",
        "opacity": 1, "visible": true, "x": 0, "y": 0,
    });
    if let Some(id) = id {
        json["id"] = id.into();
    }
    if !layer.own.is_empty() {
        json["properties"] = json_properties::list(&layer.own);
    }
    json["objects"] = objects.iter().map(as_json).collect();
    json
}

impl Object {
    /// The order of any other object is the number of its element.
    pub(crate) fn is_new(&self) -> bool {
        self.order >= SPARE_IDS
    }
}
