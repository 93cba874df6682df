//! Our side of the race, on a black background.

use crate::{Case, Look, SHADOW_SIDE};
use ch00_canvas::Frame;
use ch09_speed::{Method, Rasterizer, Subject, Tuning};
use ch13_fast_shading::{FastModel, Renderer};
use std::hint::black_box;

pub type Draw<'a> = Box<dyn FnMut(&mut Frame) + 'a>;

pub fn methods(case: &Case, threads: usize) -> [(&'static str, Draw<'_>); 2] {
    let mut tuning = Tuning::default();
    tuning.threads = threads;
    let Case { model, shot, light, look } = case;
    let draw = |method| -> Draw {
        if *look == Look::Lit {
            let (mut model, mut renderer) =
                (FastModel::new(model), Renderer::new(tuning, SHADOW_SIDE));
            model.sky = [0; 2];
            return Box::new(move |frame| {
                renderer.cast_shadows(&model, light.to_sun);
                renderer.draw(method, &model, *light, shot, frame);
            });
        }
        let subject =
            if *look == Look::Flat { Subject::flat(model) } else { Subject::textured(model) };
        let mut rasterizer = Rasterizer::new(tuning);
        Box::new(move |frame| {
            rasterizer.set_up(&subject, shot, Some(shot.camera.to_lamp()));
            rasterizer.fill(method, &subject, |_| 0, frame);
        })
    };
    [("tuned z-buffer", draw(Method::ZBuffer)), ("tuned S-buffer", draw(Method::SBuffer))]
}

/// The least that one thread must do for such a picture, with all its memory in a row: write every
/// pixel; with a texture, read a texel for each that is covered; lit, also write the shadow map.
pub fn floor(case: &Case, picture: &Frame) -> Draw<'static> {
    let covered = picture.pixels().iter().filter(|&&pixel| pixel != 0).count();
    let texels = vec![1; if case.look == Look::Flat { 0 } else { covered }];
    let mut shadows = vec![0i16; if case.look == Look::Lit { SHADOW_SIDE.pow(2) } else { 0 }];
    Box::new(move |frame| {
        black_box(&mut shadows).fill(i16::MIN);
        let (covered, bare) = frame.pixels_mut().split_at_mut(texels.len());
        covered.copy_from_slice(black_box(&texels));
        bare.fill(black_box(0));
    })
}
