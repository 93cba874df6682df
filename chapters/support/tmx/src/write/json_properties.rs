//! The properties of layers and of tiles, in a JSON file.

use super::json::Changes;
use crate::Properties;
use crate::json::Json;
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub(super) fn of(changes: &mut Changes, owner: Json, old: &Properties, new: &Properties) {
    let list = owner.get("properties");
    if list.is_some_and(Json::is_object) {
        return by_name(changes, owner, [&["properties"], &["propertytypes"]], old, new);
    }
    for (list, item) in list.into_iter().flat_map(|list| list.inside().map(move |it| (list, it))) {
        let name = item.get("name").map_or("", Json::text);
        match new.get(name) {
            text if text == old.get(name) => {}
            Some(text) => *changes.at(item, &["value"]) = value(text, item.get("value")),
            None => changes.remove(list, item),
        }
    }
    for property in new.iter().filter(|(name, _)| !old.contains_key(*name)) {
        changes.push(owner, "properties", item(property));
    }
}

/// `changed` has each tile's id, with its old properties and its new.
pub(super) fn of_tiles<'a>(
    changes: &mut Changes,
    tileset: Json,
    changed: impl Iterator<Item = (u32, [&'a Properties; 2])>,
) {
    let tiles = tileset.get("tiles");
    let is_old = tiles.is_some_and(Json::is_object) || tileset.get("tileproperties").is_some();
    let mut listed = BTreeMap::new();
    for tile in tiles.into_iter().flat_map(Json::inside) {
        listed.extend(tile.get("id").map(|id| (id.text(), tile)));
    }
    for (id, [old, new]) in changed {
        let key = id.to_string();
        if let Some(&tile) = listed.get(key.as_str()) {
            of(changes, tile, old, new);
        } else if is_old {
            let keys: [&[&str]; 2] = [&["tileproperties", &key], &["tilepropertytypes", &key]];
            by_name(changes, tileset, keys, old, new);
        } else {
            changes.push(tileset, "tiles", json!({"id": id, "properties": list(new)}));
        }
    }
}

/// Before Tiled 1.2, the values were in one object and their types in another.
fn by_name(
    changes: &mut Changes,
    owner: Json,
    [values, types]: [&[&str]; 2],
    old: &Properties,
    new: &Properties,
) {
    let find = |keys: &[&str]| keys.iter().try_fold(owner, |json, key| json.get(key));
    for name in old.keys().filter(|name| !new.contains_key(*name)) {
        for list in [values, types].into_iter().filter_map(find) {
            let named = list.inside().filter(|member| member.key() == Some(name));
            named.for_each(|member| changes.remove(list, member));
        }
    }
    for (name, text) in new.iter().filter(|&(name, text)| old.get(name) != Some(text)) {
        let keys = [values, &[name]].concat();
        let was = find(&keys);
        if was.is_none() {
            *changes.at(owner, &[types, &[name]].concat()) = kind(text).into();
        }
        *changes.at(owner, &keys) = value(text, was);
    }
}

pub(super) fn list(properties: &Properties) -> Value {
    properties.iter().map(item).collect()
}

fn item((name, text): (&String, &String)) -> Value {
    json!({"name": name, "type": kind(text), "value": value(text, None)})
}

fn kind(text: &str) -> &'static str {
    if value(text, None).is_string() { "string" } else { "int" }
}

/// A string stays a string. A new property is one too, unless it is a whole number.
fn value(text: &str, was: Option<Json>) -> Value {
    let is_plain = was.map_or(text.parse::<i32>().is_ok(), |was| !was.is_string());
    let is_exact =
        |it: &Value| (it.is_number() || it.is_boolean()) && ToString::to_string(it) == text;
    let plain = serde_json::from_str(text).ok().filter(|it| is_plain && is_exact(it));
    plain.unwrap_or_else(|| text.into())
}
