//! What is true of an asked pixel in any demo: it may be off the scene, or a pitfall's doing.

use crate::control::{ASK, PITFALL};
use crate::{Answer, Demo, Settings, UsageError};
use ch00_canvas::{Color, Frame};

/// The asked pixel, as the lesson draws and explains it without the pitfall that is on.
pub(crate) struct Unspoiled {
    pitfall: &'static str,
    color: Option<Color>,
    verdict: String,
}

impl Unspoiled {
    /// Draws over `frame` to find out, if there is both a question and a pitfall.
    pub(crate) fn of(demo: &mut dyn Demo, settings: &Settings, frame: &mut Frame) -> Option<Self> {
        let pixel = settings.asked().filter(|_| settings.has(PITFALL))?;
        let pitfall = Some(settings.choice(PITFALL)).filter(|&name| name != "none")?;
        let mut right = settings.clone();
        right.set(PITFALL, "none").ok()?;
        demo.draw(&right, frame);
        Some(Self {
            pitfall,
            color: color_at(frame, pixel),
            verdict: demo.report().answer?.verdict,
        })
    }

    /// Adds to the answer about the spoiled frame, if the pitfall has changed the pixel.
    pub(crate) fn amend(&self, answer: &mut Answer, frame: &Frame, pixel: (i32, i32)) {
        let Self { pitfall, color, verdict } = self;
        if color_at(frame, pixel) == *color {
            return;
        }
        answer.verdict += &if answer.verdict == *verdict {
            format!(" The pitfall {pitfall} has changed its colour.")
        } else {
            format!(" The pitfall {pitfall} has changed this pixel. Without it: {verdict}")
        };
    }
}

fn color_at(frame: &Frame, (x, y): (i32, i32)) -> Option<Color> {
    let is_inside = (x as usize) < frame.width() && (y as usize) < frame.height();
    is_inside.then(|| frame.row(y as usize)[x as usize])
}

pub(crate) fn off_the_scene() -> Answer {
    Answer::new(&[], "This is not a pixel of the scene, but of a diagram or a panel.")
}

/// Refuses a question about a pixel that the frame does not have.
pub(crate) fn check(
    settings: &Settings,
    (width, height): (usize, usize),
) -> Result<(), UsageError> {
    match settings.asked() {
        Some((x, y)) if x as usize >= width || y as usize >= height => {
            let text = settings.spelled(ASK).unwrap_or_default();
            let why = format!("the frame's pixels go from 0,0 to {},{}", width - 1, height - 1);
            Err(UsageError::new(format!("invalid value '{text}' for --ask: {why}")))
        }
        _ => Ok(()),
    }
}
