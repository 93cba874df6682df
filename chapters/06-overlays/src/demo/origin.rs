//! From a map back to its files.

use crate::samples::fetch;
use span_stage::Draft;
use span_tmx::{Image, Map, Original};

/// Where a map came from, and so where it can be saved to.
pub(super) enum Origin {
    Files(Original),
    BuiltIn(Original),
    /// Worked out from another map.
    Made,
}

impl Origin {
    /// The files of the map as it now is. Those of a built-in one come with their images.
    pub(super) fn drafts(&self, map: &Map) -> anyhow::Result<Vec<Draft>> {
        let (Self::Files(original) | Self::BuiltIn(original)) = self else {
            anyhow::bail!("this scene is made of copies of the village, and has no file");
        };
        let mut drafts = Vec::new();
        for (path, bytes) in original.rewrite(map)? {
            let opened = original.file(&path).unwrap_or_default().to_vec();
            drafts.push(Draft::new(path, opened, bytes));
        }
        if let Self::BuiltIn(_) = self {
            for Image { path, .. } in map.tilesets.iter().flat_map(|tileset| &tileset.image) {
                drafts.push(Draft::new(path.clone(), fetch(path)?, fetch(path)?));
            }
            drafts.iter_mut().for_each(|draft| draft.is_built_in = true);
        }
        Ok(drafts)
    }
}
