//! One question to put to a renderer: a model, and the flags to draw it with.

use ch00_canvas::color::channels;
use ch00_canvas::{Color, Frame};
use glam::{DMat3, DVec2, DVec3, dvec2, dvec3};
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
    pub(crate) edges: Edges,
    pub(crate) faces: Vec<Face>,
    pub(crate) texture: Frame,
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

    /// Writes `NAME.obj` into the folder, with all that it names, and gives the words that follow
    /// a program's name to draw it.
    pub(crate) fn write(&self, folder: &Path, name: &str) -> io::Result<Vec<OsString>> {
        let path = folder.join(format!("{name}.obj"));
        fs::write(&path, self.obj())?;
        if self.is_shaded {
            fs::write(folder.join("scene.mtl"), self.mtl())?;
        }
        if self.texture.width() > 0 {
            fs::write(folder.join("texture.png"), span_image::encode_png(&self.texture))?;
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

    fn obj(&self) -> String {
        let (mut positions, mut uvs, mut faces) = (String::new(), Vec::new(), String::new());
        let (mut known, mut material) = (HashMap::new(), String::new());
        for Face { corners, paint } in &self.faces {
            if self.is_shaded && material != paint.name() {
                material = paint.name();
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
            }
            faces += "\n";
        }
        let library = if self.is_shaded { "mtllib scene.mtl\n" } else { "" };
        [library, &positions, &uvs.concat(), &faces].concat()
    }

    fn mtl(&self) -> String {
        let material = |&Face { paint, .. }: &Face| match paint {
            Paint::Plain(color) => {
                let [red, green, blue] = channels(color).map(|channel| channel / 255);
                format!("newmtl {}\nKd {red} {green} {blue}\n", paint.name())
            }
            Paint::Textured(_) => {
                format!("newmtl {}\nKd 1 1 1\nmap_Kd texture.png\n", paint.name())
            }
        };
        BTreeSet::from_iter(self.faces.iter().map(material)).into_iter().collect()
    }
}

impl Paint {
    fn name(self) -> String {
        match self {
            Self::Plain(color) => format!("color_{color:06x}"),
            Self::Textured(_) => "textured".into(),
        }
    }
}
