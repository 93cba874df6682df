//! The pictures that a map needs. Each is first only ordered: it gets a number, and room is found
//! for it. So a map that overfills the atlas is refused before one image has been decoded.

use super::images::Images;
use super::recipe::{Cutting, turned};
use crate::shelves::Shelves;
use crate::{Atlas, Quad, Rect};
use glam::{DAffine2, DVec2};
use span_tmx::{Flip, Image, Place, Problem};
use std::collections::BTreeMap;
use std::path::PathBuf;

const FULL: &str = "the map's pictures do not fit an atlas of 16384x8192 pixels";

/// A file, its colour key, a region of it and a tint.
type Backdrop = (PathBuf, Option<u32>, [u32; 4], [u8; 4]);

enum Order {
    /// From the file with this index.
    Cut(usize, Cutting),
    /// Of the picture with this number.
    Turn(u32, DAffine2, [i32; 2]),
    Animate,
}

/// The pictures that are still to be made, in the order of their numbers.
#[derive(Default)]
struct Plan {
    orders: Vec<Order>,
    files: Vec<Image>,
    /// The atlas's shelves, as they will be.
    shelves: Option<Shelves>,
}

pub(crate) struct Pictures {
    pub(crate) images: Images,
    pub(crate) atlas: Atlas,
    plan: Plan,
    /// The frames of each animated picture.
    frames: BTreeMap<u32, Vec<(u32, u32)>>,
    /// By picture and placing, so that moving a turned object makes no new picture.
    turned: BTreeMap<(u32, [u64; 6]), u32>,
    /// Those of image layers, by what they were made of.
    backdrops: BTreeMap<Backdrop, Quad>,
}

impl Pictures {
    pub(super) fn new(images: Images) -> Self {
        Self {
            images,
            atlas: Atlas::default(),
            plan: Default::default(),
            frames: Default::default(),
            turned: Default::default(),
            backdrops: Default::default(),
        }
    }

    /// Orders a picture of a region of an image, and gives a quad of its size at the origin.
    pub(super) fn cut(
        &mut self,
        file: &Image,
        region: [u32; 4],
        flip: Flip,
        tint: [u8; 4],
    ) -> Result<Quad, Problem> {
        let cutting = Cutting { region, flip, tint, color_key: file.color_key };
        let size @ [width, height] = cutting.size();
        self.find_room(size, &file.place)?;
        if self.plan.files.last().is_none_or(|last| last.path != file.path) {
            self.plan.files.push(file.clone());
        }
        let number = self.order(Order::Cut(self.plan.files.len() - 1, cutting));
        Ok(Quad::new(Rect::new(0, 0, width, height), number))
    }

    /// The same for an image layer, unless there is such a picture already.
    pub(super) fn backdrop(
        &mut self,
        file: &Image,
        region: [u32; 4],
        tint: [u8; 4],
    ) -> Result<Quad, Problem> {
        let key = (file.path.clone(), file.color_key, region, tint);
        if let Some(&known) = self.backdrops.get(&key) {
            return Ok(known);
        }
        let quad = self.cut(file, region, Flip::default(), tint)?;
        self.backdrops.insert(key, quad);
        Ok(quad)
    }

    pub(super) fn animate(&mut self, frames: Vec<(u32, u32)>) -> u32 {
        let picture = self.order(Order::Animate);
        self.frames.insert(picture, frames);
        picture
    }

    /// Orders an upright picture of a turned one. `placing` takes the unit square to the map.
    pub(super) fn turn(
        &mut self,
        picture: u32,
        mut placing: DAffine2,
        place: &Place,
    ) -> Result<Quad, Problem> {
        placing.translation = (placing.translation * 256.0).round() / 256.0;
        let area = bounds(placing);
        if area.is_empty() || placing.matrix2.determinant() == 0.0 {
            return Ok(Quad::GAP);
        }
        placing.translation -= DVec2::new(area.left.into(), area.top.into());
        let key = (picture, placing.to_cols_array().map(f64::to_bits));
        if let Some(&known) = self.turned.get(&key) {
            return Ok(Quad::new(area, known));
        }
        let frames = self.frames.get(&picture).cloned();
        let size = [area.width(), area.height()];
        let mut turn = |still: u32| {
            self.find_room(size, place)?;
            Ok(self.order(Order::Turn(still, placing, size)))
        };
        let turned = match frames {
            None => turn(picture)?,
            Some(frames) => {
                let frames = frames.into_iter().map(|(still, lasts)| Ok((turn(still)?, lasts)));
                let frames = frames.collect::<Result<_, Problem>>()?;
                self.animate(frames)
            }
        };
        self.turned.insert(key, turned);
        Ok(Quad::new(area, turned))
    }

    pub(super) fn find_room(
        &mut self,
        [width, height]: [i32; 2],
        place: &Place,
    ) -> Result<(), Problem> {
        let shelves = self.plan.shelves.get_or_insert_with(|| self.atlas.shelves().clone());
        shelves.place(width, height).map(drop).ok_or_else(|| place.problem(FULL))
    }

    fn order(&mut self, order: Order) -> u32 {
        self.plan.orders.push(order);
        (self.atlas.table().len() + self.plan.orders.len() - 1) as u32
    }

    /// Makes all that have been ordered, or none.
    pub(super) fn make(&mut self) -> Result<(), Problem> {
        let Plan { orders, files, .. } = std::mem::take(&mut self.plan);
        files.iter().try_for_each(|file| self.images.get(file).map(drop))?;
        for order in orders {
            let picture = match order {
                Order::Cut(file, cutting) => cutting.of(self.images.get(&files[file])?),
                Order::Turn(still, placing, size) => {
                    turned(&self.atlas.picture(still), placing, size)
                }
                Order::Animate => {
                    self.atlas.animate(&self.frames[&(self.atlas.table().len() as u32)]);
                    continue;
                }
            };
            self.atlas.add(&picture).expect("the plan's shelves had room for it");
        }
        Ok(())
    }

    /// Forgets those that were not made, and returns the first of their numbers.
    pub(super) fn cancel(&mut self) -> u32 {
        let first = self.atlas.table().len() as u32;
        self.plan = Plan::default();
        self.frames.retain(|&picture, _| picture < first);
        self.turned.retain(|_, &mut picture| picture < first);
        self.backdrops.retain(|_, quad| quad.picture < first);
        first
    }
}

/// The whole pixels around the unit square, once it is placed.
pub(super) fn bounds(placing: DAffine2) -> Rect {
    const FARTHEST: f64 = (1 << 27) as f64;
    let corners =
        [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE].map(|c| placing.transform_point2(c));
    let [low, high] = [DVec2::min, DVec2::max].map(|pick| {
        let corner = corners.into_iter().fold(corners[0], pick);
        (corner + 0.5).floor().clamp(DVec2::splat(-FARTHEST), DVec2::splat(FARTHEST)).as_ivec2()
    });
    Rect { left: low.x, top: low.y, right: high.x, bottom: high.y }
}
