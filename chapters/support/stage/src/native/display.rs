//! The system's window: pictures go to it, and events come back, in order.
//!
//! minifb tells of keys through a callback, but of the mouse only how it is just now. So a thread
//! of its own looks hundreds of times a second, however long a frame takes to draw.

use anyhow::{Result, anyhow};
use ch00_canvas::Frame;
use minifb::{InputCallback, Key, MouseButton, MouseMode, Scale, Window, WindowOptions};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The lines of the screen that a title bar and a task bar take.
const BARS: usize = 96;
const BETWEEN_LOOKS: Duration = Duration::from_millis(2);
const BETWEEN_FRAMES: Duration = Duration::from_micros(16_667);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Mouse {
    pub(super) at: Option<(f32, f32)>,
    /// Left, middle and right.
    pub(super) buttons: [bool; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    Down(Key),
    Up(Key),
    /// What a key means in the reader's layout. It follows that key's `Down`, if there is one.
    Typed(char),
    Mouse(Mouse),
    Wheel(f64),
    FocusChanged,
    Resized((usize, usize)),
    Closed,
}

struct Keys(Sender<Event>);

impl InputCallback for Keys {
    fn add_char(&mut self, code: u32) {
        let _ = self.0.send(Event::Typed(char::from_u32(code).unwrap_or_default()));
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        let _ = self.0.send(if is_down { Event::Down(key) } else { Event::Up(key) });
    }
}

/// The window itself, and how it was at the last look.
struct Lookout {
    window: Window,
    /// On some systems, the window draws from it again whenever it likes.
    picture: Frame,
    keys: Receiver<Event>,
    events: Sender<Vec<Event>>,
    mouse: Mouse,
    size: (usize, usize),
    is_active: bool,
}

impl Lookout {
    fn open(title: &str, size: (usize, usize), events: Sender<Vec<Event>>) -> Result<Self> {
        // It lasts until the real window is there: a bare X server restarts when it has none.
        let sliver = sliver();
        let fitted = sliver.as_ref().map_or(size, |it| within_screen(size, it.get_size().1));
        let options = WindowOptions { resize: true, ..WindowOptions::default() };
        let mut window = Window::new(title, fitted.0, fitted.1, options).map_err(|_| {
            anyhow!("there is no display to open a window on; --png OUT needs none")
        })?;
        let (sender, keys) = mpsc::channel();
        window.set_input_callback(Box::new(Keys(sender)));
        window.set_target_fps(0);
        let picture = Frame::new(0, 0);
        Ok(Self { window, picture, keys, events, mouse: Mouse::default(), size, is_active: false })
    }

    /// Shows the picture, if there is a new one, and passes on what has happened.
    fn look(&mut self, picture: Option<Frame>) {
        let window = &mut self.window;
        match picture {
            Some(new) => {
                let shown = window.update_with_buffer(new.pixels(), new.width(), new.height());
                shown.expect("a frame has as many pixels as it says");
                self.picture = new;
            }
            None => window.update(),
        }
        let mut events = Vec::from_iter(self.keys.try_iter());
        let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
        let buttons = buttons.map(|button| window.get_mouse_down(button));
        let mouse = Mouse { at: window.get_mouse_pos(MouseMode::Pass), buttons };
        let size = (window.get_size().0.max(1), window.get_size().1.max(1));
        let is_active = window.is_active();
        // Platforms disagree on the size of a notch, but not on its sign.
        let wheel = window.get_scroll_wheel().map(|(_, y)| f64::from(y).clamp(-1.0, 1.0));
        let changes = [
            (size != self.size).then_some(Event::Resized(size)),
            (mouse != self.mouse).then_some(Event::Mouse(mouse)),
            wheel.map(Event::Wheel),
            (is_active != self.is_active).then_some(Event::FocusChanged),
            (!window.is_open()).then_some(Event::Closed),
        ];
        events.extend(changes.into_iter().flatten());
        (self.mouse, self.size, self.is_active) = (mouse, size, is_active);
        if !events.is_empty() {
            let _ = self.events.send(events);
        }
    }

    fn look_until_closed(mut self, pictures: &Receiver<Frame>) {
        while self.window.is_open() {
            match pictures.recv_timeout(BETWEEN_LOOKS) {
                Err(RecvTimeoutError::Disconnected) => return,
                picture => self.look(picture.ok()),
            }
        }
    }
}

enum Watch {
    Thread(SyncSender<Frame>, JoinHandle<()>),
    /// macOS has windows on the main thread only, so there it looks between frames.
    Here(Box<Lookout>),
}

pub(super) struct Display {
    /// It is only `None` while the window is being closed.
    watch: Option<Watch>,
    events: Receiver<Vec<Event>>,
    last_frame: Instant,
}

impl Display {
    pub(super) fn open(title: &'static str, size: (usize, usize)) -> Result<Self> {
        let (sender, events) = mpsc::channel();
        let watch = if cfg!(target_os = "macos") {
            Watch::Here(Box::new(Lookout::open(title, size, sender)?))
        } else {
            let (pictures, arriving) = mpsc::sync_channel(1);
            let (announce, opened) = mpsc::channel();
            let thread = thread::spawn(move || match Lookout::open(title, size, sender) {
                Ok(lookout) => {
                    let _ = announce.send(Ok(()));
                    lookout.look_until_closed(&arriving);
                }
                Err(error) => drop(announce.send(Err(error))),
            });
            opened.recv()??;
            Watch::Thread(pictures, thread)
        };
        Ok(Self { watch: Some(watch), events, last_frame: Instant::now() })
    }

    /// Returns when it is time for the next frame, with all that has happened since the last.
    pub(super) fn show(&mut self, picture: Frame) -> Vec<Event> {
        let next_frame = self.last_frame + BETWEEN_FRAMES;
        match &mut self.watch {
            Some(Watch::Thread(pictures, _)) => {
                // A window that is busy, as while it is moved, skips a picture.
                let _ = pictures.try_send(picture);
                thread::sleep(next_frame.saturating_duration_since(Instant::now()));
            }
            Some(Watch::Here(lookout)) => {
                lookout.look(Some(picture));
                while Instant::now() < next_frame && lookout.window.is_open() {
                    thread::sleep(BETWEEN_LOOKS);
                    lookout.look(None);
                }
            }
            None => {}
        }
        self.last_frame = Instant::now();
        self.events.try_iter().flatten().collect()
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        if let Some(Watch::Thread(pictures, thread)) = self.watch.take() {
            drop(pictures);
            let _ = thread.join();
        }
    }
}

/// minifb does not say how tall the screen is, but it can make a sliver of a window that tall.
fn sliver() -> Option<Window> {
    let options =
        WindowOptions { borderless: true, scale: Scale::FitScreen, ..WindowOptions::default() };
    let mut sliver = Window::new("", 1, 24, options).ok()?;
    sliver.update();
    Some(sliver)
}

/// As much of the wanted size as a wide screen of so many lines has room for.
fn within_screen((width, height): (usize, usize), lines: usize) -> (usize, usize) {
    let room = lines.saturating_sub(BARS).max(360);
    if height <= room { (width, height) } else { (width.min(room * 16 / 9), room) }
}
