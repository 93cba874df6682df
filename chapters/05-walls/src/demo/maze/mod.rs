//! A castle garden at dusk, with a golden sun to find.

mod build;
mod dress;
mod inspect;
mod plan;
#[cfg(test)]
mod sweep;
mod views;
mod walk;

use super::own_texture;
use super::pitfalls::{self, Pitfall};
use crate::projected::ProjectedWorld;
use crate::{Column, Trapezoid, View, World, draw_world};
use ch00_canvas::Frame;
use ch01_projection::Lens;
use ch04_sbuffer::{BACKGROUND, SBuffer};
use glam::{DVec2, dvec2, dvec3};
use inspect::Inspector;
use span_stage::sketch::Sketch;
use span_stage::{
    Choice, Control, Counters, Demo, Input, Opening, Report, Scene, Settings, UsageError, choices,
};

const FIELD_OF_VIEW: f64 = 60.0;
const NEAR: f64 = 0.02;
const UNITS_A_SECOND: f64 = 2.4;
const DEGREES_A_SECOND: f64 = 120.0;

/// Finds the column of an ordered wall at a pixel.
type ColumnOf = fn(&Trapezoid, i32) -> Column;

choices! {
    enum Shown for "view" {
        Shaded = "shaded": "the finished picture",
        Walls = "walls": "only the opaque walls",
        Opaque = "opaque": "walls, floors and ceilings, but nothing see-through",
        Spans = "spans": "the S-buffer's spans, a colour a surface",
        Depth = "depth": "bands of equal depth; nearer is whiter",
    }

    enum FloorsBy for "floors" {
        Rows = "rows": "regroup them into rows",
        Pixels = "pixels": "find the depth of each pixel",
    }

    enum Air for "air" {
        Fog = "fog": "light fades with depth",
        Clear = "clear": "it does not",
    }
}

/// The scene `maze`, painted with `column_of` in the place of [`Trapezoid::column`].
pub fn maze_with(column_of: ColumnOf) -> Scene {
    scene(Some(column_of))
}

pub(super) fn scene(column_of: Option<ColumnOf>) -> Scene {
    let controls = [
        Control::numbers("at", "where you stand on the map", "X,Z").default("9.3,17.4"),
        Control::number("heading", "degrees clockwise from north", -360.0..=360.0).default("10"),
        Control::number("time", "seconds for which the water has run", 0.0..=1e9).default("0"),
        Control::among("what a pixel shows", Shown::ALL),
        Control::among("how floors and ceilings are painted", FloorsBy::ALL),
        Control::among("what distance does to light", Air::ALL),
        Control::switch("map", "show the plan of the maze"),
        Control::pitfalls(&[Pitfall::Affine, Pitfall::NoPrestep].map(Pitfall::option)),
        Control::switch("beside", "draw one column's spans beside the picture"),
        Control::steps("stop after this many columns"),
        Control::ask(),
    ];
    let open = move |opening: &Opening| Maze::open(opening, column_of);
    let scene = Scene::new("maze", "a castle garden to walk; find the way to the sun", open);
    scene.controls(controls).takes_files().opening(span_stage::IMAGE_EXTENSIONS)
}

struct Maze {
    foggy: World,
    clear: World,
    column_of: Option<ColumnOf>,
    sbuffer: SBuffer,
    /// Counting the spans on offer takes a pass of its own, so the count is kept while the view is.
    offered: Option<(View, usize)>,
    report: Report,
}

impl Maze {
    fn open(opening: &Opening, column_of: Option<ColumnOf>) -> anyhow::Result<Box<dyn Demo>> {
        let (at, _) = walker(opening.settings);
        if !walk::fits(at) {
            let message =
                format!("--at {:?},{:?} is not on open ground; --map shows the plan", at.x, at.y);
            return Err(UsageError::new(message).into());
        }
        let mut foggy = build::world();
        if let Some(picture) = own_texture(opening)? {
            dress::hang(&mut foggy, &picture);
        }
        let mut clear = foggy.clone();
        dress::clear_air(&mut clear);
        Ok(Box::new(Self {
            foggy,
            clear,
            column_of,
            sbuffer: SBuffer::default(),
            offered: None,
            report: Report::default(),
        }))
    }
}

/// Where the walker stands, and the direction ahead.
fn walker(settings: &Settings) -> (DVec2, DVec2) {
    let (sin, cos) = libm::sincos(settings.number("heading").to_radians());
    (settings.numbers("at").unwrap_or_default().into(), dvec2(sin, -cos))
}

/// The stages of [`draw_world`], with those swapped or left out that the settings ask for.
fn paint_by_stages(
    frame: &mut Frame,
    world: &World,
    view: &View,
    sbuffer: &mut SBuffer,
    column_of: Option<ColumnOf>,
    settings: &Settings,
) {
    let shown = settings.get();
    let pitfall = settings.chosen();
    let height = frame.height();
    let column_of = column_of.unwrap_or(Trapezoid::column);
    let column = |wall: &Trapezoid, x| pitfalls::column(pitfall, wall, column_of(wall, x), height);
    let projected = ProjectedWorld::new(world, view);
    projected.insert_opaque(sbuffer);
    match shown {
        Shown::Spans => return views::spans(frame, sbuffer),
        Shown::Depth => return views::depth(frame, sbuffer, view),
        Shown::Shaded | Shown::Walls | Shown::Opaque => {}
    }
    for span in sbuffer.spans() {
        if let Some((shape, material)) = projected.wall(span.surface) {
            projected.paint_opaque(frame, span, column(shape, span.line), material);
        }
    }
    match (shown, settings.get()) {
        (Shown::Walls, _) => {}
        (_, FloorsBy::Rows) => projected.paint_flats(frame, sbuffer),
        (_, FloorsBy::Pixels) => views::paint_flats_by_pixel(frame, world, view, sbuffer),
    }
    if shown == Shown::Shaded {
        for part in projected.see_through_parts(sbuffer) {
            let (shape, material) = &projected.see_through[part.surface as usize];
            projected.lay_over(frame, &part, column(shape, part.line), material);
        }
    }
}

impl Maze {
    fn draw_picture(&mut self, settings: &Settings, frame: &mut Frame) -> (View, Counters) {
        let world = match settings.get() {
            Air::Fog => &mut self.foggy,
            Air::Clear => &mut self.clear,
        };
        dress::animate(world, settings.number("time"));
        let (at, forward) = walker(settings);
        // The ends of a very wide near plane would reach into the walls.
        let near = NEAR.min(0.2 * frame.height() as f64 / frame.width() as f64);
        let lens = Lens::new(frame.width(), frame.height(), FIELD_OF_VIEW, near);
        let view =
            View::new(dvec3(at.x, walk::eye_height(at), at.y), settings.number("heading"), lens);

        frame.clear(0);
        match (self.column_of, settings.chosen::<Pitfall>(), settings.get(), settings.get()) {
            (None, None, Shown::Shaded, FloorsBy::Rows) => {
                draw_world(frame, world, &view, &mut self.sbuffer)
            }
            _ => paint_by_stages(frame, world, &view, &mut self.sbuffer, self.column_of, settings),
        }
        if settings.switch("map") {
            views::map(frame, at, forward);
        }

        self.offered.take_if(|(known, _)| *known != view);
        let (_, offered) =
            *self.offered.get_or_insert_with(|| (view, views::spans_offered(world, &view)));
        let (mut wall_columns, mut unpainted) = (0, 0);
        for span in self.sbuffer.spans() {
            match span.surface {
                BACKGROUND => unpainted += span.pixels().len(),
                surface => wall_columns += usize::from(surface as usize >= world.flats.len()),
            }
        }
        let counters = vec![
            ("spans", offered),
            ("wall_columns", wall_columns),
            ("flat_rows", views::flat_rows(world, &view, &self.sbuffer)),
            ("pixels_unpainted", unpainted),
            ("steps", frame.width()),
        ];
        if let Some(step) = settings.step() {
            inspect::veil(&mut Sketch::new(frame, 1.0), step, lens.size());
        }
        (view, counters)
    }
}

impl Demo for Maze {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        let mut half = settings
            .switch("beside")
            .then(|| Frame::new(frame.width().div_ceil(2), frame.height()));
        let (view, counters) = self.draw_picture(settings, half.as_mut().unwrap_or(frame));

        let world = match settings.get() {
            Air::Fog => &self.foggy,
            Air::Clear => &self.clear,
        };
        let inspector = Inspector { world, view: &view, sbuffer: &self.sbuffer };
        self.report = Report::default();
        self.report.answer = settings.asked().map(|pixel| inspector.explain(pixel));
        if let Some(picture) = half {
            let width = picture.width();
            let column = settings.step().map_or(width / 2, |step| step.clamp(1, width) - 1);
            let mut sketch = Sketch::blank(frame);
            sketch.picture(DVec2::ZERO, &picture, 1);
            let [offered, kept] = inspector.draw_slice(&mut sketch, column as i32);
            self.report.note("spans offered", offered);
            self.report.note("spans in the list", kept);
        }
        counters
    }

    fn report(&self) -> Report {
        self.report.clone()
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        let [turn, ahead] = input.arrows.map(|held| held * input.seconds);
        let drag = input.pointer.map_or(DVec2::ZERO, |pointer| pointer.moved.into());
        let drag = drag / settings.size("size").1 as f64;
        let heading = settings.number("heading") + DEGREES_A_SECOND * turn + 90.0 * drag.x;
        settings.set_rounded("heading", &[heading.rem_euclid(360.0)], 2);

        let (at, forward) = walker(settings);
        let stride = UNITS_A_SECOND * ahead - 4.0 * drag.y + 0.25 * input.wheel;
        let at = walk::walk(at, forward * stride);
        let rounded = (at * 1e4).round() / 1e4;
        settings.set_numbers("at", &if walk::fits(rounded) { rounded } else { at }.to_array());
        settings.set_rounded("time", &[settings.number("time") + input.seconds], 3);
    }

    fn is_scene_at(&self, (x, y): (i32, i32), settings: &Settings) -> bool {
        let (width, height) = settings.size("size");
        let width = if settings.switch("beside") { width.div_ceil(2) } else { width };
        let is_drawn = (x as usize) < settings.step().unwrap_or(width).min(width);
        is_drawn && !(settings.switch("map") && views::is_on_map((x, y), (width, height)))
    }

    fn keys(&self, _: &Settings) -> &'static str {
        "Arrows, drag: walk and turn"
    }
}
