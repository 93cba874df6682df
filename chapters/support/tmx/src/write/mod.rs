//! Saving, as the fewest changes to the bytes that were opened.

mod cells;
mod json;
mod json_properties;
mod objects;
mod properties;
mod splices;

use crate::element::Element;
use crate::problem::Result;
use crate::source::Source;
use crate::{Content, Map};
use splices::Splices;
use std::path::Path;

/// One of a map's files, with whatever it holds of the differences between `old` and `new`.
pub(crate) fn rewrite(path: &Path, bytes: &[u8], old: &Map, new: &Map) -> Result<Vec<u8>> {
    Ok(Source::new(path, bytes).parse_as(None, |root| splices(root, old, new))?.apply(bytes))
}

fn splices(root: Element, old: &Map, new: &Map) -> Result<Splices> {
    let (path, mut splices) = (&root.source.path, Splices::default());
    for (was, is) in old.tilesets.iter().zip(&new.tilesets) {
        if was.place.file == *path {
            properties::of_tiles(&mut splices, root.find_in_file(was.node, "tileset")?, was, is);
        }
    }
    if old.place.file == *path {
        for (was, is) in old.layers.iter().zip(&new.layers) {
            let element =
                root.find_in_file(was.node.expect("it was read from the file"), "layer")?;
            properties::of(&mut splices, element, &was.own, &is.own);
            match (&was.content, &is.content) {
                (Content::Tiles(was), Content::Tiles(is)) if was != is => {
                    cells::write(&mut splices, root, element, [was, is], new)?;
                }
                (Content::Objects(was), Content::Objects(is)) => {
                    objects::write(&mut splices, element, [was, is], new)?;
                }
                _ => {}
            }
        }
        objects::finish_map(&mut splices, root, old, new)?;
    }
    if let Some(json) = root.json() {
        std::mem::take(&mut splices.json).splice(json, &root.source.text, &mut splices);
    }
    Ok(splices)
}
