//! The window's keys and mouse, on their way to the menu, the bar or the demo.

use super::fit::Fit;
use super::inspector;
use super::menu::Menu;
use crate::control::ASK;
use crate::{Input, Session};
use minifb::{Key, KeyRepeat, MouseButton, MouseMode, Window};

/// How far a click may wander, in the window's pixels.
const CLICK_SLACK: f64 = 4.0;

/// What a mouse button went down on. A drag stays with that, wherever it then goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grip {
    Nothing,
    Picture,
    /// The picture, with another button than the main one, and where that last was.
    Slide([f64; 2]),
    Bar,
    Spent,
}

pub(super) fn is_shifted(window: &Window) -> bool {
    window.is_key_down(Key::LeftShift) || window.is_key_down(Key::RightShift)
}

fn fit(window: &Window, session: &Session) -> Fit {
    let (width, height) = window.get_size();
    Fit::new(session.frame(), (width.max(1), height.max(1)))
}

impl Grip {
    /// A press on the menu selects its row, and gives the direction in which to turn it.
    pub(super) fn follow(
        &mut self,
        window: &Window,
        menu: Option<&mut Menu>,
        session: &mut Session,
    ) -> Option<bool> {
        let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
        let down @ [left, _, right] = buttons.map(|button| window.get_mouse_down(button));
        if !down.contains(&true) {
            *self = Self::Nothing;
        }
        let went_down = down.contains(&true) && *self == Self::Nothing;
        let (x, y) = window.get_mouse_pos(MouseMode::Pass).filter(|_| went_down)?;
        *self = if left { Self::Picture } else { Self::Slide(fit(window, session).to_frame(x, y)) };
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

    /// Gives the session the input that is not meant for the menu.
    pub(super) fn pass_on(&mut self, window: &Window, seconds: f64, session: &mut Session) {
        let controls = [Key::LeftCtrl, Key::RightCtrl, Key::LeftSuper, Key::RightSuper];
        let is_command = controls.into_iter().any(|key| window.is_key_down(key));
        let held = |arrow, letter| {
            f64::from(window.is_key_down(arrow) || (window.is_key_down(letter) && !is_command))
        };
        let arrows = [
            held(Key::Right, Key::D) - held(Key::Left, Key::A),
            held(Key::Up, Key::W) - held(Key::Down, Key::S),
        ];
        // Platforms disagree on the size of a notch, but not on its sign.
        let wheel = window.get_scroll_wheel().map_or(0.0, |(_, y)| f64::from(y).clamp(-1.0, 1.0));
        let (fit, mouse) = (fit(window, session), window.get_mouse_pos(MouseMode::Pass));
        let hover = mouse.map(|(x, y)| fit.to_frame(x, y));
        let mut input = Input { seconds, arrows, wheel, hover, ..Input::default() };
        if let (Self::Slide(last), Some(now)) = (&mut *self, hover) {
            input.slide = [now[0] - last[0], now[1] - last[1]];
            *last = now;
        }
        session.update(input, hover.filter(|_| *self == Self::Picture), CLICK_SLACK * fit.scale());

        for key in window.get_keys_pressed(KeyRepeat::No) {
            let with = [(is_command, "Ctrl+"), (is_shifted(window), "Shift+")];
            let with: String =
                with.iter().filter(|(held, _)| *held).map(|(_, name)| *name).collect();
            session.press(&format!("{with}{}", format!("{key:?}").trim_start_matches("Key")));
        }

        let Some((step, all)) = session.progress() else { return };
        let pressed = |key| window.is_key_pressed(key, KeyRepeat::Yes);
        match mouse {
            Some((x, _)) if *self == Self::Bar => {
                session.go_to_step(inspector::step_at(x, window.get_size().0, all));
            }
            _ if pressed(Key::PageUp) => session.go_to_step(step.saturating_sub(1)),
            _ if pressed(Key::PageDown) => session.go_to_step(step + 1),
            _ => {}
        }
    }
}
