//! The milestones from `sun` on. Honest methods differ by more than rounding there, so each pixel
//! gets the least and the most light that any of them could give it.

mod bounds;
pub(crate) mod optics;
mod pixel;
mod shadow;
mod surface;
pub(crate) mod suspects;
mod texture;

use crate::judge::Judge;
use bounds::Bounds;
use ch00_canvas::Frame;
use ch00_canvas::color::rgb;
use glam::{DVec2, DVec3, dvec2};
use optics::{encoded, unpacked};
use surface::Surfaces;

/// By how much a channel may be out: in light, and then in levels of its byte.
const LIGHT: f64 = 1.0 / 255.0;
const LEVELS: f64 = 3.0;

/// The picture with no leeway, on black.
pub(crate) fn expected(judge: Judge) -> Frame {
    let mut frame = Frame::new(judge.scene.width, judge.scene.height);
    for (pixel, bounds) in frame.pixels_mut().iter_mut().zip(all_bounds(judge, 0.0)) {
        let light = bounds.map_or(DVec3::ZERO, Bounds::middle);
        let [red, green, blue] = bytes(light).to_array().map(|byte| byte as u8);
        *pixel = rgb(red, green, blue);
    }
    frame
}

/// For each pixel, whether it is out of its bounds.
pub(crate) fn wrong(judge: Judge, picture: &Frame) -> Vec<bool> {
    let is_wrong = |(bounds, &pixel): (Option<Bounds>, &u32)| {
        let yours = (unpacked(pixel) * 255.0).round();
        bounds.is_some_and(|Bounds { low, high }| {
            yours.cmplt(bytes(low - LIGHT) - LEVELS).any()
                || yours.cmpgt(bytes(high + LIGHT) + LEVELS).any()
        })
    };
    all_bounds(judge, 1.0).into_iter().zip(picture.pixels()).map(is_wrong).collect()
}

fn bytes(light: DVec3) -> DVec3 {
    (encoded(light) * 255.0).round()
}

/// `None` where some of the background may show. `leeway` is 1 for all that the rules allow.
fn all_bounds(Judge { scene, pipeline }: Judge, leeway: f64) -> Vec<Option<Bounds>> {
    let surfaces = Surfaces::new(scene, &pipeline.optics, leeway);
    let pieces = pipeline.pieces(scene);
    let bounds = |i: usize| {
        let centre = dvec2((i % scene.width) as f64, (i / scene.width) as f64) + 0.5;
        let near = pieces.iter().filter(|piece| is_near(piece.corners, centre, 1.0));
        pixel::bounds(&surfaces, &Vec::from_iter(near), centre)
    };
    (0..scene.width * scene.height).map(bounds).collect()
}

/// Whether a point is within `reach` of a triangle's bounding box.
fn is_near([a, b, c]: [DVec2; 3], point: DVec2, reach: f64) -> bool {
    point.clamp(a.min(b).min(c), a.max(b).max(c)).distance_squared(point) <= reach * reach
}
