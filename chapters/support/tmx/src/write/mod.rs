//! Saving, as the fewest changes to the bytes that were opened.

mod cells;
mod objects;
mod properties;
mod splices;

use crate::problem::Result;
use crate::xml::Source;
use crate::{Content, Map};
use splices::Splices;
use std::path::Path;

/// One of a map's files, with whatever it holds of the differences between `old` and `new`.
pub(crate) fn rewrite(path: &Path, bytes: &[u8], old: &Map, new: &Map) -> Result<Vec<u8>> {
    let source = Source::new(path, bytes);
    let document = source.document("file")?;
    let (root, mut splices) = (source.root(&document), Splices::default());

    for (was, is) in old.tilesets.iter().zip(&new.tilesets) {
        if was.place.file == path {
            properties::of_tiles(&mut splices, root.find_in_file(was.node)?, was, is);
        }
    }
    if old.place.file == path {
        for (was, is) in old.layers.iter().zip(&new.layers) {
            let element = root.find_in_file(was.node.expect("it was read from the file"))?;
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
    Ok(splices.apply(bytes))
}
