//! The window's events, as the moments that a frame has to catch up on.

use super::display::{Event, Mouse};
use super::keyboard::Keyboard;

/// How things stood when something happened.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Moment {
    /// All of a frame's time passes in its last moment.
    pub(super) seconds: f64,
    pub(super) arrows: [f64; 2],
    pub(super) wheel: f64,
    pub(super) mouse: Mouse,
    /// The key that went down just then.
    pub(super) key: Option<String>,
    pub(super) size: (usize, usize),
    pub(super) is_closed: bool,
}

pub(super) struct Devices {
    keyboard: Keyboard,
    mouse: Mouse,
    pub(super) size: (usize, usize),
}

impl Devices {
    pub(super) fn new(size: (usize, usize)) -> Self {
        Self { keyboard: Keyboard::default(), mouse: Mouse::default(), size }
    }

    fn now(&self) -> Moment {
        Moment { mouse: self.mouse, size: self.size, ..Moment::default() }
    }

    /// One for each key and each change of a button, and one for the present.
    pub(super) fn moments(&mut self, events: Vec<Event>, seconds: f64) -> Vec<Moment> {
        let mut moments = Vec::new();
        let mut wheel = 0.0;
        let mut events = events.into_iter().peekable();
        while let Some(event) = events.next() {
            let mut key = None;
            match event {
                Event::Down(place) => {
                    let typed = match events.next_if(|next| matches!(next, Event::Typed(_))) {
                        Some(Event::Typed(letter)) => Some(letter),
                        _ => None,
                    };
                    key = self.keyboard.press(Some(place), typed);
                }
                Event::Typed(letter) => key = self.keyboard.press(None, Some(letter)),
                Event::Up(place) => self.keyboard.release(place),
                Event::FocusChanged => self.keyboard.release_all(),
                Event::Mouse(mouse) if mouse.buttons != self.mouse.buttons => {
                    // A drag first goes to where it ends.
                    moments.push(self.now());
                    self.mouse = mouse;
                    moments.push(self.now());
                }
                Event::Mouse(mouse) => self.mouse = mouse,
                Event::Wheel(turn) => wheel += turn,
                Event::Resized(size) => self.size = size,
                Event::Closed => moments.push(Moment { is_closed: true, ..self.now() }),
            }
            if key.is_some() {
                moments.push(Moment { key, ..self.now() });
            }
        }
        moments.push(Moment { seconds, wheel, ..self.now() });
        let arrows = self.keyboard.take_arrows();
        moments.into_iter().map(|moment| Moment { arrows, ..moment }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Event::{Down, FocusChanged, Typed, Up};
    use minifb::Key;

    fn keys(moments: &[Moment]) -> Vec<&str> {
        moments.iter().filter_map(|moment| moment.key.as_deref()).collect()
    }

    #[test]
    fn what_is_over_within_one_frame_still_counts() {
        let mouse = |is_down| Event::Mouse(Mouse { at: None, buttons: [is_down, false, false] });
        let tap = [Down(Key::K), Typed('k'), Up(Key::K)];
        let rest = [mouse(true), mouse(false), Down(Key::Left), Up(Key::Left)];
        let mut devices = Devices::new((1, 1));
        let moments = devices.moments([&tap[..], &tap, &rest].concat(), 0.1);
        assert_eq!(keys(&moments), ["K", "K", "Left"]);
        assert!(moments.iter().any(|moment| moment.mouse.buttons[0]));
        assert_eq!(moments.last().unwrap().arrows, [-1.0, 0.0]);
        assert_eq!(devices.moments(Vec::new(), 0.1)[0].arrows, [0.0; 2]);
    }

    #[test]
    fn no_key_stays_down_when_the_focus_goes() {
        let mut devices = Devices::new((1, 1));
        devices.moments(vec![Down(Key::LeftCtrl), Down(Key::Up), FocusChanged], 0.1);
        let moments = devices.moments(vec![Down(Key::Z), Typed('z')], 0.1);
        assert_eq!((keys(&moments), moments[0].arrows), (vec!["Z"], [0.0; 2]));
    }
}
