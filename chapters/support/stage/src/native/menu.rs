//! The panel over the picture: the scene, its controls, the counters and the keys.

use super::look::{DIM, LINE_HEIGHT, MARGIN, PLAIN, SELECTED, darken};
use crate::control::{Control, Kind, Value};
use crate::{GLYPH_SIZE, Settings, draw_text};
use ch00_canvas::Frame;

/// Row 0 is the scene; each later row is a control.
#[derive(Default)]
pub(super) struct Menu {
    pub(super) selected: usize,
    width: i32,
    rows: usize,
}

impl Menu {
    pub(super) fn select_next(&mut self, forward: bool) {
        self.selected = cycle(self.selected, self.rows.max(1), forward);
    }

    /// The row under a point of the window.
    pub(super) fn row_at(&self, x: f32, y: f32) -> Option<usize> {
        let row = (y as i32 - MARGIN).div_euclid(LINE_HEIGHT);
        usize::try_from(row).ok().filter(|&row| row < self.rows && (x as i32) < self.width)
    }

    /// Moves the selected control to its next value, or to the one before.
    pub(super) fn turn(&self, settings: &mut Settings, forward: bool) {
        let mut listed = settings.entries.iter_mut().filter(|(control, _)| is_listed(control));
        if let Some((control, Some(value))) = listed.nth(self.selected - 1) {
            turn(control, value, forward);
        }
    }

    pub(super) fn draw(
        &mut self,
        window: &mut Frame,
        scene: &str,
        settings: &Settings,
        readings: &[(&str, String)],
        keys: &str,
    ) {
        let listed = settings.entries.iter().filter(|(control, _)| is_listed(control));
        let mut rows = vec![("scene", scene.to_owned())];
        rows.extend(listed.map(|(control, value)| (control.name, shown(value.as_ref()))));
        self.rows = rows.len();
        self.selected = self.selected.min(self.rows - 1);
        rows.extend_from_slice(readings);

        let names = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        let values = rows.iter().map(|(_, value)| value.chars().count()).max().unwrap_or(0).max(10);
        self.width = (names + values + 3) as i32 * GLYPH_SIZE.0 + 2 * MARGIN;
        let top = |row: usize| MARGIN + row as i32 * LINE_HEIGHT + 6 * i32::from(row >= self.rows);
        darken(window, 0..self.width, 0..top(rows.len()) + MARGIN / 2);
        for (row, (name, value)) in rows.iter().enumerate() {
            let (mark, color) = match row {
                _ if row == self.selected => ('>', SELECTED),
                _ if row < self.rows => (' ', PLAIN),
                _ => (' ', DIM),
            };
            draw_text(window, MARGIN, top(row), color, &format!("{mark} {name:names$} {value}"));
        }

        let bottom = window.height() as i32;
        let keys = format!("{keys}   Tab: select   Space: change   H: hide   Esc: quit");
        darken(window, 0..i32::MAX, bottom - LINE_HEIGHT - 4..bottom);
        draw_text(window, MARGIN, bottom - LINE_HEIGHT, PLAIN, keys.trim_start());
    }
}

fn is_listed(control: &Control) -> bool {
    match &control.kind {
        Kind::Switch => true,
        Kind::Choice(options) => options.len() > 1,
        Kind::Number { step, .. } => step.is_some(),
        _ => false,
    }
}

fn shown(value: Option<&Value>) -> String {
    match value {
        Some(Value::Switch(on)) => if *on { "on" } else { "off" }.to_owned(),
        _ => value.and_then(Value::spelled).unwrap_or_default(),
    }
}

fn cycle(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}

fn turn(control: &Control, value: &mut Value, forward: bool) {
    match (&control.kind, value) {
        (_, Value::Switch(on)) => *on = !*on,
        (Kind::Choice(options), Value::Choice(chosen)) => {
            let index = options.iter().position(|(name, _)| name == chosen).unwrap_or(0);
            *chosen = options[cycle(index, options.len(), forward)].0;
        }
        (Kind::Number { range, step: Some(step), .. }, Value::Numbers(numbers)) => {
            // Multiples of the step, wrapping round, so that Space alone reaches all of them.
            let (first, last) = ((range.start() / step).ceil(), (range.end() / step).floor());
            let next = (numbers[0] / step).round() + if forward { 1.0 } else { -1.0 };
            let next = first + (next - first).rem_euclid(last - first + 1.0);
            numbers[0] = (next * step * 1e6).round() / 1e6;
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_wraps_round_and_skips_what_is_not_listed() {
        let mut settings = Settings::new(&[
            Control::size("size", "").default("1x1"),
            Control::choice("view", "", &[("a", ""), ("b", ""), ("c", "")]),
            Control::number("fov", "", 1.0..=35.0).default("20").step(10.0),
        ]);
        Menu { selected: 1, ..Menu::default() }.turn(&mut settings, false);
        assert_eq!(settings.choice("view"), "c");
        let fovs = [true, true, false].map(|forward| {
            Menu { selected: 2, ..Menu::default() }.turn(&mut settings, forward);
            settings.number("fov")
        });
        assert_eq!(fovs, [30.0, 10.0, 30.0]);
    }
}
