//! Diagrams to drag. Their numbers come from the lesson's own functions.

mod clip;
mod dot;
mod light;
mod window;

use span_stage::Scene;

pub(super) fn scenes() -> [Scene; 4] {
    [window::scene(), dot::scene(), clip::scene(), light::scene()]
}
