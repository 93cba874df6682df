//! `f` statements and their indices. A face may come before its vertices, so faces are kept
//! until the file has ended and only then split into triangles.

use std::collections::HashMap;
use std::path::Path;

use crate::census::Counted;
use crate::model::Triangle;
use crate::report::{Error, Place, Warnings, quoted};
use crate::statement::Statement;
use crate::triangulate::triangulate;

/// Splitting a concave face takes more than linear time.
const MAX_CORNERS: usize = 10_000;

/// The three lists that a corner, `position/uv/normal`, points into.
#[derive(Clone, Copy)]
pub(crate) enum List {
    Positions,
    Uvs,
    Normals,
}

impl List {
    fn keyword(self) -> &'static str {
        ["v", "vt", "vn"][self as usize]
    }
}

struct Corner {
    position: u32,
    uv: Option<u32>,
    /// It may be out of range.
    normal: Option<u32>,
}

struct Face {
    number: u32,
    corner_count: u32,
    material: Option<u32>,
}

/// An index that pointed further than the file had got.
struct Promise {
    index: i64,
    line: u32,
}

#[derive(Default)]
pub(crate) struct Faces {
    lengths: [u32; 3],
    promises: [Vec<Promise>; 2],
    /// The line of each `vt` that cannot be read. That matters only if a face uses it.
    spoiled_uvs: HashMap<u32, u32>,
    corners: Vec<Corner>,
    faces: Vec<Face>,
    statement_count: u32,
    triangle_count: usize,
}

impl Faces {
    /// Counts one more entry of a list.
    pub(crate) fn declare(&mut self, list: List, place: Place) -> Result<(), Error> {
        self.lengths[list as usize] += 1;
        let counted = [Counted::Positions, Counted::Uvs, Counted::Normals][list as usize];
        counted.check(self.lengths[list as usize] as usize, place)
    }

    /// Says that the latest `vt` is broken.
    pub(crate) fn spoil_uv(&mut self, place: Place) {
        self.spoiled_uvs.insert(self.lengths[List::Uvs as usize] - 1, place.line);
    }

    pub(crate) fn add(
        &mut self,
        statement: &Statement,
        material: Option<u32>,
        warnings: &mut Warnings,
    ) -> Result<(), Error> {
        let (place, start) = (statement.place, self.corners.len());
        for (count, word) in statement.rest().split_whitespace().enumerate() {
            if count == MAX_CORNERS {
                return Err(place.error(format!("over the limit of {MAX_CORNERS} corners a face")));
            }
            let corner = self.corner(word, place)?;
            self.corners.push(corner);
        }
        self.statement_count += 1;
        let count = self.corners.len() - start;
        if count < 3 {
            warnings.add(place, "faces with fewer than three corners are left out");
            self.corners.truncate(start);
            return Ok(());
        }
        self.triangle_count += count - 2;
        Counted::Triangles.check(self.triangle_count, place)?;
        self.faces.push(Face {
            number: self.statement_count,
            corner_count: count as u32,
            material,
        });
        Ok(())
    }

    fn corner(&mut self, word: &str, place: Place) -> Result<Corner, Error> {
        let malformed =
            || place.error(format!("{} is not a corner like 1, 1/2, 1//3 or 1/2/3", quoted(word)));
        let mut parts = word.split('/');
        let mut next_index = |list| match parts.next() {
            None | Some("") => Ok(None),
            Some(part) => self.index(list, part.parse().map_err(|_| malformed())?, place).map(Some),
        };
        let position = next_index(List::Positions)?.ok_or_else(malformed)?;
        let uv = next_index(List::Uvs)?;
        let normal = parts.next().and_then(|part| part.parse::<i64>().ok()).and_then(|index| {
            let length = i64::from(self.lengths[List::Normals as usize]);
            u32::try_from(if index < 0 { length + index } else { index - 1 }).ok()
        });
        if parts.next().is_some() { Err(malformed()) } else { Ok(Corner { position, uv, normal }) }
    }

    /// Turns an index that counts from 1, or back from the latest entry, into one from 0.
    fn index(&mut self, list: List, index: i64, place: Place) -> Result<u32, Error> {
        let length = i64::from(self.lengths[list as usize]);
        if index == 0 {
            return Err(out_of_range(list, index, place, "indices start at 1"));
        }
        if index < -length || index > i64::from(u32::MAX) {
            return Err(out_of_range(list, index, place, &format!("the file has {length} so far")));
        }
        let promises = &mut self.promises[list as usize];
        if index > length && promises.last().is_none_or(|furthest| index > furthest.index) {
            promises.push(Promise { index, line: place.line });
        }
        Ok(if index < 0 { length + index } else { index - 1 } as u32)
    }

    fn check_promises(&self, file: &Path) -> Result<(), Error> {
        for list in [List::Positions, List::Uvs] {
            let length = i64::from(self.lengths[list as usize]);
            let broken = self.promises[list as usize].iter().find(|promise| promise.index > length);
            if let Some(&Promise { index, line }) = broken {
                let why = format!("the file has {length}");
                return Err(out_of_range(list, index, Place { file, line }, &why));
            }
        }
        Ok(())
    }

    pub(crate) fn triangulate(
        self,
        file: &Path,
        positions: &[[f64; 3]],
    ) -> Result<Vec<Triangle>, Error> {
        self.check_promises(file)?;
        if let Some(&line) =
            self.corners.iter().find_map(|corner| self.spoiled_uvs.get(&corner.uv?))
        {
            let why = "a face uses this `vt`, which is not 1 to 3 finite numbers, written like 0.5";
            return Err(Place { file, line }.error(why));
        }
        let normal_count = self.lengths[List::Normals as usize];
        let mut triangles = Vec::with_capacity(self.triangle_count);
        let mut remaining = &self.corners[..];
        let mut outline = Vec::new();
        for Face { number, corner_count, material } in self.faces {
            let corners;
            (corners, remaining) = remaining.split_at(corner_count as usize);
            let textured = corners.iter().all(|corner| corner.uv.is_some());
            let is_smooth = corners.iter().all(|it| it.normal.is_some_and(|i| i < normal_count));
            outline.clear();
            outline.extend(corners.iter().map(|corner| positions[corner.position as usize]));
            triangulate(&outline, |picked| {
                triangles.push(Triangle {
                    positions: picked.map(|i| corners[i].position),
                    uvs: textured.then(|| picked.map(|i| corners[i].uv.unwrap_or_default())),
                    normals: is_smooth
                        .then(|| picked.map(|i| corners[i].normal.unwrap_or_default())),
                    face: number,
                    material,
                });
            });
        }
        match (triangles.len(), positions.len()) {
            (0, 0) => Err(Error::in_file(file, "no faces and no vertices: is this an OBJ file?")),
            (0, _) => Err(Error::in_file(file, "no faces, only points, lines or curves")),
            _ => Ok(triangles),
        }
    }
}

fn out_of_range(list: List, index: i64, place: Place, why: &str) -> Error {
    place.error(format!("`{}` index {index} is out of range: {why}", list.keyword()))
}
