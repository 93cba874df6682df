//! Matches `usemtl` names with the materials of `mtllib` files, in whichever order they come.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::model::{Material, Triangle};
use crate::report::{Error, Place, Warnings, quoted};
use crate::statement::Statement;
use crate::{Fetch, mtl, paths, text};

const MAX_LIBRARIES: usize = 1000;
const MAX_MATERIALS: usize = 100_000;

pub(crate) fn check_count(materials: usize, place: Place) -> Result<(), Error> {
    let refusal = || place.error(format!("over the limit of {MAX_MATERIALS} materials"));
    if materials > MAX_MATERIALS { Err(refusal()) } else { Ok(()) }
}

pub(crate) struct Libraries<'a> {
    fetch: Fetch<'a>,
    loaded: HashSet<PathBuf>,
    has_found_one: bool,
    /// Each material, still with its texture's name as written, and the file that it is in.
    defined: HashMap<String, (Material, PathBuf)>,
    /// Each name after `usemtl`, and where it first stood.
    uses: Vec<(String, Place<'a>)>,
    use_of_name: HashMap<String, u32>,
    current_use: Option<u32>,
}

impl<'a> Libraries<'a> {
    pub(crate) fn new(fetch: Fetch<'a>) -> Self {
        Self {
            fetch,
            loaded: HashSet::new(),
            has_found_one: false,
            defined: HashMap::new(),
            uses: Vec::new(),
            use_of_name: HashMap::new(),
            current_use: None,
        }
    }

    /// Follows an `mtllib` statement.
    pub(crate) fn load(
        &mut self,
        mtllib: &Statement,
        warnings: &mut Warnings,
    ) -> Result<(), Error> {
        let place = mtllib.place;
        mtllib.check_name(warnings);
        for name in paths::library_names(mtllib.rest()) {
            let written = paths::portable(&name);
            if !self.loaded.insert(written.clone()) {
                continue;
            }
            if self.loaded.len() > MAX_LIBRARIES {
                return Err(place.error(format!("over the limit of {MAX_LIBRARIES} MTL files")));
            }
            match paths::find(place.file, &written, self.fetch) {
                (file, Ok(bytes)) => self.define(&file, &bytes, place, warnings)?,
                (_, Err(why)) => {
                    warnings.add(place, format!("cannot read materials {}: {why}", quoted(&name)));
                }
            }
        }
        Ok(())
    }

    fn define(
        &mut self,
        file: &Path,
        bytes: &[u8],
        place: Place,
        warnings: &mut Warnings,
    ) -> Result<(), Error> {
        self.has_found_one = true;
        for material in mtl::parse(file, &text::decode(file, bytes)?, warnings)? {
            self.defined.entry(material.name.clone()).or_insert_with(|| (material, file.into()));
        }
        check_count(self.defined.len(), place)
    }

    /// People rename a model and its library together, and the model still has the old name in it.
    pub(crate) fn fall_back(&mut self, model: &Path, warnings: &mut Warnings) {
        let Some(&(_, place)) = self.uses.first().filter(|_| !self.has_found_one) else { return };
        let file = model.with_extension("mtl");
        let Ok(bytes) = (self.fetch)(&file) else { return };
        let name = quoted(&file.file_name().unwrap_or_default().to_string_lossy());
        match self.define(&file, &bytes, place, warnings) {
            Ok(()) if self.loaded.is_empty() => {}
            Ok(()) => warnings.add(place, format!("the materials are taken from {name} instead")),
            Err(why) => warnings.add(place, format!("cannot read materials {name}: {why}")),
        }
    }

    /// Follows a `usemtl` statement.
    pub(crate) fn select(
        &mut self,
        usemtl: &Statement<'a>,
        warnings: &mut Warnings,
    ) -> Result<(), Error> {
        usemtl.check_name(warnings);
        self.current_use = match usemtl.rest() {
            // Old versions of Blender write the second.
            "" | "(null)" => None,
            name => Some(*self.use_of_name.entry(name.into()).or_insert_with(|| {
                self.uses.push((name.into(), usemtl.place));
                self.uses.len() as u32 - 1
            })),
        };
        check_count(self.uses.len(), usemtl.place)
    }

    /// Stands in for a face's material until [`Self::resolve`] replaces it.
    pub(crate) fn current_use(&self) -> Option<u32> {
        self.current_use
    }

    /// Returns the materials that `triangles` use, and points the triangles at them.
    pub(crate) fn resolve(
        mut self,
        triangles: &mut [Triangle],
        warnings: &mut Warnings,
    ) -> Vec<Material> {
        let mut materials = Vec::new();
        let mut resolved = vec![None; self.uses.len()];
        let mut textures = HashMap::new();
        for triangle in triangles {
            let Some(used) = triangle.material else { continue };
            triangle.material = *resolved[used as usize].get_or_insert_with(|| {
                let (name, place) = &self.uses[used as usize];
                let Some((mut material, library)) = self.defined.remove(name) else {
                    // Blender gives this name to faces without a material.
                    if name != "None" {
                        warnings.add(*place, format!("material {} is not defined", quoted(name)));
                    }
                    return None;
                };
                for path in
                    [&mut material.texture, &mut material.opacity_map, &mut material.normal_map]
                {
                    let find = |(library, written): &(PathBuf, PathBuf)| {
                        paths::find(library, written, self.fetch).0
                    };
                    *path = path.take().map(|written| {
                        textures.entry((library.clone(), written)).or_insert_with_key(find).clone()
                    });
                }
                materials.push(material);
                Some(materials.len() as u32 - 1)
            });
        }
        materials
    }
}
