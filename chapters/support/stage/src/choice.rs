//! A flag's options as an enum, so that a demo never compares their spellings.

use crate::{Control, Settings};

/// The options of one flag. [`choices!`](crate::choices) declares them.
pub trait Choice: Copy + PartialEq + 'static {
    /// The flag, without its dashes.
    const FLAG: &'static str;
    /// The first is what [`Settings::get`] falls back on.
    const ALL: &'static [Self];

    /// For each of them, its name on the command line and what it means.
    const OPTIONS: &'static [(&'static str, &'static str)];

    /// Its name and its meaning.
    fn option(self) -> (&'static str, &'static str);

    /// Its name on the command line.
    fn name(self) -> &'static str {
        self.option().0
    }

    /// The one with this name.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name() == name)
    }
}

/// Declares an enum that is a [`Choice`].
///
/// ```
/// use span_stage::{Choice, choices};
///
/// choices! {
///     enum Air for "air" {
///         Fog = "fog": "light fades with depth",
///         Clear = "clear": "it does not",
///     }
/// }
/// assert_eq!(Air::named("clear"), Some(Air::Clear));
/// ```
#[macro_export]
macro_rules! choices {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis enum $choice:ident for $flag:literal {
            $($variant:ident = $name:literal: $meaning:literal,)+
        }
    )+) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $visibility enum $choice {
            $(#[doc = $meaning] $variant,)+
        }

        impl $crate::Choice for $choice {
            const FLAG: &'static str = $flag;
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const OPTIONS: &'static [(&'static str, &'static str)] = &[$(($name, $meaning)),+];

            fn option(self) -> (&'static str, &'static str) {
                Self::OPTIONS[self as usize]
            }
        }
    )+};
}

impl Control {
    /// A choice among these options. The first is the default.
    pub fn among<T: Choice>(help: &'static str, offered: &[T]) -> Self {
        Self::choice(T::FLAG, help, &Vec::from_iter(offered.iter().map(|it| it.option())))
    }
}

impl Settings {
    /// The chosen option, if the scene has the flag and the option is one of `T`'s. So for an enum
    /// of pitfalls, `--pitfall none` gives `None`.
    pub fn chosen<T: Choice>(&self) -> Option<T> {
        self.has(T::FLAG).then(|| T::named(self.choice(T::FLAG)))?
    }

    /// The same, or else the first of `T`'s options.
    pub fn get<T: Choice>(&self) -> T {
        self.chosen().unwrap_or(T::ALL[0])
    }
}
