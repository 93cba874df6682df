//! The reader, driven through its one function with files held in memory.

mod geometry;
mod materials;
mod mutation;
mod polygons;
mod refusals;

use std::io::ErrorKind;
use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use span_obj::{Error, Model};

/// Three vertices on three lines, so that whatever follows starts on line 4.
const CORNERS: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

/// Reads the first of `files`, each a name and its contents.
fn read_files(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Model, Error> {
    span_obj::read(files[0].0.as_ref(), &|path| {
        let file = files.iter().find(|(name, _)| Path::new(name) == path);
        Ok(file.ok_or(ErrorKind::NotFound)?.1.as_ref().to_vec())
    })
}

fn read(obj: impl AsRef<[u8]>) -> Result<Model, Error> {
    read_files(&[("a.obj", obj)])
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
