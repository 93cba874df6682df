//! The window: shows the frame, with the menu over it, until the reader leaves.

use super::devices::{Devices, Moment};
use super::display::Display;
use super::files;
use super::fit::Fit;
use super::grip::Grip;
use super::inspector;
use super::menu::Menu;
use super::saver::{Exit, Saver};
use crate::control::ASK;
use crate::program::Files;
use crate::{Program, Request, Session};
use anyhow::Result;
use ch00_canvas::Frame;
use std::time::Instant;

/// The largest window to open with; the reader can enlarge it.
const ROOM: (usize, usize) = (1280, 800);
/// After a stall, the world moves on by no more than this many seconds.
const LONGEST_STEP: f64 = 0.1;

pub(super) fn show(program: &Program, request: &Request, mut session: Session) -> Result<()> {
    session.draw();
    let mut shown = Shown {
        // An editor has a panel of its own.
        is_menu_shown: session.work().is_none() || session.actions().is_empty(),
        saver: Saver::new(request, &mut session),
        session,
        menu: Menu::default(),
        grip: Grip::Nothing,
        frame_ms: None,
    };
    shown.run(program, request)
}

struct Shown {
    session: Session,
    menu: Menu,
    is_menu_shown: bool,
    grip: Grip,
    saver: Saver,
    /// Smoothed over the last few frames.
    frame_ms: Option<f64>,
}

impl Shown {
    fn run(&mut self, program: &Program, first: &Request) -> Result<()> {
        let first_scene = self.session.scene();
        let mut request = first.clone();
        let height = Fit::new(self.session.frame(), ROOM).size.1.max(600);
        let mut devices = Devices::new((ROOM.0, height));
        let mut display = Display::open(program.name, devices.size)?;
        let mut last_frame = Instant::now();
        loop {
            let events = display.show(self.draw(devices.size));
            let seconds = last_frame.elapsed().as_secs_f64().min(LONGEST_STEP);
            last_frame = Instant::now();
            for moment in devices.moments(events, seconds) {
                match self.listen(&moment) {
                    Some(Exit::Quit) => return Ok(()),
                    Some(Exit::NextScene { forward }) => {
                        let scenes = [first_scene, self.session.scene()];
                        request = neighbour(program, first, scenes, forward);
                        self.session =
                            super::open(program, &request, &files::Files::default(), &|_| None)?;
                        self.saver = Saver::new(&request, &mut self.session);
                        self.draw(devices.size);
                    }
                    Some(Exit::Restore) => {
                        if let Some(restored) = self.saver.restore(program, &request) {
                            self.session = restored;
                            self.draw(devices.size);
                        }
                    }
                    None => {}
                }
                // A window that has been closed cannot ask about unsaved edits, but a new one can.
                if moment.is_closed {
                    display = Display::open(program.name, devices.size)?;
                }
                self.saver.attend(&mut self.session);
            }
        }
    }

    fn draw(&mut self, size: (usize, usize)) -> Frame {
        self.session.settings_mut().window = Some(size);
        let took = self.session.draw_timed();
        let smoothed = self.frame_ms.get_or_insert(took);
        *smoothed += (took - *smoothed) * 0.1;

        let mut screen = Frame::new(size.0, size.1);
        compose(
            &mut screen,
            &self.session,
            self.is_menu_shown.then_some(&mut self.menu),
            *smoothed,
        );
        self.saver.dialog.iter().for_each(|dialog| dialog.draw(&mut screen));
        screen
    }

    /// Hands input to whoever it is meant for.
    fn listen(&mut self, moment: &Moment) -> Option<Exit> {
        let Self { session, menu, grip, saver, .. } = self;
        if let Some(dialog) = saver.dialog.as_mut().filter(|_| !moment.is_closed) {
            *grip = Grip::Spent;
            let reply = dialog.reply(moment)?;
            return saver.obey(session, reply);
        }
        let key = moment.key.as_deref().unwrap_or_default();
        if moment.is_closed || key == "Escape" {
            return saver.leave(session, Exit::Quit);
        }
        let forward = !key.starts_with("Shift+");
        let key = key.trim_start_matches("Shift+");
        self.is_menu_shown = (self.is_menu_shown ^ (key == "H")) || key == "Tab";
        if key == "Tab" {
            menu.select_next(forward);
        }
        let click = grip.follow(moment, self.is_menu_shown.then_some(menu), session);
        match click.or((self.is_menu_shown && key == "Space").then_some(forward)) {
            Some(forward) if menu.selected > 0 => menu.turn(session.settings_mut(), forward),
            Some(forward) => return saver.leave(session, Exit::NextScene { forward }),
            None => {}
        }
        grip.pass_on(moment, session);
        None
    }
}

/// The scene after `current`, or the one before. It gets the command line's `--size`; the other
/// flags were meant for the scene that they were given with, the `first`.
fn neighbour(
    program: &Program,
    request: &Request,
    [first, current]: [&str; 2],
    forward: bool,
) -> Request {
    let can_open =
        program.scenes.iter().filter(|s| s.files != Files::Needed || !request.files.is_empty());
    let mut scenes: Vec<_> = can_open.collect();
    if !forward {
        scenes.reverse();
    }
    let index = scenes.iter().position(|scene| scene.name == current).unwrap_or(0);
    let scene = scenes[(index + 1) % scenes.len()];
    let mut request = Request { scene: Some(scene.name.into()), ..request.clone() };
    request.flags.retain(|(name, _)| name == "size" || scene.name == first);
    request.files.retain(|_| scene.files != Files::Refused);
    request
}

fn compose(screen: &mut Frame, session: &Session, menu: Option<&mut Menu>, frame_ms: f64) {
    let fit = Fit::new(session.frame(), (screen.width(), screen.height()));
    fit.copy(session.frame(), screen);
    let report = session.report();
    if let Some((pixel, answer)) = session.settings().asked().zip(report.answer) {
        inspector::draw_mark(screen, fit.to_window(pixel));
        inspector::draw_answer(screen, answer.magnified.unwrap_or(pixel), &answer);
    }
    let Some(menu) = menu else { return };
    let mut readings = vec![("frame_ms", format!("{frame_ms:.1}"))];
    readings.extend(session.counters().iter().map(|(name, count)| (*name, count.to_string())));
    inspector::draw_notes(screen, &report.notes);
    let asking = if session.settings().has(ASK) { "   Click: ask a pixel" } else { "" };
    let keys = format!("{}{asking}", session.keys());
    menu.draw(screen, session.scene(), session.settings(), &readings, &keys);
    session.progress().into_iter().for_each(|progress| inspector::draw_bar(screen, progress));
}
