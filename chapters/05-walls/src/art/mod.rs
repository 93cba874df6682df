//! The built-in textures, each computed from a few lines of arithmetic.

mod brush;
mod garden;
mod masonry;
mod ornaments;
mod sky;

use ch03_zbuffer::Texture;
use std::sync::OnceLock;

/// Texels in one unit of the world, which is one cell of the maze.
pub const TEXELS_A_UNIT: f64 = 64.0;

macro_rules! gallery {
    ($($name:ident: $width:literal x $height:literal, $texel:path;)*) => {
        /// A texture's name. As a number, it is its index in [`Art::ALL`].
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Art { $(#[doc = concat!($width, " by ", $height, " texels.")] $name),* }

        impl Art {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its width and height, in texels.
            pub fn size(self) -> (usize, usize) {
                match self { $(Self::$name => ($width, $height)),* }
            }

            fn compute(self) -> Texture {
                let texel = match self { $(Self::$name => $texel),* };
                let (width, height) = self.size();
                Texture::from_fn(width, height, |x, y| texel(x as i32, y as i32))
            }
        }
    };
}

impl Art {
    /// It is computed once, however many figures ask for it.
    pub fn texture(self) -> Texture {
        static KNOWN: [OnceLock<Texture>; Art::ALL.len()] = [const { OnceLock::new() }; _];
        KNOWN[self as usize].get_or_init(|| self.compute()).clone()
    }

    /// Such as `stone`.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// One of the maze's textures, by a name such as `stone`.
pub fn texture(name: &str) -> Option<Texture> {
    Art::ALL.iter().find(|art| art.name() == name).map(|art| art.texture())
}

gallery! {
    Grid: 5 x 5, ornaments::grid;
    Stone: 128 x 128, masonry::stone;
    Facade: 128 x 192, masonry::facade;
    Tower: 64 x 288, masonry::tower;
    Merlons: 32 x 16, masonry::merlons;
    Arch: 64 x 112, masonry::arch;
    Bricks: 128 x 128, masonry::bricks;
    Paving: 128 x 128, masonry::paving;
    Tiles: 64 x 64, masonry::tiles;
    Beams: 64 x 64, masonry::beams;
    Hedge: 128 x 80, garden::hedge;
    Twigs: 128 x 16, garden::twigs;
    Grass: 128 x 128, garden::grass;
    Water: 128 x 128, garden::water;
    Curtain: 64 x 112, garden::curtain;
    Tree: 112 x 144, garden::tree;
    Gate: 64 x 112, ornaments::gate;
    Glass: 64 x 112, ornaments::glass;
    Lamp: 48 x 96, ornaments::lamp;
    Sun: 96 x 96, ornaments::sun;
    Sky: 1536 x 192, sky::dusk;
}
