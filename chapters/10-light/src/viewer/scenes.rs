//! The scenes of the lit chapters.

use super::Technique;
use super::renderer::Sunlit;
use crate::Light;
use ch01_projection::viewer::scenes_of;
use ch01_projection::{Camera, Cull, Lens, Model, Shot};
use span_dioramas as art;
use span_models::BuiltIn;
use span_stage::{Control, Scene};
use std::rc::Rc;

/// A model, with the lens and the light that suit it.
#[derive(Clone, Copy)]
struct Setting {
    model: BuiltIn,
    fov: f64,
    to_sun: [f64; 3],
    is_evening: bool,
}

/// The defaults of the flags.
const fn plain(model: BuiltIn) -> Setting {
    Setting { model, fov: 60.0, to_sun: [1.0, 2.0, 1.0], is_evening: false }
}

const fn noon(to_sun: [f64; 3], model: BuiltIn) -> Setting {
    Setting { model, fov: 40.0, to_sun, is_evening: false }
}

const fn evening(to_sun: [f64; 3], model: BuiltIn) -> Setting {
    Setting { is_evening: true, ..noon(to_sun, model) }
}

#[rustfmt::skip]
const DIORAMAS: [Setting; 9] = [
    evening([-0.9, 0.42, 0.62], BuiltIn::new("harbour", "a schooner in port", art::harbour,
        [[4.6, 3.9, 15.0], [1.0, 3.6, -3.0]])),
    noon([-1.0, 0.9, 0.8], BuiltIn::new("still-life", "a ball, a ring and a vase", art::still_life,
        [[1.0, 2.7, 5.6], [0.1, 0.8, 0.0]])),
    noon([-0.6, 0.55, 1.0], BuiltIn::new("ball", "a ball of a hundred faces", art::ball,
        [[0.0, 0.7, 3.2], [0.0, 0.0, 0.0]])),
    plain(BuiltIn::new("chequers", "a floor that goes on and on", art::chequers,
        [[0.2, 1.0, 0.0], [1.2, 0.0, -3.2]])),
    plain(BuiltIn::new("mosaic", "tiles of eight texels a side", art::mosaic,
        [[0.5, 1.3, 1.3], [-0.2, 0.0, -0.6]])),
    noon([-0.5, 1.0, -0.45], BuiltIn::new("tree", "a tree and a trellis, made of squares", art::tree,
        [[-1.2, 4.0, 7.6], [0.4, 1.6, 0.0]])),
    noon([1.0, 2.0, 1.0], BuiltIn::new("orchard", "two long rows of trees", art::orchard,
        [[1.4, 1.6, 15.5], [-3.0, 1.5, 0.0]])),
    noon([0.3, 1.0, 1.4], BuiltIn::new("panes", "three panes that go through each other", art::panes,
        [[0.7, 2.3, 4.5], [0.0, 1.1, 0.0]])),
    evening([-0.6, 0.55, 0.8], BuiltIn::new("glasshouse", "palms under glass", art::glasshouse,
        [[6.2, 2.3, 10.4], [0.7, 2.35, 0.0]])),
];

fn setting(name: &str) -> Option<Setting> {
    let diorama = DIORAMAS.into_iter().find(|setting| setting.model.name == name);
    diorama.or_else(|| BuiltIn::named(name).copied().map(plain))
}

/// What `--scene NAME --near 0.1` shows in a frame of this size.
pub fn built_in(name: &str, (width, height): (usize, usize)) -> Option<(Model, Shot, Light)> {
    let Setting { model, fov, to_sun, is_evening } = setting(name)?;
    let light = if is_evening { Light::evening } else { Light::white };
    let camera = Camera::look_at(model.eye.into(), model.target.into());
    let shot = Shot { camera, lens: Lens::new(width, height, fov, 0.1), cull: Cull::None };
    Some(((model.build)(), shot, light(to_sun.into())))
}

/// The scene with the name `first`, all the other built-in ones, and one for the reader's files.
/// Panics if there is no such scene.
pub fn lit_scenes(
    first: &str,
    controls: &[Control],
    new: impl Fn() -> Box<dyn Technique> + 'static,
) -> Vec<Scene> {
    let names =
        DIORAMAS.map(|it| it.model.name).into_iter().chain(ch03_zbuffer::viewer::SCENES.to_vec());
    let names = [first].into_iter().chain(names.filter(|&name| name != first));
    let settings = Vec::from_iter(names.map(|name| setting(name).expect("it is built in")));
    let models = Vec::from_iter(settings.iter().map(|setting| setting.model));
    let scenes = scenes_of(&models, controls, Rc::new(move |_| Box::new(Sunlit::new(new()))));
    let preset = |(index, mut scene): (usize, Scene)| {
        if let Some(Setting { fov, to_sun: [x, y, z], is_evening, .. }) = settings.get(index) {
            scene = scene.preset("sun", &format!("{x},{y},{z}")).preset("fov", &fov.to_string());
            scene = scene.preset("light", if *is_evening { "evening" } else { "white" });
        }
        scene
    };
    scenes.into_iter().enumerate().map(preset).collect()
}
