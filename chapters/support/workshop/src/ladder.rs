//! The milestones. Their rules are written once, in the book.

use crate::lit::suspects::{GLASS, SMOOTH, SUN};
use crate::scene::Scene;
use crate::scenes::{Dice, chapter_1, chapter_2, chapter_3, large, lit};
use crate::suspects::{self, Suspect};
use std::time::Duration;

const PAGE: &str = include_str!("../../../../book/src/workshop.md");

pub(crate) struct Milestone {
    pub(crate) name: &'static str,
    /// The smallest first.
    scenes: fn(&mut Dice) -> Vec<Scene>,
    /// The mistakes that get past every earlier milestone, and not past this one.
    pub(crate) suspects: &'static [Suspect],
}

pub(crate) const LADDER: [Milestone; 13] = [
    Milestone { name: "triangle", scenes: chapter_1::triangle, suspects: suspects::TRIANGLE },
    Milestone { name: "camera", scenes: chapter_1::camera, suspects: suspects::CAMERA },
    Milestone { name: "near", scenes: chapter_1::near, suspects: suspects::NEAR },
    Milestone { name: "back-faces", scenes: chapter_1::back_faces, suspects: suspects::BACK_FACES },
    Milestone { name: "light", scenes: chapter_1::light, suspects: suspects::LIGHT },
    Milestone { name: "centres", scenes: chapter_2::centres, suspects: suspects::CENTRES },
    Milestone { name: "mesh", scenes: chapter_2::mesh, suspects: suspects::MESH },
    Milestone { name: "depth", scenes: chapter_3::depth, suspects: suspects::DEPTH },
    Milestone { name: "texture", scenes: chapter_3::texture, suspects: suspects::TEXTURE },
    LARGE,
    Milestone { name: "sun", scenes: lit::sun, suspects: SUN },
    Milestone { name: "smooth", scenes: lit::smooth, suspects: SMOOTH },
    Milestone { name: "glass", scenes: lit::glass, suspects: GLASS },
];

pub(crate) const LARGE: Milestone =
    Milestone { name: "large", scenes: large::all, suspects: suspects::LARGE };

impl Milestone {
    pub(crate) fn scenes(&self) -> Vec<Scene> {
        (self.scenes)(&mut Dice::seeded(self.name))
    }

    /// How long one picture may take.
    pub(crate) fn patience(&self) -> Duration {
        Duration::from_secs(if self.name == LARGE.name { 300 } else { 10 })
    }

    /// What the book says under its name.
    pub(crate) fn rules(&self) -> String {
        let section = PAGE.lines().skip_while(|line| line.strip_prefix("### ") != Some(self.name));
        let lines = section.skip(1).take_while(|line| !line.starts_with('#'));
        Vec::from_iter(lines).join("\n").trim().to_owned()
    }
}
