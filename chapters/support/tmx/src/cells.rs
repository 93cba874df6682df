//! A tile layer's grid, in each of the ways that Tiled can store it.

use crate::Cell;
use crate::problem::Result;
use crate::reader::{LONGEST_SIDE, Reader};
use crate::tileset::Numbering;
use crate::xml::{Element, FARTHEST};
use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use std::io::{self, Read};

/// In all layers together. A few compressed bytes can claim any number.
const MOST_CELLS: usize = 1 << 23;

/// The direction, 1 or -1, in which Tiled goes through columns and rows as it draws.
pub(crate) struct RenderOrder([i32; 2]);

impl RenderOrder {
    pub(crate) fn of(map: Element) -> Result<Self> {
        let order = map.parsed("renderorder", "like right-down or left-up", |text| match text {
            "right-down" => Some([1, 1]),
            "right-up" => Some([1, -1]),
            "left-down" => Some([-1, 1]),
            "left-up" => Some([-1, -1]),
            _ => None,
        })?;
        Ok(Self(order.unwrap_or([1, 1])))
    }
}

impl Reader<'_> {
    pub(crate) fn cells(&mut self, layer: Element, numbering: &Numbering) -> Result<Vec<Cell>> {
        let data = layer.child("data").ok_or_else(|| layer.problem("the layer has no <data>"))?;
        // An infinite map stores chunks. A finite one is a single chunk, which the layer measures.
        let mut chunks: Vec<_> = data.all("chunk").map(|chunk| (chunk, chunk)).collect();
        if chunks.is_empty() && (data.child("tile").is_some() || !data.content().trim().is_empty())
        {
            chunks.push((layer, data));
        }
        let mut cells = Vec::new();
        for (measured, chunk) in chunks {
            let (left, width) = self.span(measured, 0)?;
            let (top, height) = self.span(measured, 1)?;
            let count = width as usize * height as usize;
            self.cells_read += count;
            if self.cells_read > MOST_CELLS {
                return Err(chunk.problem(format!("the map has more than {MOST_CELLS} cells")));
            }
            let gids = gids(data, chunk, count)?;
            if gids.len() != count {
                let found = if gids.len() < count { gids.len().to_string() } else { "more".into() };
                return Err(
                    chunk.problem(format!("expected {width}x{height} tiles, found {found}"))
                );
            }
            for (i, gid) in (0..).zip(gids) {
                let cell = |tile| Cell { column: left + i % width, row: top + i / width, tile };
                cells.extend(numbering.tile(gid, chunk)?.map(cell));
            }
        }
        let RenderOrder([across, down]) = self.order;
        cells.sort_by_key(|cell| (cell.row * down, cell.column * across));
        Ok(cells)
    }

    /// The first cell of a chunk along one axis, and how many there are.
    fn span(&self, chunk: Element, axis: usize) -> Result<(i32, i32)> {
        let limit = LONGEST_SIDE.min(FARTHEST as i32 / self.tile_size[axis]);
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
        Some("csv") => csv(chunk),
        Some("base64") => {
            let mut text = chunk.content();
            text.retain(|letter| !letter.is_whitespace());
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

fn csv(chunk: Element) -> Result<Vec<u32>> {
    let mut gids = Vec::new();
    for (index, line) in chunk.content().lines().enumerate() {
        for field in line.split_terminator(',').map(str::trim).filter(|field| !field.is_empty()) {
            gids.push(field.parse().map_err(|_| {
                let mut place = chunk.place();
                place.line = place.line.map(|first| first + index);
                place.problem(format!("{field:?} is not a tile number"))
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
