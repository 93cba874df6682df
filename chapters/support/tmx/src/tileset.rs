//! Tilesets, and the numbers by which a map refers to their tiles.

use crate::element::Element;
use crate::limits::Limit;
use crate::problem::Result;
use crate::reader::Reader;
use crate::{Flip, Place, Problem, Properties, TileRef};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(crate) const LARGEST_TILE: u32 = 16_384;
/// The top four bits of a global tile number are flags.
const LARGEST_GID: u32 = 0x0fff_ffff;

/// An image file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// Its path, as `fetch` would be given it.
    pub path: PathBuf,
    /// A colour, `0xRRGGBB`, that stands for "nothing here".
    pub color_key: Option<u32>,
    /// Where it is referred to.
    pub place: Place,
}

/// One image cut into a grid of tiles, or a collection of tiles that each name an image.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tileset {
    /// Its name.
    pub name: String,
    /// Where it is declared.
    pub place: Place,
    /// The image to cut up, unless this is a collection.
    pub image: Option<Image>,
    /// The width and height of a tile of that image.
    pub tile_size: [u32; 2],
    /// Pixels before the first tile.
    pub margin: u32,
    /// Pixels between tiles.
    pub spacing: u32,
    /// How far its tiles are moved when drawn.
    pub offset: [f64; 2],
    /// The point of a tile object that its position names: (0, 0) is top left, (1, 1) bottom right.
    pub anchor: [f64; 2],
    /// Whether its tiles are stretched to the cells of the map's grid.
    pub fits_grid: bool,
    /// The tiles that there is more to say about, by number.
    pub tiles: BTreeMap<u32, Tile>,
    /// Its properties.
    pub properties: Properties,
    pub(crate) node: u32,
}

/// What a tileset says about one tile.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tile {
    /// Its own image, in a collection.
    pub image: Option<Image>,
    /// The part of that image to use, as x, y, width and height, if not the whole.
    pub part: Option<[u32; 4]>,
    /// If it is animated, the tiles to show in its stead, each with its milliseconds.
    pub frames: Vec<(u32, u32)>,
    /// Its class, which some versions of Tiled call its type.
    pub class: String,
    /// Its properties.
    pub properties: Properties,
}

impl Tileset {
    /// The image that holds a tile.
    pub fn image_of(&self, id: u32) -> Option<&Image> {
        self.image.as_ref().or_else(|| self.tiles.get(&id)?.image.as_ref())
    }

    /// How many whole tiles fit across and down its one image, if that has this size.
    pub fn grid(&self, image_size: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|axis| {
            let room = image_size[axis].saturating_add(self.spacing).saturating_sub(self.margin);
            room.checked_div(self.tile_size[axis] + self.spacing).unwrap_or(0)
        })
    }

    /// Where a tile lies in its image, as x, y, width and height, or `None` if it is not inside.
    ///
    /// This takes the image's true size, because the size in the file may be missing or stale.
    pub fn region(&self, id: u32, image_size: [u32; 2]) -> Option<[u32; 4]> {
        let [right, bottom] = image_size.map(u64::from);
        let region = if self.image.is_some() {
            let [width, height] = self.tile_size.map(u64::from);
            let [id, margin, spacing] = [id, self.margin, self.spacing].map(u64::from);
            let columns = u64::from(self.grid(image_size)[0]);
            let (column, row) = (id.checked_rem(columns)?, id / columns);
            [margin + column * (width + spacing), margin + row * (height + spacing), width, height]
        } else {
            self.tiles.get(&id)?.part.map_or([0, 0, right, bottom], |part| part.map(u64::from))
        };
        let [x, y, width, height] = region;
        (x + width <= right && y + height <= bottom).then(|| region.map(|n| n as u32))
    }
}

/// Each tileset's first global number, and its index or why it could not be read. A template has
/// a numbering of its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Numbering(BTreeMap<u32, Result<usize>>);

impl Numbering {
    /// The tile that a global number means; 0 means none.
    pub(crate) fn tile(&self, gid: u32, user: Element) -> Result<Option<TileRef>> {
        let number = gid & LARGEST_GID;
        if number == 0 {
            return Ok(None);
        }
        let orphan = || user.problem(format!("tile {number} belongs to no tileset"));
        let (first, tileset) = self.0.range(..=number).next_back().ok_or_else(orphan)?;
        let tileset = tileset.clone()?;
        let [horizontal, vertical, diagonal] = [31, 30, 29].map(|bit| gid >> bit & 1 == 1);
        let flip = Flip { diagonal, horizontal, vertical };
        Ok(Some(TileRef { tileset, id: number - first, flip }))
    }

    /// The global number of a tile. It has none if its tileset has outgrown the numbers that it
    /// was given, or was given none.
    pub(crate) fn gid(&self, tile: TileRef) -> Option<u32> {
        let Flip { diagonal, horizontal, vertical } = tile.flip;
        let flags = u32::from(horizontal) << 2 | u32::from(vertical) << 1 | u32::from(diagonal);
        self.0.iter().find_map(|(&first, tileset)| {
            let next = self.0.range(first + 1..).next().map_or(LARGEST_GID + 1, |(&next, _)| next);
            let fits = *tileset == Ok(tile.tileset) && tile.id < next - first;
            fits.then(|| flags << 29 | (first + tile.id))
        })
    }
}

impl Reader<'_> {
    /// Reads the tilesets of a map or a template, each file only once.
    pub(crate) fn numbering(&mut self, parent: Element) -> Result<Numbering> {
        let mut numbering = BTreeMap::new();
        for element in parent.all("tileset") {
            let path = element.path("source");
            let is_known = |tileset: &Tileset| Some(&tileset.place.file) == path.as_ref();
            let index = match self.tilesets.iter().position(is_known) {
                Some(known) => Ok(known),
                None => self.add_tileset(element, path)?,
            };
            numbering.insert(element.required("firstgid", 1..=LARGEST_GID)?, index);
        }
        Ok(Numbering(numbering))
    }

    /// The inner error is that of a missing file, which matters only if a tile of it is used.
    fn add_tileset(&mut self, element: Element, path: Option<PathBuf>) -> Result<Result<usize>> {
        self.spent.on(element, Limit::Tilesets, 1)?;
        let tileset = match path {
            None => self.tileset(element)?,
            Some(path) => match self.fetch_tileset(&path, element) {
                Ok(bytes) => {
                    self.open(&path, bytes, element)?.parse("tileset", |e| self.tileset(e))?
                }
                Err(missing) => {
                    let cause = format!("{}; none of its tiles is used", missing.cause);
                    self.warnings.push(Problem { cause, ..missing.clone() });
                    return Ok(Err(missing));
                }
            },
        };
        self.tilesets.push(tileset);
        Ok(Ok(self.tilesets.len() - 1))
    }

    fn fetch_tileset(&self, path: &Path, by: Element) -> Result<Vec<u8>> {
        match by.text("source").filter(|it| it.trim_start_matches("qrc").starts_with(":/")) {
            Some(name) => Err(by.problem(format!("cannot read {name}: it is built into Tiled"))),
            None => self.fetch(path, by),
        }
    }

    fn tileset(&mut self, element: Element) -> Result<Tileset> {
        if element.path("source").is_some() {
            return Err(element.problem("a tileset's file cannot include a tileset"));
        }
        if element.text("fillmode").is_some_and(|mode| mode != "stretch") {
            self.warnings.push(element.problem("the fill mode is ignored: tiles are stretched"));
        }
        let image = image(element)?;
        let side = |name| match image {
            Some(_) => element.required(name, 1..=LARGEST_TILE),
            None => Ok(0),
        };
        let gap = |name| Ok(element.number(name, 0..=LARGEST_TILE)?.unwrap_or(0));
        let offset = element.child("tileoffset").map(|offset| offset.pair(["x", "y"], [0.0; 2]));
        let anchor = element.parsed("objectalignment", "a side, a corner or center", anchor)?;
        let mut tiles: BTreeMap<_, _> = element.all("tile").map(tile).collect::<Result<_>>()?;
        for apart in element.all("tileproperties") {
            let tile = tiles.entry(apart.required("id", 0..=LARGEST_GID)?).or_default();
            tile.properties = apart.properties(std::mem::take(&mut tile.properties));
        }
        tiles.retain(|_, tile| *tile != Tile::default());
        Ok(Tileset {
            name: element.text("name").unwrap_or_default().to_owned(),
            place: element.place(),
            tile_size: [side("tilewidth")?, side("tileheight")?],
            image,
            margin: gap("margin")?,
            spacing: gap("spacing")?,
            offset: offset.transpose()?.unwrap_or_default(),
            anchor: anchor.unwrap_or([0.0, 1.0]),
            fits_grid: element.text("tilerendersize") == Some("grid"),
            tiles,
            properties: element.properties(Properties::new()),
            node: element.number_in_file(),
        })
    }
}

fn anchor(name: &str) -> Option<[f64; 2]> {
    let names = [
        ["topleft", "top", "topright"],
        ["left", "center", "right"],
        ["bottomleft", "bottom", "bottomright"],
    ];
    let name = if name == "unspecified" { "bottomleft" } else { name };
    let index = names.as_flattened().iter().position(|&known| known == name)?;
    Some([index % 3, index / 3].map(|halves| halves as f64 / 2.0))
}

fn tile(element: Element) -> Result<(u32, Tile)> {
    let number = |name| Ok(element.number(name, 0..=u32::MAX)?.unwrap_or(0));
    let part = [number("x")?, number("y")?, number("width")?, number("height")?];
    let frames = element.all("animation").flat_map(|list| list.all("frame")).map(|frame| {
        Ok((frame.required("tileid", 0..=LARGEST_GID)?, frame.required("duration", 0..=u32::MAX)?))
    });
    let tile = Tile {
        image: image(element)?,
        part: (part[2] > 0 && part[3] > 0).then_some(part),
        frames: frames.collect::<Result<_>>()?,
        class: element.class().unwrap_or_default().to_owned(),
        properties: element.properties(Properties::new()),
    };
    Ok((element.required("id", 0..=LARGEST_GID)?, tile))
}

/// The `<image>` inside an element, if it names a file.
pub(crate) fn image(parent: Element) -> Result<Option<Image>> {
    let Some(element) = parent.child("image") else { return Ok(None) };
    if element.child("data").is_some() {
        return Err(element.problem("the image is embedded; save it as a file of its own"));
    }
    let color_key = element.color("trans")?.map(|color| color & 0xff_ffff);
    Ok(element.path("source").map(|path| Image { path, color_key, place: element.place() }))
}
