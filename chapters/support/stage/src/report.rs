//! What a demo has to say about the frame that it last drew.

use ch00_canvas::Color;

/// Words to go with a frame. The window and the book's pages each lay them out in their own way.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// Quantities that follow the controls, as `(name, value)`, in Latin-1.
    pub notes: Vec<(&'static str, String)>,
    /// About the pixel that `--ask` names.
    pub answer: Option<Answer>,
}

impl Report {
    /// Adds a note.
    pub fn note(&mut self, name: &'static str, value: impl ToString) {
        self.notes.push((name, value.to_string()));
    }
}

/// Why a pixel has its colour.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// What the cells of each claim hold.
    pub headings: Vec<&'static str>,
    /// Every surface that covered the pixel, in the order in which they came.
    pub claims: Vec<Claim>,
    /// Which of them won, and by which rule.
    pub verdict: String,
    /// Where the frame shows magnified pixels: the one of those that is meant.
    pub magnified: Option<(i32, i32)>,
}

/// One surface's claim to a pixel.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Claim {
    /// The colour to know it by.
    pub color: Color,
    /// One for each heading.
    pub cells: Vec<String>,
    /// Whether the pixel shows it.
    pub shown: bool,
}

impl Answer {
    /// An answer with no claims yet.
    pub fn new(headings: &[&'static str], verdict: impl Into<String>) -> Self {
        Self { headings: headings.to_vec(), verdict: verdict.into(), ..Self::default() }
    }

    /// Says which of a diagram's magnified pixels it is about.
    pub fn about(self, pixel: (i32, i32)) -> Self {
        Self { magnified: Some(pixel), ..self }
    }

    /// Adds a claim.
    pub fn claim(&mut self, color: Color, shown: bool, cells: impl Into<Vec<String>>) {
        self.claims.push(Claim { color: color & 0xff_ffff, cells: cells.into(), shown });
    }
}
