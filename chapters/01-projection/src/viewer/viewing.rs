//! A model, a camera that the reader moves, and some chapter's way of drawing.

use crate::{Camera, Cull, Lens, Model, Shot};
use anyhow::Context;
use ch00_canvas::Frame;
use glam::{DVec2, DVec3, dvec3};
use span_stage::sketch::Sketch;
use span_stage::{
    Choice, Control, Counters, Demo, Input, Opening, Report, Settings, UsageError, choices,
};
use std::rc::Rc;

choices! {
    enum Culling for "cull" {
        None = "none": "draw both sides",
        Back = "back": "skip faces that are clockwise on screen",
    }

    enum Up for "up" {
        Y = "y": "as OBJ and glTF have it",
        Z = "z": "as in CAD; (x, y, z) is read as (x, z, -y)",
    }

    enum Motion for "camera" {
        Orbit = "orbit": "circle the target",
        Fly = "fly": "go where you look",
    }
}

/// A chapter's way of drawing a model.
pub trait Renderer {
    /// Does what is done once for a model, before the first frame. An error refuses the model.
    fn prepare(&mut self, _model: &Model, _settings: &Settings) -> anyhow::Result<()> {
        Ok(())
    }

    /// Draws the whole frame, background included.
    fn draw(
        &mut self,
        model: &Model,
        shot: &Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters;

    /// For `--beside`: adds the method's workings to a sketch whose top left corner, 360 by 270
    /// units, holds the picture just drawn.
    fn draw_beside(&mut self, model: &Model, shot: &Shot, settings: &Settings, sketch: &mut Sketch);

    /// Whether [`draw_beside`](Self::draw_beside) adds a second picture, and answers for it too.
    fn draws_twice(&self) -> bool {
        false
    }

    /// What there is to say about the last frame.
    fn report(&self) -> Report;

    /// What of a reader's model it will not show.
    fn warnings(&self, model: &Model, _settings: &Settings) -> Vec<String> {
        Vec::from_iter(span_models::opacity_warning(model))
    }

    /// Sees the input first. Returns whether it has used the arrows and the drag itself.
    fn update(&mut self, _input: &Input, _camera: &Camera, _settings: &mut Settings) -> bool {
        false
    }

    /// A few words on that, while it does.
    fn keys(&self, _settings: &Settings) -> Option<&'static str> {
        None
    }

    /// Whether its last frame was a rough one, which a better must follow.
    fn is_moving(&self) -> bool {
        false
    }
}

pub(super) type NewRenderer = dyn Fn(&Model) -> Box<dyn Renderer>;

pub(super) fn camera_controls() -> [Control; 8] {
    [
        Control::among("which triangles to leave out", Culling::ALL),
        Control::among("how the arrows and the mouse move the eye", Motion::ALL),
        Control::numbers("eye", "where the eye is; left out, it frames the model", "X,Y,Z"),
        Control::numbers("look-at", "what the eye looks at; left out, the model's centre", "X,Y,Z"),
        Control::number("fov", "vertical field of view, in degrees", 0.01..=179.9)
            .default("60")
            .step(10.0),
        Control::number("near", "the near plane; left out, it suits the model", 1e-100..=1e100),
        Control::switch("beside", "draw the method's data beside the picture"),
        Control::ask(),
    ]
}

pub(super) fn up_control() -> Control {
    Control::among("which of the file's axes is up", Up::ALL)
}

pub(super) struct Viewer {
    model: Model,
    centre: DVec3,
    radius: f64,
    up: Up,
    renderer: Box<dyn Renderer>,
    new_renderer: Rc<NewRenderer>,
}

impl Viewer {
    pub(super) fn open(
        mut model: Model,
        opening: &Opening,
        new_renderer: Rc<NewRenderer>,
    ) -> anyhow::Result<Box<dyn Demo>> {
        let up = Self::turn(&mut model, Up::Y, opening.settings);
        let (centre, radius) = model.bounds();
        let renderer = new_renderer(&model);
        if !opening.files.is_empty() {
            renderer.warnings(&model, opening.settings).into_iter().for_each(opening.warn);
        }
        let mut viewer = Self { model, centre, radius, up, renderer, new_renderer };
        let camera = viewer.camera(opening.settings);
        if camera.eye() == camera.target() {
            let message = "the eye is on the point that it looks at: move --eye or --look-at";
            return Err(UsageError::new(message).into());
        }
        let name = opening.files.first().map_or("the model".into(), |it| it.display().to_string());
        viewer.renderer.prepare(&viewer.model, opening.settings).context(name)?;
        Ok(Box::new(viewer))
    }

    /// Stands the model as the settings ask, and returns how that is.
    fn turn(model: &mut Model, now: Up, settings: &Settings) -> Up {
        let wanted = if settings.has(Up::FLAG) { settings.get() } else { Up::Y };
        let quarters = match (now, wanted) {
            (Up::Y, Up::Z) => 1,
            (Up::Z, Up::Y) => 3,
            _ => 0,
        };
        (0..quarters).for_each(|_| span_models::turn_z_up(model));
        wanted
    }

    /// Returns whether `--up` has changed.
    fn follow_up(&mut self, settings: &Settings) -> bool {
        let before = self.up;
        self.up = Self::turn(&mut self.model, before, settings);
        if self.up != before {
            (self.centre, self.radius) = self.model.bounds();
            self.renderer = (self.new_renderer)(&self.model);
            // A method that cannot have the model now says so as it draws.
            _ = self.renderer.prepare(&self.model, settings);
        }
        self.up != before
    }

    /// The part of the frame that the picture gets.
    fn picture_size(settings: &Settings) -> (usize, usize) {
        let (width, height) = settings.size("size");
        let half = (width.div_ceil(2), height.min((3 * width).div_ceil(8)));
        if settings.switch("beside") { half } else { (width, height) }
    }

    /// The screen's half-width and half-height, over its distance from the eye.
    fn spread(settings: &Settings) -> DVec2 {
        let (width, height) = Self::picture_size(settings);
        let lens = Lens::new(width, height, settings.number("fov"), 1.0);
        lens.centre() / lens.d()
    }

    fn camera(&self, settings: &Settings) -> Camera {
        let target = settings.numbers("look-at").map_or(self.centre, DVec3::from);
        let eye = settings.numbers("eye").map(DVec3::from).unwrap_or_else(|| {
            let tangent = Self::spread(settings).min_element();
            let reach = self.radius + target.distance(self.centre);
            let distance = 1.05 * reach * (1.0 + tangent * tangent).sqrt() / tangent;
            target + dvec3(0.45, 0.35, 1.0).normalize() * distance
        });
        Camera::look_at(eye, target)
    }

    /// As far away as it can be without cutting the model, which leaves depth the most bits. Close
    /// to the model or inside it, a small part of the distance to the target.
    fn near(&self, camera: &Camera, settings: &Settings) -> f64 {
        let clear_air = camera.eye().distance(self.centre) - self.radius;
        let towards_corner = Self::spread(settings).extend(1.0).length();
        let close = self.radius.min(camera.eye().distance(camera.target())) / 100.0;
        close.max(0.9 * clear_air / towards_corner)
    }
}

impl Demo for Viewer {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        self.follow_up(settings);
        let camera = self.camera(settings);
        let [near] = settings.numbers("near").unwrap_or_else(|| [self.near(&camera, settings)]);
        let (width, height) = Self::picture_size(settings);
        let lens = Lens::new(width, height, settings.number("fov"), near);
        let cull = match settings.get() {
            Culling::None => Cull::None,
            Culling::Back => Cull::Back,
        };
        let mut counters = vec![("triangles", self.model.mesh.triangles.len())];
        let model = &self.model;
        let shot = Shot { camera, lens, cull };
        if settings.switch("beside") {
            let mut picture = Frame::new(width, height);
            counters.extend(self.renderer.draw(model, &shot, settings, &mut picture));
            let mut sketch = Sketch::blank(frame);
            sketch.picture(DVec2::ZERO, &picture, 1);
            self.renderer.draw_beside(model, &shot, settings, &mut sketch);
        } else {
            counters.extend(self.renderer.draw(model, &shot, settings, frame));
        }
        counters
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        if self.follow_up(settings) {
            // The old camera might look past it.
            ["eye", "look-at"].into_iter().for_each(|name| settings.unset(name));
        }
        let mut camera = self.camera(settings);
        let mut input = *input;
        if self.renderer.update(&input, &camera, settings) {
            (input.arrows, input.pointer) = ([0.0; 2], None);
        }
        let keys = DVec2::from(input.arrows) * input.seconds;
        let drag = input.pointer.map_or(DVec2::ZERO, |pointer| pointer.moved.into());
        let drag = drag * 3.0 / Self::picture_size(settings).1 as f64;
        if keys != DVec2::ZERO || drag != DVec2::ZERO || input.wheel != 0.0 {
            camera = if settings.get::<Motion>() == Motion::Fly {
                let pace = self.radius.min(camera.eye().distance(camera.target()));
                let turned = camera.turn(1.5 * keys.x + 0.5 * drag.x, -0.5 * drag.y);
                turned.fly(pace * (0.7 * keys.y + 0.1 * input.wheel))
            } else {
                let orbited = camera.orbit(1.5 * keys.x - drag.x, 1.5 * keys.y + drag.y);
                orbited.zoom(libm::pow(0.9, input.wheel))
            };
        } else if settings.numbers::<3>("eye").is_some() {
            return;
        }
        // Also if nothing moved: an eye left to frame the model would undo a change of --fov.
        let reach = camera.eye().distance(camera.target()).min(self.radius);
        let places = (4.0 - libm::log10(reach).floor()).clamp(0.0, 300.0) as usize;
        settings.set_rounded("eye", &camera.eye().to_array(), places);
        settings.set_rounded("look-at", &camera.target().to_array(), places);
    }

    fn report(&self) -> Report {
        self.renderer.report()
    }

    fn is_scene_at(&self, (x, y): (i32, i32), settings: &Settings) -> bool {
        let (width, height) = Self::picture_size(settings);
        ((x as usize) < width || self.renderer.draws_twice()) && (y as usize) < height
    }

    fn keys(&self, settings: &Settings) -> &'static str {
        self.renderer.keys(settings).unwrap_or(match settings.get() {
            Motion::Fly => "Arrows: fly and turn   Drag: look   Wheel: fly",
            Motion::Orbit => "Arrows, drag: orbit   Wheel: zoom",
        })
    }

    fn is_moving(&self, _: &Settings) -> bool {
        self.renderer.is_moving()
    }
}
