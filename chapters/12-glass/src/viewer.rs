//! This chapter's way of drawing, for its own demo and chapter 13's.

use crate::demo::drawing::{Drawing, Glass};
use ch10_light::viewer::Technique;
use span_stage::{Choice, Control};

/// Chapter 11's controls, and `--glass`.
pub fn controls() -> Vec<Control> {
    let mut controls = ch11_filtering::viewer::controls(&[]);
    controls.push(Control::among("how see-through surfaces are drawn", Glass::ALL));
    controls
}

/// It reads those controls.
pub fn technique() -> Box<dyn Technique> {
    Box::new(Drawing::default())
}
