//! The window: reads the keys and the mouse, and shows the frame scaled by a whole number.

use super::fit::Fit;
use super::inspector;
use super::menu::Menu;
use crate::control::ASK;
use crate::program::Files;
use crate::{Input, Program, Request, Session};
use anyhow::anyhow;
use ch00_canvas::Frame;
use minifb::{Key, KeyRepeat, MouseButton, MouseMode, Window, WindowOptions};
use std::time::Instant;

/// The largest window to open with; the reader can enlarge it.
const ROOM: (usize, usize) = (1280, 800);
/// After a stall, the world moves on by no more than this many seconds.
const LONGEST_STEP: f64 = 0.1;
/// How far a click may wander, in the window's pixels.
const CLICK_SLACK: f64 = 4.0;

pub(super) fn show(
    program: &Program,
    request: &Request,
    mut session: Session,
) -> anyhow::Result<()> {
    session.draw();
    let (first_scene, height) = (session.scene(), Fit::new(session.frame(), ROOM).size.1);
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut window = Window::new(program.name, ROOM.0, height.max(600), options)
        .map_err(|_| anyhow!("there is no display to open a window on; --png OUT needs none"))?;
    window.set_target_fps(60);

    let (mut menu, mut menu_shown, mut grip) = (Menu::default(), true, Grip::Nothing);
    let mut screen = Frame::new(0, 0);
    let (mut last_frame, mut frame_ms) = (Instant::now(), None);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let (width, height) = window.get_size();
        if (screen.width(), screen.height()) != (width.max(1), height.max(1)) {
            screen = Frame::new(width.max(1), height.max(1));
        }
        let room = (screen.width(), screen.height());

        let pressed = |key| window.is_key_pressed(key, KeyRepeat::No);
        let forward = !window.is_key_down(Key::LeftShift) && !window.is_key_down(Key::RightShift);
        menu_shown = (menu_shown ^ pressed(Key::H)) || pressed(Key::Tab);
        if pressed(Key::Tab) {
            menu.select_next(forward);
        }
        let click = grip.follow(&window, menu_shown.then_some(&mut menu), &mut session);
        match click.or(pressed(Key::Space).then_some(forward)) {
            Some(forward) if menu.selected > 0 => menu.turn(session.settings_mut(), forward),
            Some(forward) => {
                let request = neighbour(program, request, [first_scene, session.scene()], forward);
                session = super::open(program, &request)?;
            }
            None => {}
        }

        let seconds = last_frame.elapsed().as_secs_f64().min(LONGEST_STEP);
        last_frame = Instant::now();
        pass_on(&window, grip, seconds, &mut session);

        let start = Instant::now();
        session.draw();
        let took = start.elapsed().as_secs_f64() * 1e3;
        let smoothed: &mut f64 = frame_ms.get_or_insert(took);
        *smoothed += (took - *smoothed) * 0.1;

        compose(&mut screen, &session, menu_shown.then_some(&mut menu), *smoothed);
        window.update_with_buffer(screen.pixels(), room.0, room.1)?;
    }
    Ok(())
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

/// Gives the session the input that is not meant for the menu.
fn pass_on(window: &Window, grip: Grip, seconds: f64, session: &mut Session) {
    let held = |keys: [Key; 2]| f64::from(keys.into_iter().any(|key| window.is_key_down(key)));
    let arrows = [
        held([Key::Right, Key::D]) - held([Key::Left, Key::A]),
        held([Key::Up, Key::W]) - held([Key::Down, Key::S]),
    ];
    // Platforms disagree on the size of a notch, but not on its sign.
    let wheel = window.get_scroll_wheel().map_or(0.0, |(_, y)| f64::from(y).clamp(-1.0, 1.0));
    let (width, height) = window.get_size();
    let fit = Fit::new(session.frame(), (width.max(1), height.max(1)));
    let mouse = window.get_mouse_pos(MouseMode::Pass);
    let on_picture = mouse.filter(|_| grip == Grip::Picture).map(|(x, y)| fit.to_frame(x, y));
    let input = Input { seconds, arrows, wheel, pointer: None };
    session.update(input, on_picture, CLICK_SLACK * fit.scale());

    let Some((step, all)) = session.progress() else { return };
    let pressed = |key| window.is_key_pressed(key, KeyRepeat::Yes);
    match mouse {
        Some((x, _)) if grip == Grip::Bar => session.go_to_step(inspector::step_at(x, width, all)),
        _ if pressed(Key::PageUp) => session.go_to_step(step.saturating_sub(1)),
        _ if pressed(Key::PageDown) => session.go_to_step(step + 1),
        _ => {}
    }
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

/// What a mouse button went down on. A drag stays with that, wherever it then goes.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Nothing,
    Picture,
    Bar,
    Spent,
}

impl Grip {
    /// A press on the menu selects its row, and gives the direction in which to turn it.
    fn follow(
        &mut self,
        window: &Window,
        menu: Option<&mut Menu>,
        session: &mut Session,
    ) -> Option<bool> {
        let [left, right] =
            [MouseButton::Left, MouseButton::Right].map(|b| window.get_mouse_down(b));
        if !left && !right {
            *self = Self::Nothing;
        }
        let went_down = (left || right) && *self == Self::Nothing;
        let (x, y) = window.get_mouse_pos(MouseMode::Pass).filter(|_| went_down)?;
        *self = if left { Self::Picture } else { Self::Spent };
        if let Some(menu) = menu {
            if let Some(row) = menu.row_at(x, y) {
                (*self, menu.selected) = (Self::Spent, row);
                return Some(left);
            }
            if session.progress().is_some()
                && inspector::bar_lines(window.get_size().1).contains(&(y as i32))
            {
                *self = Self::Bar;
            }
        }
        if right {
            session.settings_mut().unset(ASK);
        }
        None
    }
}
