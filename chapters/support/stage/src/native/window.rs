//! The window: shows the frame scaled by a whole number, until the reader leaves.

use super::devices::{Grip, is_shifted};
use super::fit::Fit;
use super::inspector;
use super::menu::Menu;
use super::saver::{Exit, Saver};
use crate::control::ASK;
use crate::program::Files;
use crate::{Program, Request, Session};
use anyhow::{Result, anyhow};
use ch00_canvas::Frame;
use minifb::{Key, KeyRepeat, Window, WindowOptions};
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
        session,
        menu: Menu::default(),
        grip: Grip::Nothing,
        saver: Saver::default(),
    };
    let outcome = shown.run(program, request);
    if !matches!(outcome, Ok(Some(Exit::Quit))) {
        shown.saver.rescue(&mut shown.session);
    }
    outcome.map(drop)
}

struct Shown {
    session: Session,
    menu: Menu,
    is_menu_shown: bool,
    grip: Grip,
    saver: Saver,
}

fn open_window(title: &str, (width, height): (usize, usize)) -> Result<Window> {
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut window = Window::new(title, width, height, options)
        .map_err(|_| anyhow!("there is no display to open a window on; --png OUT needs none"))?;
    window.set_target_fps(60);
    Ok(window)
}

impl Shown {
    /// Returns how the reader left, or `None` if the process was told to stop.
    fn run(&mut self, program: &Program, request: &Request) -> Result<Option<Exit>> {
        let (first_scene, fit) = (self.session.scene(), Fit::new(self.session.frame(), ROOM));
        let mut window = open_window(program.name, (ROOM.0, fit.size.1.max(600)))?;
        let mut screen = Frame::new(0, 0);
        let (mut last_frame, mut frame_ms) = (Instant::now(), None);
        while !self.saver.attend(&mut self.session) {
            let seconds = last_frame.elapsed().as_secs_f64().min(LONGEST_STEP);
            last_frame = Instant::now();
            match self.listen(&window, seconds) {
                Some(Exit::Quit) => return Ok(Some(Exit::Quit)),
                Some(Exit::NextScene { forward }) => {
                    let scenes = [first_scene, self.session.scene()];
                    self.session =
                        super::open(program, &neighbour(program, request, scenes, forward))?;
                    self.saver = Saver::default();
                }
                None => {}
            }
            let room = (window.get_size().0.max(1), window.get_size().1.max(1));
            // A window that has been closed cannot ask about unsaved edits, but a new one can.
            if !window.is_open() {
                window = open_window(program.name, room)?;
            }
            if (screen.width(), screen.height()) != room {
                screen = Frame::new(room.0, room.1);
            }

            let start = Instant::now();
            self.session.draw();
            let took = start.elapsed().as_secs_f64() * 1e3;
            let smoothed: &mut f64 = frame_ms.get_or_insert(took);
            *smoothed += (took - *smoothed) * 0.1;

            let menu = self.is_menu_shown.then_some(&mut self.menu);
            compose(&mut screen, &self.session, menu, *smoothed);
            self.saver.dialog.iter().for_each(|dialog| dialog.draw(&mut screen));
            window.update_with_buffer(screen.pixels(), room.0, room.1)?;
        }
        Ok(None)
    }

    /// Hands a frame's input to whoever it is meant for.
    fn listen(&mut self, window: &Window, seconds: f64) -> Option<Exit> {
        let Self { session, menu, grip, saver, .. } = self;
        let pressed = |key| window.is_key_pressed(key, KeyRepeat::No);
        if let Some(dialog) = saver.dialog.as_mut().filter(|_| window.is_open()) {
            *grip = Grip::Spent;
            let reply = dialog.reply(window)?;
            return saver.obey(session, reply);
        }
        if !window.is_open() || pressed(Key::Escape) {
            return saver.leave(session, Exit::Quit);
        }
        let forward = !is_shifted(window);
        self.is_menu_shown = (self.is_menu_shown ^ pressed(Key::H)) || pressed(Key::Tab);
        if pressed(Key::Tab) {
            menu.select_next(forward);
        }
        let click = grip.follow(window, self.is_menu_shown.then_some(menu), session);
        match click.or((self.is_menu_shown && pressed(Key::Space)).then_some(forward)) {
            Some(forward) if menu.selected > 0 => menu.turn(session.settings_mut(), forward),
            Some(forward) => return saver.leave(session, Exit::NextScene { forward }),
            None => {}
        }
        grip.pass_on(window, seconds, session);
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
