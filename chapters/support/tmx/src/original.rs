//! A map's files as they were opened, from which every saved version is made.

use crate::headroom::Headroom;
use crate::problem::Result;
use crate::reader::read_counting;
use crate::{Content, Layer, Map, Object, read, write};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

/// The bytes of a map, its tilesets and its templates.
#[derive(Clone, Debug)]
pub struct Original {
    path: PathBuf,
    files: BTreeMap<PathBuf, Vec<u8>>,
    headroom: Headroom,
}

/// Does what [`read`] does, and keeps the files so that the map can be saved.
pub fn open(path: &Path, fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>) -> Result<(Map, Original)> {
    let files = RefCell::new(BTreeMap::new());
    let keep = |path: &Path| {
        fetch(path).inspect(|bytes| drop(files.borrow_mut().insert(path.into(), bytes.clone())))
    };
    let (map, spent) = read_counting(path, &keep)?;
    let files = files.take();
    let headroom = Headroom::new(&map, spent, files.values());
    Ok((map, Original { path: path.into(), files, headroom }))
}

impl Original {
    /// Every file as it should be to hold `edited`, the map's own first. Wherever `edited` is as it
    /// was opened, the bytes are too. A change that no [`Edit`](crate::Edit) makes is not saved.
    pub fn rewrite(&self, edited: &Map) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        let mut files = self.spliced(edited)?;
        // Saving nothing is better than saving something else.
        if files != self.files && !agree(&self.read_from(&files)?, edited) {
            return Err(edited.place.problem("the edits cannot be written into this file"));
        }
        Ok(files.remove_entry(&self.path).into_iter().chain(files).collect())
    }

    fn spliced(&self, edited: &Map) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
        let opened = self.read_from(&self.files)?;
        let spliced = |(path, bytes): (&PathBuf, &Vec<u8>)| {
            Ok((path.clone(), write::rewrite(path, bytes, &opened, edited)?))
        };
        self.files.iter().map(spliced).collect()
    }

    /// Fails, naming the limit, if `edited` has grown too large to be saved and opened again. It
    /// is quick, except for a map that is near a limit.
    pub fn check_size(&self, edited: &Map) -> Result<()> {
        if self.headroom.may_be_used_up(edited) { self.rewrite(edited).map(drop) } else { Ok(()) }
    }

    /// The bytes that one of the files was opened with.
    pub fn file(&self, path: &Path) -> Option<&[u8]> {
        self.files.get(path).map(Vec::as_slice)
    }

    fn read_from(&self, files: &BTreeMap<PathBuf, Vec<u8>>) -> Result<Map> {
        read(&self.path, &|path| files.get(path).cloned().ok_or(io::ErrorKind::NotFound.into()))
    }
}

/// Whether all that an edit can change is the same. Lines, and ids that we made up, may differ.
fn agree(saved: &Map, edited: &Map) -> bool {
    fn objects(layer: &Layer) -> Vec<(&[f64; 2], &[f64; 2], &str)> {
        let mut all = Vec::from_iter(layer.objects().into_iter().flat_map(|o| o.by_id.values()));
        all.sort_by_key(|object| object.order);
        all.into_iter()
            .map(|Object { position, size, name, .. }| (position, size, &**name))
            .collect()
    }
    let layers_agree = |(a, b): (&Layer, &Layer)| {
        let same_cells = |(a, b): (&crate::Cells, &crate::Cells)| a.iter().eq(b.iter());
        a.cells().zip(b.cells()).is_none_or(same_cells)
            && objects(a) == objects(b)
            && a.own == b.own
    };
    let wanted = Vec::from_iter(edited.layers.iter().filter(|layer| layer.is_worth_saving()));
    // Deleting a template's last object drops its tilesets from the list, so they go by file.
    let tiles_agree = saved.tilesets.iter().all(|ours| {
        let properties = |set: &crate::Tileset| {
            Vec::from_iter(set.tiles.iter().map(|(&id, tile)| (id, tile.properties.clone())))
        };
        let mut theirs = edited.tilesets.iter().filter(|set| set.place.file == ours.place.file);
        theirs.any(|theirs| properties(theirs) == properties(ours))
    });
    tiles_agree
        && saved.layers.len() == wanted.len()
        && saved.layers.iter().zip(wanted).all(layers_agree)
}

impl Layer {
    pub(crate) fn is_worth_saving(&self) -> bool {
        let is_empty =
            matches!(&self.content, Content::Objects(objects) if objects.by_id.is_empty());
        self.node.is_some() || !is_empty || !self.own.is_empty()
    }
}
