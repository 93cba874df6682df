//! Changed cells, in the encoding that their layer already has.

use super::splices::{Lines, Splices, wrapped};
use crate::cells::{BLOCK, Chunk, Grid};
use crate::element::Element;
use crate::json::Json;
use crate::problem::Result;
use crate::{Cells, Map};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::io::Read;
use std::ops::Range;
use xmlparser::{Token, Tokenizer};

pub(super) fn write(
    splices: &mut Splices,
    root: Element,
    layer: Element,
    [old, new]: [&Cells; 2],
    map: &Map,
) -> Result<()> {
    let (data, chunks) = Grid::of(root)?.chunks(layer)?;
    let gid_at = |at| new.get(at).and_then(|tile| map.numbering.gid(tile)).unwrap_or(0);
    let mut homeless: BTreeSet<_> =
        new.iter().map(|cell| cell.at).filter(|&at| old.get(at).is_none()).collect();

    for chunk in &chunks {
        // A number that we leave alone may have bits that we do not read.
        let was = chunk.gids(data)?;
        let gid = |(index, at)| {
            homeless.remove(&at);
            let kept = was.get(index).copied().filter(|_| old.get(at) == new.get(at));
            kept.unwrap_or_else(|| gid_at(at))
        };
        let is: Vec<u32> = chunk.places().enumerate().map(gid).collect();
        let is_string = numbers(chunk.element).is_some_and(Json::is_string);
        if was.is_empty() || (is_string && was != is) {
            fill(splices, data, chunk, &is);
        } else if was != is {
            patch(splices, data, chunk.element, &was, &is);
        }
    }

    let corner = |[column, row]: [i32; 2]| [row, column].map(|n| n.div_euclid(BLOCK) * BLOCK);
    let corners = BTreeSet::from_iter(homeless.into_iter().map(corner));
    for &[y, x] in &corners {
        let chunk = Chunk { element: data, corner: [x, y], size: [BLOCK; 2] };
        let gids = Vec::from_iter(chunk.places().map(gid_at));
        if let Some(json) = layer.json() {
            let data = as_json(data, &gids);
            let chunk = json!({"x": x, "y": y, "width": BLOCK, "height": BLOCK, "data": data});
            splices.json.push(json, "chunks", chunk);
        } else {
            let tag = format!(r#"chunk x="{x}" y="{y}" width="{BLOCK}" height="{BLOCK}""#);
            splices.add(data, data.children().last(), &wrapped(&tag, spelled(data, &chunk, &gids)));
        }
    }
    if layer.json().is_some_and(|json| json.get("startx").is_some()) && !corners.is_empty() {
        let old = chunks.iter().map(|chunk| [chunk.corner, chunk.size]);
        enclose(splices, layer, old.chain(corners.iter().map(|&[y, x]| [[x, y], [BLOCK; 2]])));
    }
    Ok(())
}

/// In JSON, a layer also gives the bounds of its chunks, and some games go by those.
fn enclose(
    splices: &mut Splices,
    layer: Element,
    all: impl Iterator<Item = [[i32; 2]; 2]> + Clone,
) {
    for (axis, [start, length]) in [["startx", "width"], ["starty", "height"]].iter().enumerate() {
        let first = all.clone().map(|[corner, _]| corner[axis]).min().unwrap_or(0);
        let end = all.clone().map(|[corner, size]| corner[axis] + size[axis]).max().unwrap_or(0);
        splices.set_number(layer, start, first.into());
        splices.set_number(layer, length, (end - first).into());
    }
}

fn as_json(data: Element, gids: &[u32]) -> Value {
    if data.text("encoding") == Some("csv") { gids.into() } else { base64(data, gids).into() }
}

fn fill(splices: &mut Splices, data: Element, chunk: &Chunk, gids: &[u32]) {
    if let Some(json) = chunk.element.json() {
        *splices.json.at(json, &["data"]) = as_json(data, gids);
        return;
    }
    let lines = spelled(data, chunk, gids);
    if data.lead().is_empty() {
        splices.fill(data, lines.concat());
    } else {
        splices.add(data, None, &lines);
    }
}

/// Numbers are replaced one by one. Base64 can only be replaced whole.
fn patch(splices: &mut Splices, data: Element, chunk: Element, was: &[u32], is: &[u32]) {
    let changed = was.iter().zip(is).map(|(was, is)| (was != is).then(|| is.to_string()));
    match data.text("encoding") {
        None => {
            for (tile, gid) in chunk.all("tile").zip(changed) {
                gid.into_iter().for_each(|gid| splices.set_attribute(tile, "gid", &gid));
            }
        }
        Some("csv") => {
            for (word, gid) in words(chunk).into_iter().zip(changed) {
                gid.into_iter().for_each(|gid| splices.replace(word.clone(), gid));
            }
        }
        Some(_) => {
            // If it was wrapped, each of the old lines takes as much as it had.
            let (words, mut text) = (words(chunk), base64(data, is));
            for (index, word) in words.iter().enumerate() {
                let share = if index + 1 == words.len() { text.len() } else { word.len() };
                splices.replace(word.clone(), text.drain(..share.min(text.len())).collect());
            }
        }
    }
}

fn numbers(chunk: Element) -> Option<Json> {
    chunk.tagged()?.content()
}

/// Where the numbers, or the lines of base64, are in the file. Comments may lie between them.
fn words(chunk: Element) -> Vec<Range<usize>> {
    let mut words = Vec::new();
    let mut split = |mut start: usize, text: &str| {
        // Some programs write a line's end as `&#13;`.
        for word in text.split([',', ' ', '\t', '\r', '\n', '&', ';', '[', ']']) {
            if !word.is_empty() && !word.starts_with('#') {
                words.push(start..start + word.len());
            }
            start += word.len() + 1;
        }
    };
    if let Some(array) = numbers(chunk) {
        split(array.range().start, array.written());
    } else {
        for token in Tokenizer::from_fragment(&chunk.source.text, chunk.range()).flatten() {
            if let Token::Text { text } | Token::Cdata { text, .. } = token {
                split(text.start(), &text);
            }
        }
    }
    words
}

fn spelled(data: Element, chunk: &Chunk, gids: &[u32]) -> Lines {
    match data.text("encoding") {
        None => gids.iter().map(|gid| format!("<tile gid=\"{gid}\"/>")).collect(),
        Some("csv") => {
            let row = |row: &[u32]| row.iter().map(|gid| format!("{gid},")).collect::<String>();
            let mut rows: Lines = gids.chunks(chunk.size[0].max(1) as usize).map(row).collect();
            rows.last_mut().and_then(String::pop);
            rows
        }
        Some(_) => vec![base64(data, gids)],
    }
}

fn base64(data: Element, gids: &[u32]) -> String {
    let bytes = Vec::from_iter(gids.iter().flat_map(|gid| gid.to_le_bytes()));
    let all = |stream: &mut dyn Read| {
        let mut packed = Vec::new();
        stream.read_to_end(&mut packed).expect("memory can be read");
        packed
    };
    BASE64_STANDARD.encode(match data.text("compression") {
        Some("zlib") => all(&mut ZlibEncoder::new(&bytes[..], Compression::default())),
        Some("gzip") => all(&mut GzEncoder::new(&bytes[..], Compression::default())),
        Some("zstd") => compress_to_vec(&bytes[..], CompressionLevel::Fastest),
        _ => bytes,
    })
}
