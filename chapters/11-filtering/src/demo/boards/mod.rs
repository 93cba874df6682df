//! The chapter's diagrams with points to drag.

mod footprint;
mod pixel;
mod texels;

pub(super) fn scenes() -> [span_stage::Scene; 3] {
    [texels::scene(), footprint::scene(), pixel::scene()]
}
