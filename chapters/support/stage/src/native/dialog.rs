//! A question in the middle of the window, with a button for each reply.

use super::devices::Moment;
use super::look::{LINE_HEIGHT, PLAIN, SELECTED, darken, fill};
use crate::{GLYPH_SIZE, draw_text, wrap};
use ch00_canvas::Frame;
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
        let lines = wrap(&words, ((WIDTH - 2 * PADDING) / GLYPH_SIZE.0) as usize);
        Self { lines, replies: replies.to_vec(), selected: 0, was_down: true }
    }

    pub(super) fn reply(&mut self, moment: &Moment) -> Option<Reply> {
        let count = self.replies.len();
        let [is_down, ..] = moment.mouse.buttons;
        let went_down = !std::mem::replace(&mut self.was_down, is_down) && is_down;
        let clicked = moment.mouse.at.filter(|_| went_down).and_then(|(x, y)| {
            (0..count).find(|&index| {
                let (columns, lines) = self.button(index, moment.size);
                columns.contains(&(x as i32)) && lines.contains(&(y as i32))
            })
        });
        let mut typed = None;
        match moment.key.as_deref() {
            Some("Tab" | "Right") => self.selected = (self.selected + 1) % count,
            Some("Shift+Tab" | "Left") => self.selected = (self.selected + count - 1) % count,
            Some("Enter" | "Space") => typed = Some(self.selected),
            Some("Escape") => typed = Some(count - 1),
            _ => {}
        }
        let index = clicked.or(typed)?;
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
