//! Diagrams to drag. Their numbers come from the lesson's own functions.

mod line;
mod wall;

use span_stage::Scene;

pub(super) fn scenes() -> [Scene; 2] {
    [line::scene(), wall::scene()]
}
