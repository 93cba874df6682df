//! The properties of layers and of tiles.

use super::json_properties;
use super::splices::{Lines, Splices, escaped, wrapped};
use crate::element::Element;
use crate::{Properties, Tileset};
use std::collections::BTreeSet;

pub(super) fn of(splices: &mut Splices, owner: Element, old: &Properties, new: &Properties) {
    if let Some(json) = owner.json() {
        return json_properties::of(&mut splices.json, json, old, new);
    }
    let mut added = new.clone();
    added.retain(|name, _| !old.contains_key(name));
    for list in owner.all("properties").filter(|_| old != new) {
        let name = |property: Element<'_>| property.text("name").unwrap_or_default().to_owned();
        let is_gone = |name: &String| old.contains_key(name) && !new.contains_key(name);
        let is_emptied = list.children().all(|property| is_gone(&name(property)));
        let has_comment = list.xml().is_some_and(|it| it.children().any(|node| node.is_comment()));
        if is_emptied && added.is_empty() && !has_comment {
            splices.remove(list);
            continue;
        }
        for property in list.all("property") {
            match new.get(&name(property)) {
                value if value == old.get(&name(property)) => {}
                Some(value) if property.xml().is_some_and(|node| node.has_children()) => {
                    splices.replace(property.range(), line(&name(property), value));
                }
                Some(value) => splices.set_attribute(property, "value", value),
                None => splices.remove(property),
            }
        }
        if !added.is_empty() {
            splices.add(list, list.children().last(), &lines(&std::mem::take(&mut added)));
        }
    }
    if !added.is_empty() {
        splices.add(owner, None, &list(&added));
    }
}

pub(super) fn of_tiles(splices: &mut Splices, tileset: Element, old: &Tileset, new: &Tileset) {
    let none = Properties::new();
    let number = |tile: Element| tile.text("id").and_then(|id| id.trim().parse::<u32>().ok());
    let ids = BTreeSet::from_iter(old.tiles.keys().chain(new.tiles.keys()));
    let both = |id| [old, new].map(|set| set.tiles.get(id).map_or(&none, |tile| &tile.properties));
    let changed = ids.into_iter().map(|id| (*id, both(id))).filter(|(_, [was, is])| was != is);
    if let Some(json) = tileset.json() {
        return json_properties::of_tiles(&mut splices.json, json, changed);
    }
    for (id, [was, is]) in changed {
        if let Some(tile) = tileset.all("tile").filter(|&tile| number(tile) == Some(id)).last() {
            of(splices, tile, was, is);
        } else {
            // Tiled keeps tiles in order, after the image.
            let before = tileset.all("tile").filter(|&tile| number(tile) < Some(id)).last();
            let lines = wrapped(&format!("tile id=\"{id}\""), list(is));
            splices.add(tileset, before.or(tileset.child("image")), &lines);
        }
    }
}

/// A whole `<properties>` element, or nothing.
pub(super) fn list(properties: &Properties) -> Lines {
    if properties.is_empty() { Lines::new() } else { wrapped("properties", lines(properties)) }
}

fn lines(properties: &Properties) -> Lines {
    properties.iter().map(|(name, value)| line(name, value)).collect()
}

fn line(name: &str, value: &str) -> String {
    let kind = if value.parse::<i32>().is_ok() { " type=\"int\"" } else { "" };
    format!("<property name=\"{}\"{kind} value=\"{}\"/>", escaped(name), escaped(value))
}
