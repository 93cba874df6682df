//! The chapter's diagrams with points to drag.

mod line;
mod over;

pub(super) fn scenes() -> [span_stage::Scene; 2] {
    [over::scene(), line::scene()]
}
