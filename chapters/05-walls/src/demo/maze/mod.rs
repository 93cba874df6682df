//! A castle garden at dusk, with a golden sun to find.

mod build;
mod dress;
mod inspect;
mod plan;
#[cfg(test)]
mod sweep;
mod views;
mod walk;

use super::{own_texture, pitfalls};
use crate::sight::Sight;
use crate::{Column, Trapezoid, View, World};
use ch00_canvas::Frame;
use ch01_projection::Lens;
use ch04_sbuffer::{BACKGROUND, SBuffer};
use glam::{DVec2, dvec2, dvec3};
use inspect::Inspector;
use span_stage::sketch::Sketch;
use span_stage::{Control, Counters, Demo, Input, Opening, Report, Scene, Settings, UsageError};

const FIELD_OF_VIEW: f64 = 60.0;
const NEAR: f64 = 0.02;
const UNITS_A_SECOND: f64 = 2.4;
const DEGREES_A_SECOND: f64 = 120.0;

/// Finds the column of an ordered wall at a pixel.
type ColumnOf = fn(&Trapezoid, i32) -> Column;

/// The scene `maze`, painted with `column_of` in the place of [`Trapezoid::column`].
pub fn maze_with(column_of: ColumnOf) -> Scene {
    let views = [
        ("shaded", "the finished picture"),
        ("walls", "only the opaque walls"),
        ("opaque", "walls, floors and ceilings, but nothing see-through"),
        ("spans", "the S-buffer's spans, a colour a surface"),
        ("depth", "bands of equal depth; nearer is whiter"),
    ];
    let floors = [("rows", "regroup them into rows"), ("pixels", "find the depth of each pixel")];
    let air = [("fog", "light fades with depth"), ("clear", "it does not")];
    let controls = [
        Control::numbers("at", "where you stand on the map", "X,Z").default("9.3,17.4"),
        Control::number("heading", "degrees clockwise from north", -360.0..=360.0).default("10"),
        Control::number("time", "seconds for which the water has run", 0.0..=1e9).default("0"),
        Control::choice("view", "what a pixel shows", &views),
        Control::choice("floors", "how floors and ceilings are painted", &floors),
        Control::choice("air", "what distance does to light", &air),
        Control::switch("map", "show the plan of the maze"),
        Control::pitfalls(&[pitfalls::AFFINE, pitfalls::NO_PRESTEP]),
        Control::switch("beside", "draw one column's spans beside the picture"),
        Control::steps("stop after this many columns"),
        Control::ask(),
    ];
    let open = move |opening: &Opening| Maze::open(opening, column_of);
    let scene = Scene::new("maze", "a castle garden to walk; find the way to the sun", open);
    scene.controls(controls).takes_files()
}

struct Maze {
    foggy: World,
    clear: World,
    column_of: ColumnOf,
    sbuffer: SBuffer,
    report: Report,
}

impl Maze {
    fn open(opening: &Opening, column_of: ColumnOf) -> anyhow::Result<Box<dyn Demo>> {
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
        let (sbuffer, report) = Default::default();
        Ok(Box::new(Self { foggy, clear, column_of, sbuffer, report }))
    }
}

/// Where the walker stands, and the direction ahead.
fn walker(settings: &Settings) -> (DVec2, DVec2) {
    let (sin, cos) = libm::sincos(settings.number("heading").to_radians());
    (settings.numbers("at").unwrap_or_default().into(), dvec2(sin, -cos))
}

/// The stages of [`draw_world`](crate::draw_world), any of which a setting may swap or leave out.
fn paint(
    frame: &mut Frame,
    world: &World,
    view: &View,
    sbuffer: &mut SBuffer,
    column_of: ColumnOf,
    settings: &Settings,
) -> usize {
    let (shown, pitfall, height) =
        (settings.choice("view"), settings.choice("pitfall"), frame.height());
    let column = |wall: &Trapezoid, x| pitfalls::column(pitfall, wall, column_of(wall, x), height);
    let sight = Sight::new(world, view);
    let offered = sight.insert_opaque(sbuffer);
    match shown {
        "spans" => views::spans(frame, sbuffer),
        "depth" => views::depth(frame, sbuffer, view),
        _ => sight.paint_walls(frame, sbuffer, column),
    }
    match (shown, settings.choice("floors")) {
        ("shaded" | "opaque", "rows") => sight.paint_flats(frame, sbuffer),
        ("shaded" | "opaque", _) => views::paint_flats_by_pixel(frame, world, view, sbuffer),
        _ => {}
    }
    if shown == "shaded" {
        sight.paint_see_through(frame, sbuffer, column);
    }
    offered
}

impl Maze {
    fn draw_picture(&mut self, settings: &Settings, frame: &mut Frame) -> (View, Counters) {
        let world = if settings.choice("air") == "fog" { &mut self.foggy } else { &mut self.clear };
        dress::animate(world, settings.number("time"));
        let (at, forward) = walker(settings);
        // The ends of a very wide near plane would reach into the walls.
        let near = NEAR.min(0.2 * frame.height() as f64 / frame.width() as f64);
        let lens = Lens::new(frame.width(), frame.height(), FIELD_OF_VIEW, near);
        let view =
            View::new(dvec3(at.x, walk::eye_height(at), at.y), settings.number("heading"), lens);

        frame.clear(0);
        let offered = paint(frame, world, &view, &mut self.sbuffer, self.column_of, settings);
        if settings.switch("map") {
            views::map(frame, at, forward);
        }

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

        let world = if settings.choice("air") == "fog" { &self.foggy } else { &self.clear };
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

    fn keys(&self, _: &Settings) -> &'static str {
        "Arrows, drag: walk and turn"
    }
}
