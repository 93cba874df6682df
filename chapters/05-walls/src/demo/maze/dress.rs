//! Changes to the maze's materials: those that move, and the reader's own picture.

use crate::art::{Art, TEXELS_A_UNIT};
use crate::{Mapping, Material, World, over};
use ch03_zbuffer::Texture;

/// How high one copy of the reader's picture is.
const PICTURE_HEIGHT: f64 = 1.25;

/// Water drifts and falls, and the sun turns. Only their mappings change.
pub(super) fn animate(world: &mut World, seconds: f64) {
    let flats = world.flats.iter_mut().map(|(_, material)| material);
    for material in flats.chain(world.see_through.iter_mut().map(|(_, material)| material)) {
        let still = Mapping::new(TEXELS_A_UNIT, TEXELS_A_UNIT);
        material.mapping = match Art::ALL.get(material.texture) {
            Some(Art::Water) => still.shifted(5.0 * seconds, 3.0 * seconds),
            Some(Art::Curtain) => Mapping::new(64.0, 112.0).shifted(0.0, -90.0 * seconds),
            Some(Art::Sun) => {
                still.shifted(-32.0, -32.0).rotated(30.0 * seconds).shifted(48.0, 48.0)
            }
            _ => continue,
        };
    }
}

/// Papers every wall but the sky with `picture`, keeping its proportions.
pub(super) fn hang(world: &mut World, picture: &Texture) {
    let (width, height) = (picture.width(), picture.height());
    let texture = world.textures.len();
    world.textures.push(Texture::from_fn(width, height, |x, y| over(picture.row(y)[x], 0xe4d8c4)));
    let scale = height as f64 / PICTURE_HEIGHT;
    for (wall, material) in &mut world.walls {
        if material.texture != Art::Sky as usize {
            let length = wall.ends[0].distance(wall.ends[1]);
            let mapping = Mapping::new(length * scale, (wall.top - wall.bottom) * scale);
            *material =
                Material { texture, mapping: mapping.shifted(0.0, -wall.top * scale), ..*material };
        }
    }
}

/// The same world with no fog in it.
pub(super) fn clear_air(world: &mut World) {
    let flats = world.flats.iter_mut().map(|(_, material)| material);
    let walls = world.walls.iter_mut().chain(&mut world.see_through).map(|(_, material)| material);
    flats.chain(walls).for_each(|material| material.fog = crate::Fog::CLEAR);
}
