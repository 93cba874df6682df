//! The `<map>` element, and what must be remembered while its parts are read.

use crate::cells::RenderOrder;
use crate::layers::Inherited;
use crate::problem::Result;
use crate::tileset::LARGEST_TILE;
use crate::xml::{Element, Source};
use crate::{Content, Layer, Map, Object, Place, Problem, Properties, Tileset};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// No cell lies more than this many columns or rows from the origin.
pub(crate) const LONGEST_SIDE: i32 = 32_768;

/// Reads the map at `path`. `fetch` is asked for it, and for its tilesets and templates.
pub fn read(
    path: &Path,
    fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>,
) -> std::result::Result<Map, Problem> {
    let bytes = fetch(path).map_err(|why| Place { file: path.into(), line: None }.problem(why))?;
    Source::new(path, &bytes).parse("map", |map| {
        if let Some(other) = map.text("orientation").filter(|&text| text != "orthogonal") {
            return Err(map.problem(format!("this map is {other}; only orthogonal maps are read")));
        }
        let side = |name| map.required(name, 0..=LONGEST_SIDE);
        let tile_side = |name| map.required(name, 1..=LARGEST_TILE as i32);
        let reader = Reader {
            fetch,
            size: [side("width")?, side("height")?],
            tile_size: [tile_side("tilewidth")?, tile_side("tileheight")?],
            order: RenderOrder::of(map)?,
            tilesets: Vec::new(),
            templates: BTreeMap::new(),
            object_ids: BTreeSet::new(),
            cells_read: 0,
            warnings: Vec::new(),
        };
        reader.map(map)
    })
}

pub(crate) struct Reader<'a> {
    fetch: &'a dyn Fn(&Path) -> io::Result<Vec<u8>>,
    pub(crate) size: [i32; 2],
    pub(crate) tile_size: [i32; 2],
    pub(crate) order: RenderOrder,
    pub(crate) tilesets: Vec<Tileset>,
    pub(crate) templates: BTreeMap<PathBuf, Object>,
    pub(crate) object_ids: BTreeSet<u32>,
    pub(crate) cells_read: usize,
    pub(crate) warnings: Vec<Problem>,
}

impl Reader<'_> {
    fn map(mut self, map: Element) -> Result<Map> {
        let numbering = self.numbering(map)?;
        let mut layers = Vec::new();
        self.layers(map, &Inherited::default(), &numbering, &mut layers)?;
        let infinite = map.flag("infinite")?.unwrap_or(false);
        let [columns, rows] = if infinite { extent(&layers) } else { self.size.map(|n| 0..n) };
        if columns.is_empty() || rows.is_empty() {
            return Err(map.problem("the map's width and height should be at least 1"));
        }
        Ok(Map {
            tile_size: self.tile_size,
            columns,
            rows,
            background: map.color("backgroundcolor")?,
            tilesets: self.tilesets,
            layers,
            properties: map.properties(Properties::new()),
            warnings: self.warnings,
        })
    }

    /// A file that `by` refers to. If it is missing, the reference gets the blame.
    pub(crate) fn open(&self, path: &Path, by: Element) -> Result<Source> {
        let refuse = |why| by.problem(format!("cannot read {}: {why}", path.display()));
        Ok(Source::new(path, &(self.fetch)(path).map_err(refuse)?))
    }
}

/// The columns and rows of an infinite map: as in Tiled, whole blocks of 16 that hold every tile.
fn extent(layers: &[Layer]) -> [Range<i32>; 2] {
    const BLOCK: i32 = 16;
    let cells = layers.iter().flat_map(|layer| match &layer.content {
        Content::Tiles(cells) => cells.as_slice(),
        _ => &[],
    });
    [0, 1].map(|axis| {
        let blocks = cells.clone().map(|cell| [cell.column, cell.row][axis].div_euclid(BLOCK));
        blocks.clone().min().unwrap_or(0) * BLOCK..(blocks.max().unwrap_or(0) + 1) * BLOCK
    })
}
