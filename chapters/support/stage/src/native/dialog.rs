//! A question in the middle of the window, with a button for each reply.

use super::look::{LINE_HEIGHT, PLAIN, SELECTED, darken, fill};
use crate::{GLYPH_SIZE, draw_text};
use ch00_canvas::Frame;
use minifb::{Key, KeyRepeat, MouseButton, MouseMode, Window};
use std::ops::Range;

const WIDTH: i32 = 480;
const PADDING: i32 = 16;
const BUTTON: (i32, i32) = (128, 28);

pub(super) struct Dialog<Reply> {
    lines: Vec<String>,
    /// Esc gives the last.
    replies: Vec<(Reply, &'static str)>,
    selected: usize,
    /// The press that brought the dialog up is no reply to it.
    was_down: bool,
}

impl<Reply: Copy> Dialog<Reply> {
    pub(super) fn new(words: String, replies: &[(Reply, &'static str)]) -> Self {
        let lines = textwrap::wrap(&words, ((WIDTH - 2 * PADDING) / GLYPH_SIZE.0) as usize);
        let lines = lines.into_iter().map(Into::into).collect();
        Self { lines, replies: replies.to_vec(), selected: 0, was_down: true }
    }

    pub(super) fn reply(&mut self, window: &Window) -> Option<Reply> {
        let (pressed, count) =
            (|key| window.is_key_pressed(key, KeyRepeat::No), self.replies.len());
        let forward = usize::from(pressed(Key::Tab) || pressed(Key::Right));
        self.selected = (self.selected + count + forward - usize::from(pressed(Key::Left))) % count;
        let is_down = window.get_mouse_down(MouseButton::Left);
        let went_down = !std::mem::replace(&mut self.was_down, is_down) && is_down;
        let clicked =
            window.get_mouse_pos(MouseMode::Pass).filter(|_| went_down).and_then(|(x, y)| {
                (0..count).find(|&index| {
                    let (columns, lines) = self.button(index, window.get_size());
                    columns.contains(&(x as i32)) && lines.contains(&(y as i32))
                })
            });
        let typed = (pressed(Key::Enter) || pressed(Key::Space)).then_some(self.selected);
        let index = clicked.or(typed).or(pressed(Key::Escape).then_some(count - 1))?;
        Some(self.replies[index].0)
    }

    /// The buttons lie just below the middle of the window, and the words above it.
    fn button(&self, index: usize, (width, height): (usize, usize)) -> (Range<i32>, Range<i32>) {
        let left = (width as i32 - WIDTH) / 2 + PADDING + index as i32 * (BUTTON.0 + PADDING);
        (left..left + BUTTON.0, height as i32 / 2..height as i32 / 2 + BUTTON.1)
    }

    pub(super) fn draw(&self, screen: &mut Frame) {
        let size = (screen.width(), screen.height());
        let (Range { start: left, .. }, buttons) = self.button(0, size);
        let top = buttons.start - PADDING - self.lines.len() as i32 * LINE_HEIGHT;
        darken(screen, 0..i32::MAX, 0..i32::MAX);
        fill(
            screen,
            left - PADDING..left - PADDING + WIDTH,
            top - PADDING..buttons.end + PADDING,
            0x222b44,
        );
        for (y, line) in (top..).step_by(LINE_HEIGHT as usize).zip(&self.lines) {
            draw_text(screen, left, y, PLAIN, line);
        }
        for (index, (_, label)) in self.replies.iter().enumerate() {
            let (columns, lines) = self.button(index, size);
            let (paper, ink) =
                if index == self.selected { (SELECTED, 0) } else { (0x3c486c, PLAIN) };
            let x = columns.start + (BUTTON.0 - label.len() as i32 * GLYPH_SIZE.0) / 2;
            fill(screen, columns, lines.clone(), paper);
            draw_text(screen, x, lines.start + (BUTTON.1 - GLYPH_SIZE.1) / 2, ink, label);
        }
    }
}
