//! The statements of an OBJ file.

use std::path::Path;

use crate::faces::{Faces, List};
use crate::libraries::Libraries;
use crate::model::Model;
use crate::report::{Error, Warnings, quoted};
use crate::statement::Statement;
use crate::text::statements;
use crate::{Fetch, census};

pub(crate) fn parse(file: &Path, text: &str, fetch: Fetch) -> Result<Model, Error> {
    refuse_other_formats(file, text)?;
    census::take(file, text)?;
    let mut model = Model::default();
    let mut faces = Faces::default();
    let mut libraries = Libraries::new(fetch);
    let mut warnings = Warnings::default();

    for statement in statements(file, text) {
        let place = statement.place;
        match &*statement.keyword() {
            "v" => {
                faces.declare(List::Positions, place)?;
                let (position, color) = vertex(&statement)?;
                model.positions.push(position);
                model.colors.push(color);
            }
            "vt" => {
                faces.declare(List::Uvs, place)?;
                let uv = uv(&statement);
                if uv.is_none() {
                    faces.spoil_uv(place);
                }
                model.uvs.push(uv.unwrap_or_default());
            }
            "vn" => {
                faces.declare(List::Normals, place)?;
                let normal =
                    statement.numbers(&mut [0.0; 4]).ok().and_then(|it| it.first_chunk().copied());
                model.normals.push(normal.unwrap_or_default());
            }
            "f" => faces.add(&statement, libraries.current_use(), &mut warnings)?,
            "mtllib" => libraries.load(&statement, &mut warnings)?,
            "usemtl" => libraries.select(&statement, &mut warnings)?,
            "curv" | "curv2" | "surf" => {
                warnings.add(place, "free-form curves and surfaces are left out");
            }
            // Groups, points, lines, display hints and the details of free-form shapes.
            "o" | "g" | "s" | "mg" | "p" | "l" | "bevel" | "c_interp" | "d_interp" | "lod"
            | "maplib" | "usemap" | "shadow_obj" | "trace_obj" | "vp" | "cstype" | "deg"
            | "bmat" | "step" | "parm" | "trim" | "hole" | "scrv" | "sp" | "end" | "con"
            | "ctech" | "stech" => {}
            unknown => warnings.add(place, format!("unknown statement {}", quoted(unknown))),
        }
    }

    model.triangles = faces.triangulate(file, &model.positions)?;
    libraries.fall_back(file, &mut warnings);
    model.materials = libraries.resolve(&mut model.triangles, &mut warnings);
    normalize_colors(&mut model.colors);
    model.warnings = warnings.into_messages();
    Ok(model)
}

/// Names the kinds of text that are most often taken for an OBJ file.
fn refuse_other_formats(file: &Path, text: &str) -> Result<(), Error> {
    let Some(first) = statements(file, text).next() else { return Ok(()) };
    let format = match &*first.keyword() {
        "solid" => "an STL file",
        "ply" => "a PLY file",
        "off" | "coff" => "an OFF file",
        "newmtl" => "an MTL file",
        "version" if first.rest().contains("git-lfs") => "a Git LFS pointer",
        word if word.starts_with('{') => "JSON (perhaps glTF)",
        word if word.starts_with('<') => "XML or HTML",
        _ => return Ok(()),
    };
    let advice = match &*first.keyword() {
        "solid" | "ply" | "off" | "coff" => ": open it in Blender, and export it as glTF or OBJ",
        _ => "",
    };
    Err(first.place.error(format!("this looks like {format}, not an OBJ file{advice}")))
}

/// A position and its colour. A fourth number is a weight for curves, and a seventh is opacity.
fn vertex(statement: &Statement) -> Result<([f64; 3], Option<[f64; 3]>), Error> {
    match *statement.numbers(&mut [0.0; 7])? {
        [x, y, z] | [x, y, z, _] => Ok(([x, y, z], None)),
        [x, y, z, r, g, b, ..] => Ok(([x, y, z], Some([r, g, b]))),
        ref numbers => Err(statement.place.error(format!(
            "a vertex needs 3 numbers, or 6 with a colour, but this has {}",
            numbers.len()
        ))),
    }
}

fn uv(statement: &Statement) -> Option<[f64; 2]> {
    match *statement.numbers(&mut [0.0; 4]).ok()? {
        [] => None,
        [u] => Some([u, 0.0]),
        [u, v, ..] => Some([u, v]),
    }
}

/// Some scanners write colours from 0 to 255. A value just over 1 is only an overshoot.
fn normalize_colors(colors: &mut [Option<[f64; 3]>]) {
    let in_bytes = colors.iter().flatten().flatten().any(|&channel| channel >= 2.0);
    let white = if in_bytes { 255.0 } else { 1.0 };
    for channel in colors.iter_mut().flatten().flatten() {
        *channel = (*channel / white).clamp(0.0, 1.0);
    }
}
