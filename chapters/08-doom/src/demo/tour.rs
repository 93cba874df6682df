//! A WAD that is open, and the one of its maps that is being walked.

use super::visitor::Visitor;
use super::{chart, inspect, pitfalls, views};
use crate::sight::Sight;
use crate::{Survey, World, see_through};
use ch00_canvas::Frame;
use ch04_sbuffer::SBuffer;
use glam::{DVec2, dvec2};
use span_stage::sketch::{Sketch, WIDTH};
use span_stage::{Action, Counters, Demo, Input, Opening, Report, Settings};
use span_wad::Wad;
use std::cell::RefCell;

const ACTIONS: &[Action] =
    &[Action::new("use", "E"), Action::new("next-map", "N"), Action::new("last-map", "Shift+N")];

pub(super) struct Tour {
    wad: Wad,
    map: String,
    world: World,
    /// A copy of the world with a mistake in it.
    spoiled: Option<(&'static str, World)>,
    survey: Survey,
    /// Of a map that was opened on the way.
    news: Vec<String>,
    report: Report,
}

impl Tour {
    pub(super) fn open(
        wad: Wad,
        opening: &Opening,
        map_for: fn(i32, f64) -> usize,
    ) -> anyhow::Result<Box<dyn Demo>> {
        let chosen = opening.settings.texts("map").last().map(String::as_str);
        let map = chosen.or(wad.maps().first().copied()).unwrap_or("E1M1").to_uppercase();
        let mut world = World::new(&wad, &map, opening.warn)?;
        world.lights.map_for = map_for;
        super::visitor::moved(opening.settings, &world)?;
        let (spoiled, survey, news, report) = Default::default();
        Ok(Box::new(Self { wad, map, world, spoiled, survey, news, report }))
    }

    /// One that cannot be opened is passed over.
    fn turn_to_map(&mut self, is_forward: bool, settings: &mut Settings) {
        let mut maps = Vec::from_iter(self.wad.maps().into_iter().map(String::from));
        maps.sort();
        if !is_forward {
            maps.reverse();
        }
        let index = maps.iter().position(|map| *map == self.map).unwrap_or(0);
        let news = RefCell::new(Vec::new());
        for map in maps[index + 1..].iter().chain(&maps[..index]) {
            match World::new(&self.wad, map, &|warning| news.borrow_mut().push(warning)) {
                Err(why) => news.borrow_mut().push(format!("{why:#}")),
                Ok(mut world) => {
                    world.lights.map_for = self.world.lights.map_for;
                    (self.map, self.world, self.spoiled) = (map.clone(), world, None);
                    for name in ["map", "at", "angle", "above", "moved"] {
                        settings.unset(name);
                    }
                    settings.set("map", map).expect("any text will do");
                    break;
                }
            }
        }
        self.news = news.take();
    }

    /// Draws the picture, and returns its counters.
    fn draw_picture(
        &mut self,
        settings: &Settings,
        frame: &mut Frame,
        beside: Option<&mut Frame>,
    ) -> Counters {
        let pitfall = settings.choice("pitfall");
        self.spoiled.take_if(|(name, _)| *name != pitfall);
        let world = match pitfall {
            "none" => &mut self.world,
            _ => {
                &mut self
                    .spoiled
                    .get_or_insert_with(|| (pitfall, pitfalls::spoil(&self.world, pitfall)))
                    .1
            }
        };
        let eye = Visitor::new(world, settings).eye();
        let (survey, size) = (&mut self.survey, (frame.width(), frame.height()));
        let sight = Sight::new(world, eye, size);
        let (mut effort, steps) = (survey.take(&sight, usize::MAX), survey.faces.len());
        if let Some(step) = settings.step().filter(|&step| step < steps) {
            effort = survey.take(&sight, step);
        }

        let view = settings.choice("view");
        let sheets = match view {
            "shaded" if survey.faces.len() == steps => see_through::sheets(&survey.faces, &sight),
            _ => Vec::new(),
        };
        views::paint(view, frame, survey, &sight);
        let mut nothing = SBuffer::default();
        let hider = if pitfall == "sprites-on-top" {
            nothing.reset(size.1, size.0);
            &nothing
        } else {
            &survey.sbuffer
        };
        let sheet_columns = see_through::paint(frame, &sheets, hider, &sight);
        self.report.answer =
            settings.asked().map(|pixel| inspect::explain(pixel, survey, &sheets, hider, &sight));

        let draw_chart = |frame: &mut Frame, corner: DVec2| {
            let far = dvec2(WIDTH, frame.height() as f64 / (frame.width() as f64 / WIDTH));
            let reach = settings.number("reach");
            chart::draw(&mut Sketch::blank(frame), [corner, far], reach, survey, &sight);
        };
        if view == "map" {
            draw_chart(frame, DVec2::ZERO);
        }
        if let Some(whole) = beside {
            draw_chart(whole, DVec2::X * WIDTH / 2.0);
            Sketch::new(whole, 1.0).picture(DVec2::ZERO, frame, 1);
        }
        vec![
            ("lines", world.lines.len()),
            ("nodes", world.tree.nodes().len()),
            ("nodes_entered", effort.entered),
            ("faces", survey.faces.len()),
            ("spans", survey.sbuffer.spans().count()),
            ("sheet_columns", sheet_columns),
            ("pixels_unpainted", survey.pixels_unpainted()),
            ("steps", steps),
        ]
    }
}

impl Demo for Tour {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        self.report = Report::default();
        if self.wad.maps().len() > 1 {
            self.report.note("map", &self.map);
        }
        self.news.iter().take(3).for_each(|news| self.report.note("warning", news));
        if !settings.switch("beside") {
            return self.draw_picture(settings, frame, None);
        }
        let mut half = Frame::new(frame.width().div_ceil(2), frame.height());
        self.draw_picture(settings, &mut half, Some(frame))
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        let mut visitor = Visitor::new(&mut self.world, settings);
        visitor.go(input, settings);
        visitor.keep(settings);
    }

    fn is_moving(&self, settings: &Settings) -> bool {
        super::visitor::is_moving(settings, &self.world)
    }

    fn actions(&self, _: &Settings) -> &'static [Action] {
        ACTIONS
    }

    fn act(&mut self, action: &str, settings: &mut Settings) {
        if action == "use" {
            let mut visitor = Visitor::new(&mut self.world, settings);
            visitor.reach_out();
            visitor.keep(settings);
        } else {
            self.turn_to_map(action == "next-map", settings);
        }
    }

    fn keys(&self, _: &Settings) -> &'static str {
        "Arrows, drag: walk and turn   E: use   N: next map"
    }

    fn report(&self) -> Report {
        self.report.clone()
    }
}
