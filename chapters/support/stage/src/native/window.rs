//! The window: reads the keys and the mouse, and shows the frame scaled by a whole number.

use super::flags::Request;
use super::menu::Menu;
use super::running::Running;
use crate::{Input, Pointer, Program};
use anyhow::anyhow;
use ch00_canvas::Frame;
use minifb::{Key, KeyRepeat, MouseButton, MouseMode, Window, WindowOptions};
use std::time::Instant;

/// The largest window to open with; the reader can enlarge it.
const ROOM: (usize, usize) = (1280, 800);
/// After a stall, the world moves on by no more than this many seconds.
const LONGEST_STEP: f64 = 0.1;

pub(super) fn show(
    program: &Program,
    request: &Request,
    mut running: Running,
) -> anyhow::Result<()> {
    running.draw();
    let (width, height) = Fit::new(&running.frame, ROOM).size;
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut window = Window::new(program.name, width.max(720), height.max(360), options)
        .map_err(|_| anyhow!("there is no display to open a window on; --png OUT needs none"))?;
    window.set_target_fps(60);

    let (mut menu, mut menu_shown, mut mouse) = (Menu::default(), true, Mouse::default());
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
        let fit = Fit::new(&running.frame, room);
        let (click, pointer) = mouse.read(&window, menu_shown.then_some(&mut menu), &fit);
        match click.or(pressed(Key::Space).then_some(forward)) {
            Some(forward) if menu.selected > 0 => menu.turn(&mut running.settings, forward),
            Some(forward) => running = running.neighbour(program, request, forward)?,
            None => {}
        }

        let seconds = last_frame.elapsed().as_secs_f64().min(LONGEST_STEP);
        last_frame = Instant::now();
        // Platforms disagree on the size of a notch, but not on its sign.
        let wheel = window.get_scroll_wheel().map_or(0.0, |(_, y)| f64::from(y).clamp(-1.0, 1.0));
        let input = Input { seconds, arrows: arrows(&window), wheel, pointer };
        running.demo.update(&input, &mut running.settings);

        let start = Instant::now();
        let counters = running.draw();
        let took = start.elapsed().as_secs_f64() * 1e3;
        let smoothed: &mut f64 = frame_ms.get_or_insert(took);
        *smoothed += (took - *smoothed) * 0.1;

        Fit::new(&running.frame, room).copy(&running.frame, &mut screen);
        if menu_shown {
            let mut readings = vec![("frame_ms", format!("{smoothed:.1}"))];
            readings.extend(counters.iter().map(|(name, count)| (*name, count.to_string())));
            let (scene, settings) = (program.scenes[running.scene].name, &running.settings);
            menu.draw(&mut screen, scene, settings, &readings, running.demo.keys(settings));
        }
        window.update_with_buffer(screen.pixels(), room.0, room.1)?;
    }
    Ok(())
}

fn arrows(window: &Window) -> [f64; 2] {
    let held = |keys: [Key; 2]| f64::from(keys.into_iter().any(|key| window.is_key_down(key)));
    [
        held([Key::Right, Key::D]) - held([Key::Left, Key::A]),
        held([Key::Up, Key::W]) - held([Key::Down, Key::S]),
    ]
}

#[derive(Default)]
struct Mouse {
    was_down: bool,
    dragging_at: Option<[f64; 2]>,
}

impl Mouse {
    /// A press on the menu selects its row and gives the direction to turn it; a press elsewhere
    /// starts a drag, which stays one even if it crosses the menu.
    fn read(
        &mut self,
        window: &Window,
        menu: Option<&mut Menu>,
        fit: &Fit,
    ) -> (Option<bool>, Option<Pointer>) {
        let [left, right] =
            [MouseButton::Left, MouseButton::Right].map(|b| window.get_mouse_down(b));
        let went_down = (left || right) && !self.was_down;
        self.was_down = left || right;
        let before = self.dragging_at.take();
        let Some((x, y)) = window.get_mouse_pos(MouseMode::Pass) else { return (None, None) };
        if went_down
            && let Some(menu) = menu
            && let Some(row) = menu.row_at(x, y)
        {
            menu.selected = row;
            return (Some(left), None);
        }
        self.dragging_at = (left && (went_down || before.is_some())).then(|| fit.to_frame(x, y));
        (None, self.dragging_at.map(|at| Pointer::new(at, before)))
    }
}

/// Where a frame lies in the window: centred, and enlarged or shrunk by a whole number.
struct Fit {
    enlarge: usize,
    shrink: usize,
    size: (usize, usize),
    corner: (usize, usize),
}

impl Fit {
    fn new(frame: &Frame, room: (usize, usize)) -> Self {
        let (width, height) = (frame.width().max(1), frame.height().max(1));
        let enlarge = (room.0 / width).min(room.1 / height).max(1);
        let shrink = width.div_ceil(room.0).max(height.div_ceil(room.1));
        let size = (frame.width() * enlarge / shrink, frame.height() * enlarge / shrink);
        Self { enlarge, shrink, size, corner: ((room.0 - size.0) / 2, (room.1 - size.1) / 2) }
    }

    fn to_frame(&self, x: f32, y: f32) -> [f64; 2] {
        let scale = self.shrink as f64 / self.enlarge as f64;
        [(x, self.corner.0), (y, self.corner.1)].map(|(at, from)| (at as f64 - from as f64) * scale)
    }

    fn copy(&self, frame: &Frame, screen: &mut Frame) {
        screen.clear(0);
        for y in 0..self.size.1 {
            let source = frame.row(y * self.shrink / self.enlarge).iter().step_by(self.shrink);
            let target = &mut screen.row_mut(self.corner.1 + y)[self.corner.0..][..self.size.0];
            for (block, &color) in target.chunks_mut(self.enlarge).zip(source) {
                block.fill(color);
            }
        }
    }
}
