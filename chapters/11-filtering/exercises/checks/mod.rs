//! Chapter 11's checks.

mod anisotropic;
mod bilinear;
mod darkening;

pub use {anisotropic::anisotropic, bilinear::bilinear, darkening::mean};

use crate::ch10::lit;
use ch00_canvas::Image;
use ch10_light::{Encoding, Fragment, LitModel, Sampler};
use glam::DVec3;
use span_stage::Program;
use std::rc::Rc;

/// A way of reading one image.
pub(crate) type Read = Box<dyn Fn(&Fragment) -> DVec3>;
/// It is called once for each image.
type Prepare = Box<dyn Fn(&Image, Encoding) -> Read>;

struct Reading(Read);

impl Sampler for Reading {
    fn sample(&self, fragment: &Fragment) -> DVec3 {
        self.0(fragment)
    }
}

/// The scene of this name, with its images read in another way.
pub(crate) fn floor(name: &str, prepare: Prepare) -> Program {
    let prepare = move |model: &_| -> lit::Draw {
        let model = LitModel::new(model, |it, encoding| Box::new(Reading(prepare(it, encoding))));
        Box::new(move |job, shadows, frame| {
            lit::draw(&model, job, shadows, frame, &|shader, _, fragment| shader.shade(&fragment));
        })
    };
    // There is nothing to cast a shadow.
    lit::program(name, &[("shadow-map", "64")], Rc::new(prepare))
}
