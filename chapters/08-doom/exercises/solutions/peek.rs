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
    // ANSWER
    // The window, as two slopes: how far a line of sight rises for each unit that it goes.
    let (mut low, mut high) = (f64::NEG_INFINITY, f64::INFINITY);
    for (index, &(z, [floor, ceiling])) in sectors.iter().enumerate() {
        let [next_floor, next_ceiling] = sectors.get(index + 1).map_or([floor, ceiling], |it| it.1);
        low = low.max((floor.max(next_floor) - eye) / z);
        high = high.min((ceiling.min(next_ceiling) - eye) / z);
    }
    let (z, _) = sectors.last()?;
    (low < high).then_some([eye + low * z, eye + high * z])
    // END OF ANSWER
}
