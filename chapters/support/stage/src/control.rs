//! One thing that a reader can set: a flag on the command line, and a line of the window's menu.

use std::ops::RangeInclusive;

/// The longest side that a size may have, in pixels.
const LONGEST_SIDE: usize = 8192;

/// The flag that stops a frame part of the way, and the counter that says how long the way is.
pub(crate) const STEP: &str = "step";
pub(crate) const STEPS: &str = "steps";
/// The flag that names a pixel to explain.
pub(crate) const ASK: &str = "ask";
pub(crate) const PITFALL: &str = "pitfall";

/// A control and its value, for whoever builds a user interface.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Widget {
    /// On or off.
    Switch(bool),
    /// The chosen option, and all of them as `(name, meaning)`.
    Choice(&'static str, Vec<(&'static str, &'static str)>),
    /// A number, and its range.
    Slider(f64, RangeInclusive<f64>),
}

/// A named setting of a scene.
#[derive(Clone, Debug)]
pub struct Control {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) kind: Kind,
    pub(crate) default: Option<Value>,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Switch,
    Choice(Vec<(&'static str, &'static str)>),
    Number { range: RangeInclusive<f64>, step: Option<f64>, is_whole: bool },
    Numbers(&'static str),
    Size,
    Texts(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Switch(bool),
    Choice(&'static str),
    Numbers(Vec<f64>),
    Size(usize, usize),
    Texts(Vec<String>),
}

impl Value {
    /// As it is typed after its flag.
    pub(crate) fn spelled(&self) -> Option<String> {
        match self {
            Self::Choice(name) => Some((*name).to_owned()),
            Self::Numbers(all) => {
                Some(all.iter().map(f64::to_string).collect::<Vec<_>>().join(","))
            }
            Self::Size(width, height) => Some(format!("{width}x{height}")),
            Self::Switch(_) | Self::Texts(_) => None,
        }
    }
}

impl Control {
    fn new(name: &'static str, help: &'static str, kind: Kind, default: Option<Value>) -> Self {
        Self { name, help, kind, default }
    }

    /// A flag without a value, off unless given.
    pub fn switch(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, Kind::Switch, Some(Value::Switch(false)))
    }

    /// One of several `(name, meaning)` options. The first is the default.
    pub fn choice(
        name: &'static str,
        help: &'static str,
        options: &[(&'static str, &'static str)],
    ) -> Self {
        let first = options.first().map(|(name, _)| Value::Choice(name));
        Self::new(name, help, Kind::Choice(options.to_vec()), first)
    }

    /// `--pitfall`: `none`, or one of these deliberate mistakes.
    pub fn pitfalls(mistakes: &[(&'static str, &'static str)]) -> Self {
        let options = [&[("none", "the lesson as it is")], mistakes].concat();
        Self::choice(PITFALL, "a mistake to make on purpose", &options)
    }

    /// `--step N`, which [`Settings::step`](crate::Settings::step) reads. The demo stops after that
    /// many steps, and gives the number of all of them as the counter `steps`.
    pub fn steps(help: &'static str) -> Self {
        Self::whole(STEP, help, 0.0..=1e9)
    }

    /// `--ask X,Y`, which a click sets and [`Settings::asked`](crate::Settings::asked) reads. The
    /// demo puts its [`Answer`](crate::Answer) into its report.
    pub fn ask() -> Self {
        Self::numbers(ASK, "explain the colour of this pixel", "X,Y")
    }

    /// A number within a range.
    pub fn number(name: &'static str, help: &'static str, range: RangeInclusive<f64>) -> Self {
        Self::new(name, help, Kind::Number { range, step: None, is_whole: false }, None)
    }

    /// A whole number within a range.
    pub fn whole(name: &'static str, help: &'static str, range: RangeInclusive<f64>) -> Self {
        Self::new(name, help, Kind::Number { range, step: None, is_whole: true }, None)
    }

    /// Several numbers with commas between them, as many as `shape` (such as `X,Y,Z`) has.
    pub fn numbers(name: &'static str, help: &'static str, shape: &'static str) -> Self {
        Self::new(name, help, Kind::Numbers(shape), None)
    }

    /// A width and a height, written `WxH`.
    pub fn size(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, Kind::Size, None)
    }

    /// Text that the scene reads for itself. The flag may be repeated; `shape` is for the help.
    pub fn texts(name: &'static str, help: &'static str, shape: &'static str) -> Self {
        Self::new(name, help, Kind::Texts(shape), Some(Value::Texts(Vec::new())))
    }

    /// Sets the default, written as on the command line. Panics if that would be refused there.
    pub fn default(mut self, text: &str) -> Self {
        self.default = Some(self.parse(text).unwrap_or_else(|why| panic!("{}: {why}", self.name)));
        self
    }

    /// Puts a number into the window's menu, where it moves by `size` at a time.
    pub fn step(mut self, size: f64) -> Self {
        if let Kind::Number { step, .. } = &mut self.kind {
            *step = Some(size);
        }
        self
    }

    /// Reads a value, or says what was expected.
    pub(crate) fn parse(&self, text: &str) -> Result<Value, String> {
        let number = |text: &str| text.trim().parse().ok().filter(|n: &f64| n.is_finite());
        match &self.kind {
            Kind::Switch => text.parse().map(Value::Switch).or(Err("true or false".into())),
            Kind::Choice(options) => {
                let names: Vec<_> = options.iter().map(|(name, _)| *name).collect();
                let found = names.iter().find(|name| **name == text);
                found.map(|name| Value::Choice(name)).ok_or(format!("one of {}", names.join(", ")))
            }
            Kind::Number { range, is_whole: true, .. } => number(text)
                .filter(|n| range.contains(n) && n.fract() == 0.0)
                .map(|n| Value::Numbers(vec![n]))
                .ok_or(format!("a whole number from {} to {}", range.start(), range.end())),
            Kind::Number { range, .. } => number(text)
                .filter(|n| range.contains(n))
                .map(|n| Value::Numbers(vec![n]))
                .ok_or(format!("a number from {:?} to {:?}", range.start(), range.end())),
            Kind::Numbers(shape) => {
                let count = shape.split(',').count();
                let numbers: Option<Vec<_>> = text.split(',').map(number).collect();
                let numbers = numbers.filter(|numbers| numbers.len() == count);
                numbers.map(Value::Numbers).ok_or(format!("{count} numbers, written {shape}"))
            }
            Kind::Size => {
                let side =
                    |text: &str| text.parse().ok().filter(|n| (1..=LONGEST_SIDE).contains(n));
                text.split_once(['x', 'X'])
                    .and_then(|(width, height)| Some(Value::Size(side(width)?, side(height)?)))
                    .ok_or(format!("WxH, each from 1 to {LONGEST_SIDE}"))
            }
            Kind::Texts(_) => Ok(Value::Texts(vec![text.to_owned()])),
        }
        .map_err(|expected: String| format!("expected {expected}"))
    }
}
