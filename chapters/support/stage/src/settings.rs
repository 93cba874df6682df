//! The current values of a scene's controls.

use crate::UsageError;
use crate::control::{ASK, Control, Kind, STEP, Value, Widget};
use std::collections::BTreeSet;

/// What every control of the open scene is set to.
///
/// Asking for a control that the scene did not declare, or as the wrong kind, is a bug and panics.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) entries: Vec<(Control, Option<Value>)>,
    given: BTreeSet<usize>,
    pub(crate) window: Option<(usize, usize)>,
}

impl Settings {
    pub(crate) fn new(controls: &[Control]) -> Self {
        let entry = |control: &Control| (control.clone(), control.default.clone());
        Self { entries: controls.iter().map(entry).collect(), given: BTreeSet::new(), window: None }
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|(control, _)| control.name == name)
    }

    fn declared(&self, name: &str) -> usize {
        self.position(name).unwrap_or_else(|| panic!("the scene declares no control `{name}`"))
    }

    fn value(&self, name: &str) -> Option<&Value> {
        self.entries[self.declared(name)].1.as_ref()
    }

    /// Whether the scene has this control.
    pub fn has(&self, name: &str) -> bool {
        self.position(name).is_some()
    }

    /// The names of the scene's controls.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.entries.iter().map(|(control, _)| control.name)
    }

    /// The text that [`set`](Self::set) would take to give a control its present value. A control
    /// that is unset or repeatable has none.
    pub fn spelled(&self, name: &str) -> Option<String> {
        match self.entries[self.position(name)?].1.as_ref()? {
            Value::Switch(on) => Some(on.to_string()),
            value => value.spelled(),
        }
    }

    /// Whether a flag has set a control, even if only to its default.
    pub fn is_given(&self, name: &str) -> bool {
        self.given.contains(&self.declared(name))
    }

    /// The size of the window that shows the frame, if one does.
    pub fn window(&self) -> Option<(usize, usize)> {
        self.window
    }

    /// After how many steps to stop, if not at the end.
    pub fn step(&self) -> Option<usize> {
        self.has(STEP).then(|| self.numbers(STEP))?.map(|[step]| step as usize)
    }

    /// The pixel to explain, if any. It may lie outside the frame.
    pub fn asked(&self) -> Option<(i32, i32)> {
        let pixel = |at: f64| at.floor().clamp(-1.0, 1e6) as i32;
        self.has(ASK).then(|| self.numbers(ASK))?.map(|[x, y]| (pixel(x), pixel(y)))
    }

    /// Whether a switch is on.
    pub fn switch(&self, name: &str) -> bool {
        match self.value(name) {
            Some(Value::Switch(on)) => *on,
            _ => panic!("`{name}` is not a switch"),
        }
    }

    /// The name of the chosen option.
    pub fn choice(&self, name: &str) -> &'static str {
        match self.value(name) {
            Some(Value::Choice(option)) => option,
            _ => panic!("`{name}` is not a choice"),
        }
    }

    /// A number that has a default.
    pub fn number(&self, name: &str) -> f64 {
        let [number] = self.numbers(name).unwrap_or_else(|| panic!("`{name}` has no default"));
        number
    }

    /// One number or several, or `None` if they were left out and have no default.
    pub fn numbers<const N: usize>(&self, name: &str) -> Option<[f64; N]> {
        self.value(name).map(|value| match value {
            Value::Numbers(numbers) if numbers.len() == N => std::array::from_fn(|i| numbers[i]),
            _ => panic!("`{name}` is not {N} numbers"),
        })
    }

    /// A width and a height that have a default.
    pub fn size(&self, name: &str) -> (usize, usize) {
        match self.value(name) {
            Some(&Value::Size(width, height)) => (width, height),
            _ => panic!("`{name}` is not a size with a default"),
        }
    }

    /// Every value given to a repeatable flag, in order.
    pub fn texts(&self, name: &str) -> &[String] {
        match self.value(name) {
            Some(Value::Texts(texts)) => texts,
            _ => panic!("`{name}` is not text"),
        }
    }

    /// Records numbers that input has changed, such as the position of the eye.
    pub fn set_numbers(&mut self, name: &str, numbers: &[f64]) {
        let index = self.declared(name);
        self.entries[index].1 = Some(Value::Numbers(numbers.to_vec()));
    }

    /// The same, to so many decimal places: a command that a reader copies should be short.
    pub fn set_rounded(&mut self, name: &str, numbers: &[f64], places: usize) {
        let round = |number: &f64| format!("{number:.places$}").parse().unwrap_or(*number) + 0.0;
        self.set_numbers(name, &numbers.iter().map(round).collect::<Vec<_>>());
    }

    /// Gives a control its default back, if the scene has it.
    pub fn unset(&mut self, name: &str) {
        for (control, value) in self.entries.iter_mut().filter(|(control, _)| control.name == name)
        {
            value.clone_from(&control.default);
        }
    }

    /// A control's help and its present value, if it is of a kind that a widget can show.
    pub fn widget(&self, name: &str) -> Option<(&'static str, Widget)> {
        let (control, value) = &self.entries[self.position(name)?];
        let widget = match (&control.kind, value.as_ref()?) {
            (_, Value::Switch(on)) => Widget::Switch(*on),
            (Kind::Choice(options), Value::Choice(chosen)) => {
                Widget::Choice(chosen, options.clone())
            }
            (Kind::Number { range, .. }, Value::Numbers(all)) => {
                Widget::Slider(all[0], range.clone())
            }
            _ => return None,
        };
        Some((control.help, widget))
    }

    /// The flags that make these settings of the defaults. A switch has no text.
    pub(crate) fn changed(&self) -> Vec<(&'static str, Option<String>)> {
        let changed = self.entries.iter().filter(|(control, value)| *value != control.default);
        let flags = changed.flat_map(|(control, value)| match value {
            Some(Value::Texts(texts)) => {
                texts.iter().map(|t| (control.name, Some(t.clone()))).collect()
            }
            _ => vec![(control.name, value.as_ref().and_then(Value::spelled))],
        });
        flags.collect()
    }

    pub(crate) fn is_text(&self, name: &str) -> bool {
        matches!(self.value(name), Some(Value::Texts(_)))
    }

    /// Does what `--name text` does on the command line.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), UsageError> {
        let index = self.position(name).ok_or(UsageError::new(format!("there is no --{name}")))?;
        let (control, value) = &mut self.entries[index];
        let refuse = |why| UsageError::new(format!("invalid value '{text}' for --{name}: {why}"));
        match (control.parse(text).map_err(refuse)?, value) {
            (Value::Texts(more), Some(Value::Texts(texts))) => texts.extend(more),
            (new, value) => *value = Some(new),
        }
        self.given.insert(index);
        Ok(())
    }
}
