//! The current values of a scene's controls.

use crate::UsageError;
use crate::control::{Control, Value};

/// What every control of the open scene is set to.
///
/// Asking for a control that the scene did not declare, or as the wrong kind, is a bug and panics.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) entries: Vec<(Control, Option<Value>)>,
}

impl Settings {
    pub(crate) fn new(controls: &[Control]) -> Self {
        let entry = |control: &Control| (control.clone(), control.default.clone());
        Self { entries: controls.iter().map(entry).collect() }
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

    /// Does what `--name text` does on the command line.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), UsageError> {
        let index = self.position(name).ok_or(UsageError::new(format!("there is no --{name}")))?;
        let (control, value) = &mut self.entries[index];
        let refuse = |why| UsageError::new(format!("invalid value '{text}' for --{name}: {why}"));
        match (control.parse(text).map_err(refuse)?, value) {
            (Value::Texts(more), Some(Value::Texts(texts))) => texts.extend(more),
            (new, value) => *value = Some(new),
        }
        Ok(())
    }
}
