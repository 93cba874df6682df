//! Extend the lesson: can the monster see you?
//!
//! A window works without a screen, too. An eye at the height `eye` looks along one direction of the
//! map, through a row of sectors. It is in the first, between its floor and its ceiling.
//!
//! Return the lowest and the highest height that it can see at the far end of the last sector. If it
//! can see nothing there, as behind a shut door, return `None`.

/// How far from the eye it ends, and the heights of its floor and its ceiling. It starts where the
/// one before it ends.
type Sector = (f64, [f64; 2]);

pub fn peek(eye: f64, sectors: &[Sector]) -> Option<[f64; 2]> {
    todo!()
}
