//! The reader's own files as a model.

use crate::{STUDIO, average};
use anyhow::{Context, Result, bail, ensure};
use ch00_canvas::Color;
use ch00_canvas::color::rgb;
use glam::{DVec3, dvec2};
use span_image::Decoder;
use span_mesh::{Model, Skin};
use span_obj::MOST;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

/// The colour of a face for which the file gives none.
const CLAY: Color = 0xf0dcc0;

type Fetch<'a> = &'a dyn Fn(&Path) -> io::Result<Vec<u8>>;

/// Reads an OBJ file and all that it names from the disk. Warnings go to standard error.
pub fn open(path: impl Into<PathBuf>) -> Result<Model> {
    read(&[path.into()], &span_files::read, &|warning| eprintln!("warning: {warning}"))
}

/// Joins every OBJ file into one model. An image among the files becomes the texture of every
/// face that has texture coordinates; alone, it is put on a cube. `fetch` is asked for the bytes
/// of each file, and `warn` hears what the model is drawn in spite of.
pub fn read(files: &[PathBuf], fetch: Fetch, warn: &dyn Fn(String)) -> Result<Model> {
    let (images, objs): (Vec<_>, Vec<_>) = files.iter().partition(|path| is_image(path));
    let mut joined = Joined {
        model: Model::under(STUDIO),
        textures: HashMap::new(),
        given: None,
        decoder: Decoder::default(),
        fetch,
        warn,
    };
    match &images[..] {
        [_, second, ..] => bail!("{}: only one image can be the texture", second.display()),
        [image] => joined.given = Some(joined.add_image(image)?),
        [] => {}
    }
    if objs.is_empty() {
        let cube = |_: &Path| Ok(include_bytes!("box.obj").into());
        joined.add(&span_obj::read("box.obj".as_ref(), &cube)?);
    }
    for path in objs {
        let obj = span_obj::read(path, fetch)?;
        joined.admit(&obj).with_context(|| path.display().to_string())?;
        obj.warnings.iter().cloned().for_each(warn);
        if joined.given.is_some() && obj.triangles.iter().all(|triangle| triangle.uvs.is_none()) {
            warn(format!("{}: no texture coordinates for the image", path.display()));
        }
        joined.add(&obj);
    }
    Ok(joined.model)
}

fn is_image(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    span_image::EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// An image's index in the model, and its average colour.
type Picture = (u32, Color);

struct Joined<'a> {
    model: Model,
    textures: HashMap<PathBuf, Option<Picture>>,
    given: Option<Picture>,
    decoder: Decoder,
    fetch: Fetch<'a>,
    warn: &'a dyn Fn(String),
}

impl Joined<'_> {
    fn add_image(&mut self, path: &Path) -> Result<Picture> {
        let decode = || self.decoder.decode_file(path, &(self.fetch)(path)?);
        let image = decode().with_context(|| path.display().to_string())?;
        let picture = (self.model.images.len() as u32, average(&image));
        self.model.images.push(image);
        Ok(picture)
    }

    fn texture(&mut self, path: &Path) -> Option<Picture> {
        if let Some(known) = self.textures.get(path) {
            return *known;
        }
        let picture = self.add_image(path);
        let warn = |error| (self.warn)(format!("{error:#}; drawn without this texture"));
        let picture = picture.map_err(warn).ok();
        self.textures.insert(path.to_owned(), picture);
        picture
    }

    /// The limits on one file are also those on all together.
    fn admit(&self, obj: &span_obj::Model) -> Result<()> {
        let mesh = &self.model.mesh;
        let triangles = mesh.triangles.len() + obj.triangles.len();
        let positions = mesh.positions.len() + obj.positions.len();
        for (count, what) in [(triangles, "triangles"), (positions, "`v`s")] {
            ensure!(count <= MOST, "with the files before it, over the limit of {MOST} {what}");
        }
        Ok(())
    }

    fn add(&mut self, obj: &span_obj::Model) {
        let pictures: Vec<_> = (obj.materials.iter())
            .map(|material| self.given.or_else(|| self.texture(material.texture.as_ref()?)))
            .collect();
        let Model { mesh, skins, .. } = &mut self.model;
        let first_position = mesh.positions.len();
        let first_face = skins.last().map_or(0, |skin| skin.face);
        mesh.positions.extend(obj.positions.iter().map(|&position| DVec3::from(position)));

        for triangle in &obj.triangles {
            let material = triangle.material.map(|index| index as usize);
            let picture = triangle.uvs.and(material.map_or(self.given, |index| pictures[index]));
            // The file counts v from the bottom of the image, and we count from the top.
            let uvs = picture
                .and(triangle.uvs)
                .map(|uvs| uvs.map(|i| obj.uvs[i as usize]).map(|[u, v]| dvec2(u, 1.0 - v)));

            let of_corners = triangle.positions.iter().map(|&i| obj.colors[i as usize]);
            let of_corners =
                of_corners.map(|color| Some(DVec3::from(color?) / 3.0)).sum::<Option<DVec3>>();
            let of_material = material.and_then(|index| obj.materials[index].color);
            let plain = of_corners.map(DVec3::into).or(of_material).map_or(CLAY, packed);
            let color = picture.map_or(plain, |(_, average)| average);
            let skin =
                Skin::new(first_face + triangle.face, color, picture.map(|(index, _)| index));
            self.model.push(
                triangle.positions.map(|index| first_position as u32 + index),
                uvs,
                skin,
            );
        }
    }
}

fn packed(channels: [f64; 3]) -> Color {
    let [red, green, blue] = channels.map(|channel| (channel * 255.0 + 0.5) as u8);
    rgb(red, green, blue)
}
