//! The reader's own files as a model.

use super::model::{Model, STUDIO, Skin, average};
use anyhow::bail;
use ch00_canvas::Color;
use ch00_canvas::color::rgb;
use glam::{DVec3, dvec2};
use span_stage::{Image, Opening};
use std::collections::HashMap;
use std::path::Path;

/// The colour of a face for which the file gives none.
const CLAY: Color = 0xf0dcc0;

/// Joins every OBJ file into one model. An image among the files becomes the texture of every
/// face that has texture coordinates; alone, it is put on a cube.
pub(super) fn open(opening: &Opening) -> anyhow::Result<Model> {
    let (images, objs): (Vec<_>, Vec<_>) = opening.files.iter().partition(|path| is_image(path));
    let model = Model { sky: STUDIO, ..Model::default() };
    let mut joined = Joined { model, textures: HashMap::new(), given: None };
    match &images[..] {
        [_, second, ..] => bail!("{}: only one image can be the texture", second.display()),
        [image] => joined.given = Some(joined.add_image(opening.image(image)?)),
        [] => {}
    }
    if objs.is_empty() {
        let cube = |_: &Path| Ok(include_bytes!("models/box.obj").into());
        joined.add(&span_obj::read("box.obj".as_ref(), &cube)?, opening);
    }
    for path in objs {
        let obj = span_obj::read(path, opening.read)?;
        obj.warnings.iter().cloned().for_each(opening.warn);
        if joined.given.is_some() && obj.triangles.iter().all(|triangle| triangle.uvs.is_none()) {
            (opening.warn)(format!("{}: no texture coordinates for the image", path.display()));
        }
        joined.add(&obj, opening);
    }
    Ok(joined.model)
}

fn is_image(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["png", "jpg", "jpeg", "gif", "bmp"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// An image's index in the model, and its average colour.
type Picture = (u32, Color);

struct Joined {
    model: Model,
    textures: HashMap<std::path::PathBuf, Option<Picture>>,
    given: Option<Picture>,
}

impl Joined {
    fn add_image(&mut self, image: Image) -> Picture {
        let picture = (self.model.images.len() as u32, average(&image));
        self.model.images.push(image);
        picture
    }

    fn texture(&mut self, path: &Path, opening: &Opening) -> Option<Picture> {
        if let Some(known) = self.textures.get(path) {
            return *known;
        }
        let warn = |error| (opening.warn)(format!("{error:#}; drawn without this texture"));
        let picture = opening.image(path).map_err(warn).ok().map(|image| self.add_image(image));
        self.textures.insert(path.to_owned(), picture);
        picture
    }

    fn add(&mut self, obj: &span_obj::Model, opening: &Opening) {
        let pictures: Vec<_> = (obj.materials.iter())
            .map(|material| {
                self.given.or_else(|| self.texture(material.texture.as_ref()?, opening))
            })
            .collect();
        let Model { mesh, skins, .. } = &mut self.model;
        let (first_position, first_face) =
            (mesh.positions.len(), skins.last().map_or(0, |s| s.face));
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
            let skin = Skin {
                face: first_face + triangle.face,
                color: picture.map_or(plain, |(_, average)| average),
                image: picture.map(|(index, _)| index),
            };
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
