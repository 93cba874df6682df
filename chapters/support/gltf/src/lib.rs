//! Reads a glTF 2.0 model, `.gltf` or `.glb`, into plain data. It opens no files itself, and asks a
//! function of yours for the bytes.
//!
//! The `gltf` crate takes the file apart. Its iterators panic on a file whose indices or lengths
//! are wrong, so we follow those ourselves.

mod accessor;
mod material;
mod nodes;
mod primitive;
mod resources;

pub use material::{Material, Texture};
pub use primitive::Primitive;

use anyhow::{Context, Result, bail, ensure};
use gltf::json::{Index, Root};
use serde_json::Value;
use std::cell::OnceCell;
use std::io;
use std::path::Path;

const MOST_MEBIBYTES: usize = 256;
/// A value of JSON's takes many times its own length in memory.
const MOST_VALUES: usize = 4_000_000;
const MOST_OBJECTS: usize = 500_000;
const MOST_MATERIALS: usize = 100_000;

/// Those that are read. A file that requires any other is refused, unless that only refines a
/// material.
const EXTENSIONS: [&str; 5] = [
    "EXT_mesh_gpu_instancing",
    "EXT_texture_webp",
    "KHR_lights_punctual",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
];

type Fetch<'a> = &'a dyn Fn(&Path) -> io::Result<Vec<u8>>;

/// An open file. What it names is fetched when it is needed.
pub struct Document<'a> {
    path: &'a Path,
    fetch: Fetch<'a>,
    root: Root,
    /// The same, for the extensions.
    json: Value,
    /// The binary part of a `.glb` file.
    blob: Option<Vec<u8>>,
    buffers: Vec<OnceCell<Vec<u8>>>,
}

impl<'a> Document<'a> {
    /// Reads the file at `path`, getting it and the files that it names from `fetch`. An error does
    /// not name the file.
    pub fn open(path: &'a Path, fetch: Fetch<'a>) -> Result<Self> {
        let bytes = fetch(path)?;
        ensure!(
            bytes.len() <= MOST_MEBIBYTES << 20,
            "larger than the limit of {MOST_MEBIBYTES} MiB"
        );
        let (text, blob) = match bytes.first_chunk::<12>() {
            Some([b'g', b'l', b'T', b'F', version, _, _, _, length @ ..]) => {
                ensure!(*version == 2, "this is glTF {version}: export it as glTF 2.0");
                let is_whole = (12..=bytes.len()).contains(&(u32::from_le_bytes(*length) as usize));
                ensure!(is_whole, "the file is cut short, or its length is wrong");
                let glb = gltf::Glb::from_slice(&bytes)?;
                (glb.json, glb.bin.map(Into::into))
            }
            _ => (bytes[..].into(), None),
        };
        let text = span_files::text(&text);
        let text = text.trim_end_matches('\0');
        for (mark, most, what) in [(',', MOST_VALUES, "values"), ('{', MOST_OBJECTS, "objects")] {
            ensure!(
                text.matches(mark).nth(most).is_none(),
                "over the limit of {most} {what} of JSON"
            );
        }

        let json: Value = serde_json::from_str(text).context("this is not a glTF file")?;
        check_readable(&json)?;
        let root: Root = serde_json::from_str(text)?;
        ensure!(
            root.materials.len() <= MOST_MATERIALS,
            "over the limit of {MOST_MATERIALS} materials"
        );
        let buffers = vec![OnceCell::new(); root.buffers.len()];
        Ok(Self { path, fetch, root, json, blob, buffers })
    }
}

fn check_readable(json: &Value) -> Result<()> {
    match json["asset"]["version"].as_str() {
        None => bail!("this is JSON, but not glTF: it has no asset.version"),
        Some(version) if version.starts_with('2') => {}
        Some(version) => bail!("this is glTF {}: export it as glTF 2.0", version.escape_debug()),
    }
    let required = json["extensionsRequired"].as_array().into_iter().flatten();
    for name in required.filter_map(Value::as_str) {
        ensure!(
            EXTENSIONS.contains(&name) || name.starts_with("KHR_materials_"),
            "it requires the extension {}, which is not read: export it without that",
            name.escape_debug()
        );
    }
    Ok(())
}

/// What an index points to. `what` is the name of one such thing.
fn item<'a, T>(all: &'a [T], index: Index<T>, what: &str) -> Result<&'a T> {
    let count = all.len();
    all.get(index.value())
        .with_context(|| format!("there is no {what} {index}: the file has {count}"))
}

/// An index that an extension holds.
fn index_in<T>(value: &Value) -> Option<Index<T>> {
    value.as_u64().map(|index| Index::new(index.try_into().unwrap_or(u32::MAX)))
}
