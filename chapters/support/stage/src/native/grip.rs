//! The keys and the mouse, on their way to the menu, the bar or the demo.

use super::devices::Moment;
use super::fit::Fit;
use super::inspector;
use super::menu::Menu;
use crate::control::ASK;
use crate::{Input, Session};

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

impl Grip {
    /// A press on the menu selects its row, and gives the direction in which to turn it.
    pub(super) fn follow(
        &mut self,
        &Moment { mouse, size, .. }: &Moment,
        menu: Option<&mut Menu>,
        session: &mut Session,
    ) -> Option<bool> {
        let [left, _, right] = mouse.buttons;
        if !mouse.buttons.contains(&true) {
            *self = Self::Nothing;
        }
        let went_down = mouse.buttons.contains(&true) && *self == Self::Nothing;
        let (x, y) = mouse.at.filter(|_| went_down)?;
        let in_frame = Fit::new(session.frame(), size).to_frame(x, y);
        *self = if left { Self::Picture } else { Self::Slide(in_frame) };
        if let Some(menu) = menu {
            if let Some(row) = menu.row_at(x, y) {
                (*self, menu.selected) = (Self::Spent, row);
                return Some(left);
            }
            if session.progress().is_some() && inspector::bar_lines(size.1).contains(&(y as i32)) {
                *self = Self::Bar;
            }
        }
        if right {
            session.settings_mut().unset(ASK);
        }
        None
    }

    /// Gives the session the input that is not meant for the menu.
    pub(super) fn pass_on(&mut self, moment: &Moment, session: &mut Session) {
        let &Moment { seconds, arrows, wheel, mouse, size, .. } = moment;
        let fit = Fit::new(session.frame(), size);
        let hover = mouse.at.map(|(x, y)| fit.to_frame(x, y));
        let mut input = Input { seconds, arrows, wheel, hover, ..Input::default() };
        if let (Self::Slide(last), Some(now)) = (&mut *self, hover) {
            input.slide = [now[0] - last[0], now[1] - last[1]];
            *last = now;
        }
        session.update(input, hover.filter(|_| *self == Self::Picture), CLICK_SLACK * fit.scale());
        if let Some(key) = &moment.key {
            session.press(key);
        }

        let Some((step, all)) = session.progress() else { return };
        match (mouse.at, moment.key.as_deref()) {
            (Some((x, _)), _) if *self == Self::Bar => {
                session.go_to_step(inspector::step_at(x, size.0, all));
            }
            (_, Some("PageUp")) => session.go_to_step(step.saturating_sub(1)),
            (_, Some("PageDown")) => session.go_to_step(step + 1),
            _ => {}
        }
    }
}
