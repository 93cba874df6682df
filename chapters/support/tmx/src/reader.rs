//! The `<map>` element, and what must be remembered while its parts are read.

use crate::cells::{BLOCK, Grid};
use crate::element::Element;
use crate::layers::Inherited;
use crate::limits::{Limit, Spent};
use crate::problem::Result;
use crate::source::Source;
use crate::{Cells, Layer, Map, Object, Place, Problem, Properties, Tileset};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Reads the map at `path`. `fetch` is asked for it, and for its tilesets and templates.
pub fn read(
    path: &Path,
    fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>,
) -> std::result::Result<Map, Problem> {
    read_counting(path, fetch).map(|(map, _)| map)
}

/// The same, with how much of each limit the map takes.
pub(crate) fn read_counting(
    path: &Path,
    fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>,
) -> Result<(Map, Spent)> {
    let (whole, mut spent) = (Place { file: path.into(), line: None }, Spent::default());
    let bytes = fetch(path).map_err(|why| whole.problem(why))?;
    spent.add(Limit::Bytes, bytes.len()).map_err(|why| whole.problem(why))?;
    Source::new(path, &bytes).parse("map", |map| {
        if let Some(other) = map.text("orientation").filter(|&text| text != "orthogonal") {
            return Err(map.problem(format!("this map is {other}; only orthogonal maps are read")));
        }
        let reader = Reader {
            fetch,
            grid: Grid::of(map)?,
            tilesets: Vec::new(),
            templates: BTreeMap::new(),
            object_ids: BTreeSet::new(),
            spent,
            warnings: Vec::new(),
        };
        reader.map(map)
    })
}

pub(crate) struct Reader<'a> {
    fetch: &'a dyn Fn(&Path) -> io::Result<Vec<u8>>,
    pub(crate) grid: Grid,
    pub(crate) tilesets: Vec<Tileset>,
    pub(crate) templates: BTreeMap<PathBuf, Object>,
    pub(crate) object_ids: BTreeSet<u32>,
    pub(crate) spent: Spent,
    pub(crate) warnings: Vec<Problem>,
}

impl Reader<'_> {
    fn map(mut self, map: Element) -> Result<(Map, Spent)> {
        self.measure(map)?;
        let numbering = self.numbering(map)?;
        let mut layers = Vec::new();
        self.layers(map, &Inherited::default(), &numbering, &mut layers)?;
        let Grid { size, tile_size, is_infinite } = self.grid;
        let [columns, rows] = if is_infinite { extent(&layers) } else { size.map(|n| 0..n) };
        if columns.is_empty() || rows.is_empty() {
            return Err(map.problem("the map's width and height should be at least 1"));
        }
        let map = Map {
            tile_size,
            columns,
            rows,
            is_infinite,
            render_order: render_order(map)?,
            background: map.color("backgroundcolor")?,
            tilesets: self.tilesets,
            layers,
            properties: map.properties(Properties::new()),
            warnings: self.warnings,
            place: map.place(),
            numbering,
            next_object_id: map.text("nextobjectid").and_then(|id| id.parse().ok()).unwrap_or(1),
        };
        Ok((map, self.spent))
    }

    /// A file that `by` refers to. If it is missing, the reference gets the blame.
    pub(crate) fn fetch(&self, path: &Path, by: Element) -> Result<Vec<u8>> {
        (self.fetch)(path)
            .map_err(|why| by.problem(format!("cannot read {}: {why}", path.display())))
    }

    /// Counts what was fetched, and makes text of it.
    pub(crate) fn open(&mut self, path: &Path, bytes: Vec<u8>, by: Element) -> Result<Source> {
        self.spent.on(by, Limit::Bytes, bytes.len())?;
        Ok(Source::new(path, &bytes))
    }
}

fn render_order(map: Element) -> Result<[i32; 2]> {
    let order = map.parsed("renderorder", "like right-down or left-up", |text| match text {
        "right-down" => Some([1, 1]),
        "right-up" => Some([1, -1]),
        "left-down" => Some([-1, 1]),
        "left-up" => Some([-1, -1]),
        _ => None,
    })?;
    Ok(order.unwrap_or([1, 1]))
}

/// The columns and rows of an infinite map: as in Tiled, whole blocks that hold every tile.
fn extent(layers: &[Layer]) -> [Range<i32>; 2] {
    let cells = layers.iter().filter_map(Layer::cells).flat_map(Cells::iter);
    [0, 1].map(|axis| {
        let blocks = cells.clone().map(|cell| cell.at[axis].div_euclid(BLOCK));
        blocks.clone().min().unwrap_or(0) * BLOCK..(blocks.max().unwrap_or(0) + 1) * BLOCK
    })
}
