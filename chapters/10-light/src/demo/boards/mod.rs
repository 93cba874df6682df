//! The chapter's diagrams with points to drag.

mod bias;
mod grey;
mod highlight;
mod weights;

pub(super) fn scenes() -> [span_stage::Scene; 4] {
    [weights::scene(), grey::scene(), highlight::scene(), bias::scene()]
}
