//! Tells a click, which asks about a pixel, from a drag, which goes to the demo.

use crate::Pointer;

/// A button that is held for longer than this many seconds is no click, even if it stays put.
const LONGEST_CLICK: f64 = 0.35;

#[derive(Clone, Copy, Default)]
pub(crate) enum Press {
    #[default]
    Lifted,
    Undecided {
        at: [f64; 2],
        seconds: f64,
    },
    Dragging {
        at: [f64; 2],
    },
}

pub(crate) enum Gesture {
    Nothing,
    Click([f64; 2]),
    Drag(Pointer),
}

impl Press {
    /// A click may wander by `slack` pixels. Without any, every press is a drag from the start.
    pub(crate) fn follow(
        &mut self,
        held: Option<[f64; 2]>,
        elapsed: f64,
        slack: Option<f64>,
    ) -> Gesture {
        let drag = |at: [f64; 2], from: [f64; 2], pressed| {
            let moved = [at[0] - from[0], at[1] - from[1]];
            (Self::Dragging { at }, Gesture::Drag(Pointer { at, moved, pressed }))
        };
        let gesture;
        (*self, gesture) = match (*self, held, slack) {
            (Self::Undecided { at, .. }, None, _) => (Self::Lifted, Gesture::Click(at)),
            (_, None, _) => (Self::Lifted, Gesture::Nothing),
            (Self::Dragging { at }, Some(now), _) => drag(now, at, false),
            (_, Some(now), None) => drag(now, now, true),
            (Self::Lifted, Some(at), _) => (Self::Undecided { at, seconds: 0.0 }, Gesture::Nothing),
            (Self::Undecided { at, seconds }, Some(now), Some(slack)) => {
                let (seconds, wandered) =
                    (seconds + elapsed, (now[0] - at[0]).abs().max((now[1] - at[1]).abs()));
                if wandered > slack || seconds > LONGEST_CLICK {
                    drag(now, at, true)
                } else {
                    (Self::Undecided { at, seconds }, Gesture::Nothing)
                }
            }
        };
        gesture
    }
}
