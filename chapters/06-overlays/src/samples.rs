//! The built-in maps, and the people who walk about on them.

use ch03_zbuffer::Texture;
use span_image::Decoder;
use std::io;
use std::path::Path;

/// The width and height of a person's picture.
pub const POSE_SIZE: [i32; 2] = [20, 32];
/// Where the feet are in it. The shadow reaches a little lower.
pub const FEET: [i32; 2] = [10, 30];
/// Each person has so many pictures: three steps facing down, then left, right and up.
pub const POSES: usize = 12;

macro_rules! assets {
    ($($name:literal),*) => { &[$(($name, include_bytes!(concat!("../assets/", $name)))),*] };
}

const ASSETS: &[(&str, &[u8])] = assets![
    "village.tmx",
    "yard.tmx",
    "village.tsx",
    "village.png",
    "trees.tsx",
    "trees.png",
    "houses.tsx",
    "houses.png",
    "props.tsx",
    "props.png",
    "cliffs.tsx",
    "cliffs.png"
];

/// The bytes of `village.tmx` or `yard.tmx`, or of a file that one of them names.
pub fn fetch(path: &Path) -> io::Result<Vec<u8>> {
    let found = ASSETS.iter().find(|(name, _)| path == *name);
    found.map(|(_, bytes)| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into())
}

/// Every pose of one person after another.
pub fn people() -> Vec<Texture> {
    let bytes = include_bytes!("../assets/people.png");
    let sheet = Decoder::default().decode(bytes).expect("the built-in image is whole");
    let [width, height] = POSE_SIZE.map(|side| side as usize);
    let pose = |n: usize| {
        let (left, top) = (n % POSES * width, n / POSES * height);
        Texture::from_fn(width, height, |x, y| sheet.pixels[(top + y) * sheet.width + left + x])
    };
    (0..sheet.height / height * POSES).map(pose).collect()
}
