//! A WAD that is open, and the one of its maps that is being walked.

use super::pitfalls::{self, Pitfall};
use super::views::{self, View};
use super::{chart, history, inspect, steering};
use crate::see_through::Sheet;
use crate::sight::Sight;
use crate::{Survey, World, draw_world, see_through};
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
    spoiled: Option<(Pitfall, World)>,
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
        history::moved(opening.settings, &world)?;
        history::spent(opening.settings, &world)?;
        Ok(Box::new(Self {
            wad,
            map,
            world,
            spoiled: None,
            survey: Survey::default(),
            news: Vec::new(),
            report: Report::default(),
        }))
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
                    for name in ["map", "at", "angle", "above", "moved", "spent"] {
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
        let pitfall = settings.chosen();
        self.spoiled.take_if(|(known, _)| Some(*known) != pitfall);
        let world = match pitfall {
            None => &mut self.world,
            Some(pitfall) => {
                let spoil = || (pitfall, pitfalls::spoil(&self.world, pitfall));
                &mut self.spoiled.get_or_insert_with(spoil).1
            }
        };
        let eye = steering::player(world, settings).eye();
        let survey = &mut self.survey;
        let sight = Sight::new(world, eye, (frame.width(), frame.height()));
        let view = settings.get();
        let nothing = (pitfall == Some(Pitfall::SpritesOnTop)).then(|| {
            let mut nothing = SBuffer::default();
            nothing.reset(frame.height(), frame.width());
            nothing
        });

        let steps = if view == View::Shaded && settings.step().is_none() && nothing.is_none() {
            draw_world(frame, world, eye, survey);
            survey.faces.len()
        } else {
            draw_by_stages(frame, survey, &sight, view, settings.step(), nothing.as_ref())
        };
        self.report.answer = settings.asked().map(|pixel| {
            let hider = nothing.as_ref().unwrap_or(&survey.sbuffer);
            inspect::explain(pixel, survey, &sheets(survey, &sight, view, steps), hider, &sight)
        });

        let draw_chart = |frame: &mut Frame, corner: DVec2| {
            let far = dvec2(WIDTH, frame.height() as f64 / (frame.width() as f64 / WIDTH));
            let reach = settings.number("reach");
            chart::draw(&mut Sketch::blank(frame), [corner, far], reach, survey, &sight);
        };
        if view == View::Map {
            draw_chart(frame, DVec2::ZERO);
        }
        if let Some(whole) = beside {
            draw_chart(whole, DVec2::X * WIDTH / 2.0);
            Sketch::new(whole, 1.0).picture(DVec2::ZERO, frame, 1);
        }
        vec![
            ("lines", world.lines.len()),
            ("nodes", world.tree.nodes().len()),
            ("nodes_entered", survey.effort.entered),
            ("faces", survey.faces.len()),
            ("spans", survey.sbuffer.spans().count()),
            ("sheet_columns", survey.see_through.len()),
            ("pixels_unpainted", survey.pixels_unpainted()),
            ("steps", steps),
        ]
    }
}

/// The stages of [`draw_world`], stopped after `step` faces, and with sprites asked against `hider`.
/// Returns how many faces there are in all.
fn draw_by_stages(
    frame: &mut Frame,
    survey: &mut Survey,
    sight: &Sight,
    view: View,
    step: Option<usize>,
    hider: Option<&SBuffer>,
) -> usize {
    survey.take(sight);
    let steps = survey.faces.len();
    if let Some(step) = step.filter(|&step| step < steps) {
        survey.reset(sight);
        let mut walk = sight.walk_tree();
        while let Some(node) = walk.next_node(|bounds| survey.may_show(bounds, sight)) {
            for piece in &node.pieces {
                if survey.faces.len() < step {
                    survey.offer(piece, sight);
                }
            }
        }
        survey.effort = walk.effort();
    }
    views::paint(view, frame, survey, sight);
    let sheets = sheets(survey, sight, view, steps);
    survey.see_through =
        see_through::visible_parts(&sheets, hider.unwrap_or(&survey.sbuffer), sight);
    see_through::paint(frame, &sheets, &survey.see_through, sight);
    steps
}

/// Gratings and sprites are only in the finished picture.
fn sheets(survey: &Survey, sight: &Sight, view: View, steps: usize) -> Vec<Sheet> {
    let is_finished = view == View::Shaded && survey.faces.len() == steps;
    if is_finished { see_through::sheets(&survey.faces, sight) } else { Vec::new() }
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
        let mut player = steering::player(&mut self.world, settings);
        steering::steer(&mut player, &mut self.world, input, settings);
        steering::keep(&player, &self.world, settings);
    }

    fn is_moving(&self, settings: &Settings) -> bool {
        steering::is_moving(settings, &self.world)
    }

    fn actions(&self, _: &Settings) -> &'static [Action] {
        ACTIONS
    }

    fn act(&mut self, action: &str, settings: &mut Settings) {
        if action == "use" {
            let mut player = steering::player(&mut self.world, settings);
            player.reach_out(&self.world);
            steering::keep(&player, &self.world, settings);
        } else {
            self.turn_to_map(action == "next-map", settings);
        }
    }

    fn is_scene_at(&self, (x, _): (i32, i32), settings: &Settings) -> bool {
        let is_beside =
            settings.switch("beside") && x as usize >= settings.size("size").0.div_ceil(2);
        !is_beside && !matches!(settings.get(), View::Map | View::Colors)
    }

    fn keys(&self, _: &Settings) -> &'static str {
        "Arrows, drag: walk and turn   E: use   N: next map"
    }

    fn report(&self) -> Report {
        self.report.clone()
    }
}
