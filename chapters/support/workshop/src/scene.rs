//! One question to put to a renderer: a model, and the flags to draw it with.

use ch00_canvas::color::channels;
use ch00_canvas::{Color, Frame};
use glam::{DMat3, DVec2, DVec3, dvec2, dvec3};
use image::{ImageFormat, Rgba, RgbaImage};
use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

#[derive(Clone)]
pub(crate) struct Scene {
    pub(crate) about: &'static str,
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) eye: DVec3,
    pub(crate) look_at: DVec3,
    pub(crate) fov: f64,
    pub(crate) near: f64,
    pub(crate) culls_back: bool,
    pub(crate) is_shaded: bool,
    pub(crate) look: Look,
    /// The way to it, of any length.
    pub(crate) sun: DVec3,
    pub(crate) edges: Edges,
    pub(crate) faces: Vec<Face>,
    pub(crate) texture: Frame,
}

/// A texel that is not there. In the file it is black, with an alpha of 0.
pub(crate) const HOLE: Color = 0xff00_0000;

/// How a shaded scene is drawn. From `Sun` on, each adds to the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Look {
    Lamp,
    Sun,
    Smooth,
    Glass,
}

/// How strictly the pixels along an edge are judged.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edges {
    /// Any way of rounding to whole pixels will do.
    Rough,
    /// By their centres, and with no crack that is wider than the rounding of a float.
    Fine,
    /// The same, and the numbers are so round that not even a float has an excuse. Triangles that
    /// share an edge are an even and an odd one, so that their hits can be counted.
    Exact,
}

impl Edges {
    /// How far an edge may be from its place, in pixels. Sixteenths, rounded down in both x and
    /// y, are within a tenth.
    pub(crate) fn slack(self) -> f64 {
        if self == Self::Rough { 0.75 } else { 0.1 }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub(crate) corners: [DVec3; 3],
    pub(crate) paint: Paint,
    /// Those of its corners, unless it is flat.
    pub(crate) normals: Option<[DVec3; 3]>,
    pub(crate) opacity: f64,
}

#[derive(Clone, Copy)]
pub(crate) enum Paint {
    /// Each channel is off or full, which means the same in linear light and in sRGB.
    Plain(Color),
    /// v counts from the top.
    Textured([DVec2; 3]),
}

/// To the four places that the file has.
pub(crate) fn rounded(point: DVec3) -> DVec3 {
    (point * 1e4).round() / 1e4 + 0.0
}

impl Scene {
    /// Empty, and seen as the first milestone promises.
    pub(crate) fn new(about: &'static str, width: usize, height: usize) -> Self {
        Self {
            about,
            width,
            height,
            eye: DVec3::ZERO,
            look_at: DVec3::NEG_Z,
            fov: 90.0,
            near: 0.1,
            culls_back: false,
            is_shaded: false,
            look: Look::Lamp,
            sun: DVec3::Y,
            edges: Edges::Rough,
            faces: Vec::new(),
            texture: Frame::new(0, 0),
        }
    }

    pub(crate) fn centre(&self) -> DVec2 {
        dvec2(self.width as f64, self.height as f64) / 2.0
    }

    pub(crate) fn d(&self) -> f64 {
        self.centre().y / (self.fov.to_radians() / 2.0).tan()
    }

    /// Its columns are the camera's right, up and forward.
    pub(crate) fn axes(&self) -> DMat3 {
        let forward = (self.look_at - self.eye).normalize();
        let right = forward.cross(DVec3::Y).normalize();
        DMat3::from_cols(right, right.cross(forward), forward)
    }

    /// The point of the world that appears at this x and y on the screen, and is z ahead.
    pub(crate) fn behind(&self, place: DVec3) -> DVec3 {
        let across = (place.truncate() - self.centre()) * place.z / self.d();
        self.eye + self.axes() * dvec3(across.x, -across.y, place.z)
    }

    /// Whether a face hides all that is behind it. Under `Glass`, every texture is a cut-out.
    pub(crate) fn is_solid(&self, face: usize) -> bool {
        match self.faces[face].paint {
            Paint::Plain(_) => self.faces[face].opacity == 1.0,
            Paint::Textured(_) => self.look < Look::Glass,
        }
    }

    /// They follow a program's own arguments, and so overrule them.
    pub(crate) fn look_flags(&self) -> String {
        let DVec3 { x, y, z } = self.sun;
        let sun = format!("--shading lit --sun {x},{y},{z}");
        [&sun, "--filter trilinear --edges coverage", "--glass exact"][..self.look as usize]
            .join(" ")
    }

    /// Writes `NAME.obj` into the folder, with all that it names, and gives the words that follow
    /// a program's name to draw it.
    pub(crate) fn write(&self, folder: &Path, name: &str) -> io::Result<Vec<OsString>> {
        let path = folder.join(format!("{name}.obj"));
        fs::write(&path, self.obj())?;
        if self.is_shaded {
            fs::write(folder.join("scene.mtl"), self.mtl())?;
        }
        if self.texture.width() > 0 {
            fs::write(folder.join("texture.png"), self.texture_png())?;
        }
        let Self { width, height, fov, near, .. } = self;
        let [eye, look_at] =
            [self.eye, self.look_at].map(|it| format!("{},{},{}", it.x, it.y, it.z));
        let cull = if self.culls_back { "back" } else { "none" };
        let view = if self.is_shaded { "shaded" } else { "faces" };
        let flags = format!(
            "--size {width}x{height} --eye {eye} --look-at {look_at} --fov {fov} --near {near} \
             --cull {cull} --view {view}"
        );
        Ok([path.into()].into_iter().chain(flags.split(' ').map(Into::into)).collect())
    }

    fn texture_png(&self) -> Vec<u8> {
        if self.look < Look::Glass {
            return span_image::encode_png(&self.texture);
        }
        let texel = |x: u32, y: u32| {
            let color = self.texture.row(y as usize)[x as usize];
            let [red, green, blue] = channels(color);
            Rgba([red, green, blue, if color == HOLE { 0 } else { 255 }])
        };
        let [width, height] = [self.texture.width(), self.texture.height()].map(|it| it as u32);
        let mut bytes = io::Cursor::new(Vec::new());
        let image = RgbaImage::from_fn(width, height, texel);
        image.write_to(&mut bytes, ImageFormat::Png).expect("an image with texels encodes");
        bytes.into_inner()
    }

    fn obj(&self) -> String {
        let (mut positions, mut uvs, mut faces) = (String::new(), Vec::new(), String::new());
        let (mut known, mut material) = (HashMap::new(), String::new());
        let mut normals = Vec::new();
        for face @ Face { corners, paint, .. } in &self.faces {
            if self.is_shaded && material != face.material() {
                material = face.material();
                faces += &format!("usemtl {material}\n");
            }
            faces += "f";
            for (i, corner) in corners.iter().enumerate() {
                let next = known.len() + 1;
                let index = known.entry(corner.to_array().map(f64::to_bits)).or_insert_with(|| {
                    positions += &format!("v {} {} {}\n", corner.x, corner.y, corner.z);
                    next
                });
                faces += &format!(" {index}");
                if let Paint::Textured(corners) = paint {
                    uvs.push(format!("vt {} {}\n", corners[i].x, 1.0 - corners[i].y));
                    faces += &format!("/{}", uvs.len());
                }
                if self.look > Look::Lamp {
                    let DVec3 { x, y, z } = rounded(face.normals()[i]);
                    normals.push(format!("vn {x} {y} {z}\n"));
                    let slashes = if matches!(paint, Paint::Textured(_)) { "/" } else { "//" };
                    faces += &format!("{slashes}{}", normals.len());
                }
            }
            faces += "\n";
        }
        let library = if self.is_shaded { "mtllib scene.mtl\n" } else { "" };
        [library, &positions, &uvs.concat(), &normals.concat(), &faces].concat()
    }

    fn mtl(&self) -> String {
        let material = |face: &Face| match face.paint {
            Paint::Plain(color) => {
                let [red, green, blue] = channels(color).map(|channel| channel / 255);
                let d =
                    if face.opacity < 1.0 { format!("d {}\n", face.opacity) } else { "".into() };
                format!("newmtl {}\nKd {red} {green} {blue}\n{d}", face.material())
            }
            Paint::Textured(_) => {
                format!("newmtl {}\nKd 1 1 1\nmap_Kd texture.png\n", face.material())
            }
        };
        BTreeSet::from_iter(self.faces.iter().map(material)).into_iter().collect()
    }
}

impl Face {
    pub(crate) fn new(corners: [DVec3; 3], paint: Paint) -> Self {
        Self { corners, paint, normals: None, opacity: 1.0 }
    }

    /// The normal of its front.
    pub(crate) fn front(&self) -> DVec3 {
        let [a, b, c] = self.corners;
        (b - a).cross(c - a).normalize()
    }

    pub(crate) fn normals(&self) -> [DVec3; 3] {
        self.normals.unwrap_or([self.front(); 3])
    }

    fn material(&self) -> String {
        match self.paint {
            Paint::Plain(color) if self.opacity < 1.0 => {
                format!("glass_{color:06x}_{}", self.opacity)
            }
            Paint::Plain(color) => format!("color_{color:06x}"),
            Paint::Textured(_) => "textured".into(),
        }
    }
}
