//! A tile layer's grid, in each of the ways that Tiled can store it.

use crate::Cells;
use crate::element::{Element, FARTHEST, quoted};
use crate::problem::Result;
use crate::reader::Reader;
use crate::tileset::{LARGEST_TILE, Numbering};
use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use std::io::{self, Read};

/// No cell lies more than this many columns or rows from the origin.
const LONGEST_SIDE: i32 = 32_768;
/// Tiled grows an infinite map by squares of this many cells a side.
pub(crate) const BLOCK: i32 = 16;

/// A rectangle of cells that is stored in one piece.
pub(crate) struct Chunk<'a> {
    pub(crate) element: Element<'a>,
    pub(crate) corner: [i32; 2],
    pub(crate) size: [i32; 2],
}

impl Chunk<'_> {
    pub(crate) fn count(&self) -> usize {
        self.size[0] as usize * self.size[1] as usize
    }

    /// The column and row of each of its numbers.
    pub(crate) fn places(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let ([left, top], [width, height]) = (self.corner, self.size);
        (top..top + height).flat_map(move |row| (left..left + width).map(move |x| [x, row]))
    }

    /// Its global tile numbers. Only the `<data>` of a finite layer may be without any.
    pub(crate) fn gids(&self, data: Element) -> Result<Vec<u32>> {
        let (gids, [width, height]) = (gids(data, self.element, self.count())?, self.size);
        let found = match gids.len() {
            found if found == self.count() => return Ok(gids),
            0 if self.element.tag() == "data" => return Ok(gids),
            found if found < self.count() => found.to_string(),
            _ => "more".into(),
        };
        Err(self.element.problem(format!("expected {width}x{height} tiles, found {found}")))
    }
}

/// What the `<map>` element says of its grid.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub(crate) size: [i32; 2],
    pub(crate) tile_size: [i32; 2],
    pub(crate) is_infinite: bool,
}

impl Reader<'_> {
    pub(crate) fn cells(&mut self, layer: Element, numbering: &Numbering) -> Result<Cells> {
        let (data, chunks) = self.grid.chunks(layer)?;
        let room = match &chunks[..] {
            [Chunk { element, corner, size }] if element.tag() == "data" => {
                [0, 1].map(|axis| corner[axis]..corner[axis] + size[axis])
            }
            _ => [0, 1].map(|axis| -self.grid.limit(axis)..self.grid.limit(axis)),
        };
        let mut all = Vec::with_capacity(chunks.iter().map(Chunk::count).sum());
        for chunk in chunks {
            for (at, gid) in chunk.places().zip(chunk.gids(data)?) {
                all.push((at, numbering.tile(gid, chunk.element)?));
            }
        }
        Ok(Cells::holding(room, all))
    }
}

impl Grid {
    pub(crate) fn of(map: Element) -> Result<Self> {
        let side = |name| map.required(name, 0..=LONGEST_SIDE);
        let tile_side = |name| map.required(name, 1..=LARGEST_TILE as i32);
        Ok(Self {
            size: [side("width")?, side("height")?],
            tile_size: [tile_side("tilewidth")?, tile_side("tileheight")?],
            is_infinite: map.flag("infinite")?.unwrap_or(false),
        })
    }

    /// A layer's `<data>`, and its chunks. A finite layer is a single one, which it measures itself.
    pub(crate) fn chunks<'a>(self, layer: Element<'a>) -> Result<(Element<'a>, Vec<Chunk<'a>>)> {
        let data = layer.child("data").ok_or_else(|| layer.lacks("data"))?;
        let chunk = |measured, element| {
            let ((left, width), (top, height)) = (self.span(measured, 0)?, self.span(measured, 1)?);
            Ok(Chunk { element, corner: [left, top], size: [width, height] })
        };
        let mut chunks: Vec<_> = data.all("chunk").map(|e| chunk(e, e)).collect::<Result<_>>()?;
        let has_cells = data.child("tile").is_some() || !data.content().trim().is_empty();
        if chunks.is_empty() && (has_cells || !self.is_infinite) {
            chunks.push(chunk(layer, data)?);
        }
        Ok((data, chunks))
    }

    /// In whole blocks, so that a chunk round any cell within the limit is within it too.
    fn limit(self, axis: usize) -> i32 {
        LONGEST_SIDE.min(FARTHEST as i32 / self.tile_size[axis]) / BLOCK * BLOCK
    }

    /// The first cell of a chunk along one axis, and how many there are.
    fn span(self, chunk: Element, axis: usize) -> Result<(i32, i32)> {
        let limit = self.limit(axis);
        let start = chunk.number(["x", "y"][axis], -limit..=limit)?.unwrap_or(0);
        let length = chunk.number(["width", "height"][axis], 0..=limit)?.unwrap_or(self.size[axis]);
        if start + length > limit {
            return Err(chunk.problem(format!("the layer reaches beyond cell {limit}")));
        }
        Ok((start, length))
    }
}

/// The global tile numbers in a chunk. Unpacking stops soon after `count` of them.
fn gids(data: Element, chunk: Element, count: usize) -> Result<Vec<u32>> {
    match data.text("encoding") {
        None => {
            let gid = |tile: Element| Ok(tile.number("gid", 0..=u32::MAX)?.unwrap_or(0));
            chunk.all("tile").map(gid).collect()
        }
        Some("csv") => csv(chunk, count),
        Some("base64") => {
            let mut text = chunk.content();
            text.retain(|letter| !letter.is_whitespace());
            if text.is_empty() {
                return Ok(Vec::new());
            }
            let packed = BASE64_STANDARD_NO_PAD.decode(text.trim_end_matches('='));
            let packed = packed.map_err(|why| chunk.problem(format!("broken base64: {why}")))?;
            let compression = data.text("compression").unwrap_or_default();
            let bytes = unpack(compression, &packed, 4 * (count as u64 + 1))
                .map_err(|why| chunk.problem(format!("cannot unpack {compression} data: {why}")))?;
            Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
        }
        Some(other) => Err(data.problem(format!("the encoding {other:?} is not csv or base64"))),
    }
}

fn csv(chunk: Element, count: usize) -> Result<Vec<u32>> {
    let mut gids = Vec::new();
    for (index, line) in chunk.content().lines().enumerate() {
        for field in line.split_terminator(',').map(str::trim).filter(|field| !field.is_empty()) {
            if gids.len() > count {
                return Ok(gids);
            }
            gids.push(field.trim_end_matches(".0").parse().map_err(|_| {
                let mut place = chunk.place_of_content();
                place.line = place.line.map(|first| first + index);
                place.problem(format!("{} is not a tile number", quoted(field)))
            })?);
        }
    }
    Ok(gids)
}

fn unpack(compression: &str, packed: &[u8], most_bytes: u64) -> io::Result<Vec<u8>> {
    let stream: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(io::Error::other)?),
        _ => return Err(io::Error::other("only zlib, gzip and zstd are known")),
    };
    let mut bytes = Vec::new();
    stream.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
