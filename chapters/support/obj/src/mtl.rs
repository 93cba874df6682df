//! The statements of an MTL file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::libraries::check_count;
use crate::model::{Material, Placement};
use crate::paths;
use crate::report::{Error, Warnings, quoted};
use crate::statement::{Statement, first_word};
use crate::text::statements;

/// The file's materials, with textures named relative to the file.
pub(crate) fn parse(
    file: &Path,
    text: &str,
    warnings: &mut Warnings,
) -> Result<Vec<Material>, Error> {
    let mut materials: Vec<Material> = Vec::new();
    let mut names = HashSet::new();
    // The format names no colour space. Viewers take sRGB, and Blender writes linear light.
    let is_linear =
        text.lines().next().is_some_and(|it| it.starts_with('#') && it.contains("Blender"));
    for statement in statements(file, text) {
        statement.check_name(warnings);
        match (&*statement.keyword(), materials.last_mut()) {
            ("newmtl", _) => {
                let name = statement.rest().to_owned();
                if !names.insert(name.clone()) {
                    let cause = format!("material {} is defined twice", quoted(&name));
                    warnings.add(statement.place, cause + ": the first is used");
                }
                materials.push(Material { name, is_linear, ..Material::default() });
                check_count(materials.len(), statement.place)?;
            }
            ("kd", Some(material)) => material.color = color(&statement, warnings)?,
            ("map_kd", Some(material)) => {
                (material.texture, material.placement) = texture(statement.rest());
                if statement.rest().split_whitespace().any(|word| word == "-t") {
                    warnings.add(statement.place, "texture option `-t` is ignored");
                }
            }
            ("d", Some(material)) => material.opacity = fraction(&statement).or(material.opacity),
            ("tr", Some(material)) => {
                let opacity = fraction(&statement).filter(|&it| it < 1.0).map(|it| 1.0 - it);
                material.opacity = material.opacity.or(opacity);
            }
            ("map_d", Some(material)) => material.opacity_map = texture(statement.rest()).0,
            ("norm", Some(material)) => material.normal_map = texture(statement.rest()).0,
            // From anyone else it holds heights.
            ("map_bump", Some(material)) if is_linear => {
                material.normal_map = texture(statement.rest()).0
            }
            _ => {}
        }
    }
    Ok(materials)
}

fn color(statement: &Statement, warnings: &mut Warnings) -> Result<Option<[f64; 3]>, Error> {
    if let ("spectral" | "xyz", _) = first_word(statement.rest()) {
        warnings.add(statement.place, "spectral and CIE XYZ colours are left out");
        return Ok(None);
    }
    let color = match *statement.numbers(&mut [0.0; 4])? {
        [grey] => [grey; 3],
        [r, g, b, ..] => [r, g, b],
        _ => return Err(statement.place.error("a colour needs 3 numbers, or 1 for a grey")),
    };
    Ok(Some(color.map(|channel| channel.clamp(0.0, 1.0))))
}

/// Its last word, as in `d -halo 0.5`. Nothing depends on it so much that a broken one is an error.
fn fraction(statement: &Statement) -> Option<f64> {
    let number: f64 = statement.rest().split_whitespace().last()?.parse().ok()?;
    number.is_finite().then(|| number.clamp(0.0, 1.0))
}

/// After the options, what is left is the file's name, spaces and all.
fn texture(mut rest: &str) -> (Option<PathBuf>, Placement) {
    let mut placement = Placement::default();
    loop {
        let (option, values) = first_word(rest);
        rest = match option {
            "-blendu" | "-blendv" | "-bm" | "-boost" | "-cc" | "-colorspace" | "-imfchan"
            | "-texres" | "-type" => first_word(values).1,
            "-clamp" => {
                let (value, after) = first_word(values);
                placement.is_clamped = value.eq_ignore_ascii_case("on");
                after
            }
            "-mm" => leading_numbers(values, 2).1,
            "-t" => leading_numbers(values, 3).1,
            "-o" | "-s" => {
                let (numbers, after) = leading_numbers(values, 3);
                let pair =
                    if option == "-s" { &mut placement.scale } else { &mut placement.offset };
                pair.iter_mut()
                    .zip(numbers)
                    .filter(|it| it.1.is_finite())
                    .for_each(|(to, it)| *to = it);
                after
            }
            _ => {
                return (
                    Some(paths::portable(rest)).filter(|it| it.file_name().is_some()),
                    placement,
                );
            }
        };
    }
}

/// Takes up to `most` numbers off the start of `text`.
fn leading_numbers(mut text: &str, most: usize) -> (Vec<f64>, &str) {
    let mut numbers = Vec::new();
    while numbers.len() < most
        && let (word, rest) = first_word(text)
        && let Ok(number) = word.parse()
    {
        numbers.push(number);
        text = rest;
    }
    (numbers, text)
}
