//! Undo and redo, as two piles of edits.

use crate::Scenery;
use span_tmx::{Edit, Problem};

/// All that one press of the mouse did, as the edits that would take it back.
#[derive(Debug)]
struct Stroke {
    version: u64,
    reversal: Vec<Edit>,
}

/// What has been done to one [`Scenery`].
#[derive(Debug, Default)]
pub struct History {
    done: Vec<Stroke>,
    undone: Vec<Stroke>,
    /// Whether the next edits belong to the last stroke.
    is_open: bool,
    versions: u64,
}

impl History {
    /// Makes edits, as part of the same stroke until [`end_stroke`](Self::end_stroke).
    pub fn edit(&mut self, scenery: &mut Scenery, edits: Vec<Edit>) -> Result<(), Problem> {
        let mut reversal = scenery.apply(edits)?;
        if reversal.is_empty() {
            return Ok(());
        }
        if self.is_open {
            reversal.extend(self.done.pop().into_iter().flat_map(|stroke| stroke.reversal));
        }
        self.versions += 1;
        self.done.push(Stroke { version: self.versions, reversal });
        self.undone.clear();
        self.is_open = true;
        Ok(())
    }

    /// Makes the next edit a step of its own.
    pub fn end_stroke(&mut self) {
        self.is_open = false;
    }

    #[cfg(feature = "demo")]
    pub(crate) fn is_stroke_open(&self) -> bool {
        self.is_open
    }

    /// Takes back a stroke that has not ended, as if it had never been.
    pub(crate) fn cancel_stroke(&mut self, scenery: &mut Scenery) -> Result<(), Problem> {
        if self.is_open && self.undo(scenery)? {
            self.undone.pop();
        }
        Ok(())
    }

    /// Takes back the last stroke. Returns whether there was one.
    pub fn undo(&mut self, scenery: &mut Scenery) -> Result<bool, Problem> {
        self.end_stroke();
        turn_over(&mut self.done, &mut self.undone, scenery)
    }

    /// Brings back the stroke that was last undone. Returns whether there was one.
    pub fn redo(&mut self, scenery: &mut Scenery) -> Result<bool, Problem> {
        self.end_stroke();
        turn_over(&mut self.undone, &mut self.done, scenery)
    }

    /// A number that is the same whenever undo or redo leads back to the same map; at first 0.
    pub fn version(&self) -> u64 {
        self.done.last().map_or(0, |stroke| stroke.version)
    }
}

// ANCHOR: turn_over
/// Applies the top stroke of one pile, and lays its reversal on the other.
fn turn_over(
    from: &mut Vec<Stroke>,
    to: &mut Vec<Stroke>,
    scenery: &mut Scenery,
) -> Result<bool, Problem> {
    let Some(stroke) = from.last() else { return Ok(false) };
    to.push(Stroke { version: stroke.version, reversal: scenery.apply(stroke.reversal.clone())? });
    from.pop();
    Ok(true)
}
// ANCHOR_END: turn_over
