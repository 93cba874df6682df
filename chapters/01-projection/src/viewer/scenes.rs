//! The scenes of every program that draws a model.

use super::Renderer;
use super::viewing::{NewRenderer, Viewer, camera_controls, up_control};
use crate::{Camera, Model};
use span_models::BuiltIn;
use span_stage::{Control, Opening, Scene};
use std::rc::Rc;

/// The named [built-in](built_in) scenes and one for the reader's files, each with the
/// camera's controls and `controls`. Panics on a name that is not built in.
pub fn mesh_scenes(
    names: &[&str],
    controls: &[Control],
    renderer: impl Fn(&Model) -> Box<dyn Renderer> + 'static,
) -> Vec<Scene> {
    let entry =
        |name: &&str| *BuiltIn::named(name).unwrap_or_else(|| panic!("no built-in model `{name}`"));
    scenes_of(&Vec::from_iter(names.iter().map(entry)), controls, Rc::new(renderer))
}

/// The same for any models. The scene for the reader's files comes last.
pub fn scenes_of(
    models: &[BuiltIn],
    controls: &[Control],
    renderer: Rc<NewRenderer>,
) -> Vec<Scene> {
    let with_controls =
        |scene: Scene| scene.controls(controls.to_vec()).controls(camera_controls());
    let built_in = Vec::from_iter(models.iter().map(|&entry| {
        let renderer = Rc::clone(&renderer);
        let open =
            move |opening: &Opening| Viewer::open((entry.build)(), opening, Rc::clone(&renderer));
        let spelled = |[x, y, z]: [f64; 3]| format!("{x},{y},{z}");
        with_controls(Scene::new(entry.name, entry.about, open))
            .preset("eye", &spelled(entry.eye))
            .preset("look-at", &spelled(entry.target))
    }));
    let about = "your OBJ or glTF files; an image among them becomes their texture";
    let own = Scene::new("model", about, move |opening| {
        let model = span_models::read(opening.files, opening.read, opening.warn)?;
        Viewer::open(model, opening, Rc::clone(&renderer))
    });
    let own =
        own.needs_files().opening(span_models::EXTENSIONS).opening(span_stage::IMAGE_EXTENSIONS);
    built_in.into_iter().chain([with_controls(own).control(up_control())]).collect()
}

/// The model that `--scene NAME` shows, and the camera that it starts with.
pub fn built_in(name: &str) -> Option<(Model, Camera)> {
    let BuiltIn { build, eye, target, .. } = *BuiltIn::named(name)?;
    Some((build(), Camera::look_at(eye.into(), target.into())))
}
