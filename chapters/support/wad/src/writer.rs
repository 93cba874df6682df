//! Making a WAD: the book's own level is one, and tests need others.

use crate::{Colors, Level, Picture};

/// Collects lumps. Its levels have no node lumps, so the original games cannot play them.
#[derive(Clone, Debug, Default)]
pub struct Writer {
    lumps: Vec<(String, Vec<u8>)>,
    textures: Vec<(String, [i16; 2])>,
}

fn name(text: &str) -> Vec<u8> {
    text.bytes().chain([0; 8]).take(8).collect()
}

fn shorts<const N: usize>(numbers: [i16; N]) -> Vec<u8> {
    numbers.map(i16::to_le_bytes).concat()
}

fn long(number: usize) -> [u8; 4] {
    (number as u32).to_le_bytes()
}

impl Writer {
    /// Any bytes.
    pub fn lump(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.lumps.push((name.into(), bytes.into()));
    }

    /// The palette and the colour maps.
    pub fn colors(&mut self, colors: &Colors) {
        self.lump("PLAYPAL", colors.palette.as_flattened());
        self.lump("COLORMAP", colors.maps.as_flattened());
    }

    /// A wall's texture, as one patch of the same name. Panics if it is over 254 texels tall.
    pub fn texture(&mut self, name: &str, picture: &Picture) {
        self.lump(name, patch(picture));
        self.textures.push((name.into(), [picture.width as i16, picture.height as i16]));
    }

    /// A floor's or a ceiling's picture.
    pub fn flat(&mut self, name: &str, texels: &[u8; 64 * 64]) {
        self.lump("F_START", []);
        self.lump(name, texels);
        self.lump("F_END", []);
    }

    /// One picture of a sprite, named like `TROOA1`. Panics if it is over 254 texels tall.
    pub fn sprite(&mut self, name: &str, picture: &Picture) {
        self.lump("S_START", []);
        self.lump(name, patch(picture));
        self.lump("S_END", []);
    }

    /// A map of up to 32,767 lines.
    pub fn level(&mut self, level: &Level) {
        let (mut lines, mut sides, mut vertices) = (Vec::new(), Vec::new(), Vec::new());
        for line in &level.lines {
            let first = (vertices.len() / 4) as i16;
            vertices.extend(line.ends.map(shorts).concat());
            let [front, back] = line.sides.each_ref().map(|side| {
                let Some(side) = side else { return -1 };
                let textures = [0, 2, 1].map(|n| name(side.textures[n].as_deref().unwrap_or("-")));
                sides.extend(
                    [shorts(side.offset), textures.concat(), shorts([side.sector as i16])].concat(),
                );
                (sides.len() / 30 - 1) as i16
            });
            let flags = line.flags as i16;
            lines.extend(shorts([first, first + 1, flags, line.special, line.tag, front, back]));
        }
        let things = level
            .things
            .iter()
            .map(|it| shorts([it.at[0], it.at[1], it.angle, it.kind, it.flags as i16]));
        let sectors = level.sectors.iter().map(|it| {
            let [floor, ceiling] = it.flats.each_ref().map(|flat| name(flat));
            [shorts(it.heights), floor, ceiling, shorts([it.light, 0, it.tag])].concat()
        });
        self.lump(&level.name, []);
        self.lump("THINGS", Vec::from_iter(things.flatten()));
        self.lump("LINEDEFS", lines);
        self.lump("SIDEDEFS", sides);
        self.lump("VERTEXES", vertices);
        self.lump("SECTORS", Vec::from_iter(sectors.flatten()));
    }

    /// The file: an IWAD if it has a palette, and otherwise a PWAD.
    pub fn finish(mut self) -> Vec<u8> {
        self.list_textures();
        let is_game = self.lumps.iter().any(|(name, _)| name == "PLAYPAL");
        let (mut body, mut directory) = (Vec::<u8>::new(), Vec::new());
        for (own, bytes) in &self.lumps {
            directory.extend([&long(12 + body.len())[..], &long(bytes.len()), &name(own)].concat());
            body.extend(bytes);
        }
        let kind = if is_game { b"IWAD" } else { b"PWAD" };
        [&kind[..], &long(self.lumps.len()), &long(12 + body.len()), &body, &directory].concat()
    }

    fn list_textures(&mut self) {
        let count = self.textures.len();
        let (mut names, mut starts) = (long(count).to_vec(), long(count).to_vec());
        let mut recipes = Vec::new();
        for (number, (own, [width, height])) in (0..).zip(&self.textures) {
            names.extend(name(own));
            starts.extend(long(4 + 4 * count + recipes.len()));
            recipes.extend(name(own));
            recipes.extend(shorts([0, 0, *width, *height, 0, 0, 1, 0, 0, number, 0, 0]));
        }
        if count > 0 {
            self.lump("PNAMES", names);
            self.lump("TEXTURE1", [starts, recipes].concat());
        }
    }
}

fn patch(&Picture { width, height, origin, ref texels }: &Picture) -> Vec<u8> {
    assert!(height <= 254, "a patch's rows are counted in a byte");
    let (mut head, mut posts) =
        (shorts([width as i16, height as i16, origin[0], origin[1]]), vec![]);
    for x in 0..width {
        head.extend(long(8 + 4 * width + posts.len()));
        let column = Vec::from_iter((0..height).map(|y| (y as u8, texels[y * width + x])));
        let runs = column.chunk_by(|a, b| a.1.is_some() == b.1.is_some());
        for run in runs.filter(|run| run[0].1.is_some()) {
            posts.extend([run[0].0, run.len() as u8, 0]);
            posts.extend(run.iter().flat_map(|&(_, texel)| texel).chain([0]));
        }
        posts.push(0xff);
    }
    [head, posts].concat()
}
