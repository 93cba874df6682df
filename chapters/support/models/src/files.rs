//! The reader's own files as a model.

use crate::assembly::Assembly;
use anyhow::{Context, Result, anyhow, bail};
use glam::{Vec3Swizzles, dvec3, vec3};
use span_mesh::{Alpha, Model};
use std::io;
use std::path::{Path, PathBuf};

/// Those of the model files that are read.
pub const EXTENSIONS: &[&str] = &["obj", "gltf", "glb"];

/// Models that people have, and we do not read.
const FOREIGN: &[&str] = &[
    "3ds", "3mf", "blend", "dae", "fbx", "max", "off", "ply", "stl", "usd", "usda", "usdc", "usdz",
];

pub(crate) type Fetch<'a> = &'a dyn Fn(&Path) -> io::Result<Vec<u8>>;

/// Reads an OBJ or glTF file and all that it names from the disk. Warnings go to standard error.
pub fn open(path: impl Into<PathBuf>) -> Result<Model> {
    let model = read(&[path.into()], &span_files::read, &print)?;
    opacity_warning(&model).into_iter().for_each(print);
    Ok(model)
}

/// The same, for a renderer that draws normal maps and opacity. It warns of a missing map, and not
/// of what is see-through.
pub fn open_in_full(path: impl Into<PathBuf>) -> Result<Model> {
    let model = read(&[path.into()], &span_files::read, &print)?;
    model.details.missing_maps.iter().cloned().for_each(print);
    Ok(model)
}

fn print(warning: String) {
    eprintln!("warning: {warning}");
}

/// Joins every OBJ and glTF file into one model. An image among the files becomes the texture of
/// every face that has texture coordinates; alone, it is put on a cube. `fetch` is asked for the
/// bytes of each file, and `warn` hears what the model is drawn in spite of.
pub fn read(files: &[PathBuf], fetch: Fetch, warn: &dyn Fn(String)) -> Result<Model> {
    let is_image = |path: &&PathBuf| is_any(path, span_image::EXTENSIONS);
    let (images, models): (Vec<_>, Vec<_>) = files.iter().partition(is_image);
    let mut assembly = Assembly::new(fetch, warn);
    match &images[..] {
        [_, second, ..] => bail!("{}: only one image can be the texture", second.display()),
        [image] => assembly.give(image).with_context(|| image.display().to_string())?,
        [] => {}
    }
    if models.is_empty() {
        let cube = |_: &Path| Ok(include_bytes!("box.obj").into());
        assembly.add_obj(&span_obj::read("box.obj".as_ref(), &cube)?)?;
    }
    for path in models {
        let name = || path.display().to_string();
        let uvs_before = assembly.model.mesh.uvs.len();
        if is_any(path, &["gltf", "glb"]) {
            assembly.add_gltf(path).with_context(name)?;
        } else {
            assembly.add_obj(&read_obj(path, fetch)?).with_context(name)?;
        }
        if !images.is_empty() && assembly.model.mesh.uvs.len() == uvs_before {
            warn(format!("{}: no texture coordinates for the image", name()));
        }
    }
    Ok(assembly.finish())
}

fn read_obj(path: &Path, fetch: Fetch) -> Result<span_obj::Model> {
    if is_any(path, FOREIGN) {
        let format = path.extension().unwrap_or_default().to_ascii_uppercase();
        bail!(
            "{}: {} files are not read: open it in Blender, and export it as glTF or OBJ",
            path.display(),
            format.display()
        );
    }
    span_obj::read(path, fetch).map_err(|why| match is_any(path, &["obj"]) {
        true => why.into(),
        false => anyhow!("{why}; models are OBJ or glTF, and images {}", span_image::FORMATS),
    })
}

fn is_any(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// What a renderer that draws everything opaque should say of this model, if anything.
pub fn opacity_warning(model: &Model) -> Option<String> {
    let details = &model.details;
    let is_clear = |&&index: &&u32| details.materials[index as usize].alpha != Alpha::Opaque;
    let count = details.material_of.iter().filter(is_clear).count();
    (count > 0)
        .then(|| format!("opacity is not shown: {count} see-through triangles are drawn opaque"))
}

/// Stands up a model that was made with z up: (x, y, z) becomes (x, z, -y).
pub fn turn_z_up(model: &mut Model) {
    model.mesh.positions.iter_mut().for_each(|it| *it = it.xzy() * dvec3(1.0, 1.0, -1.0));
    let turn = |it: glam::Vec3| it.xzy() * vec3(1.0, 1.0, -1.0);
    model.details.normals.iter_mut().flatten().for_each(|it| *it = turn(*it));
    model
        .details
        .tangents
        .iter_mut()
        .flatten()
        .for_each(|it| *it = turn(it.truncate()).extend(it.w));
}
