//! The mistakes that the checker knows, from `sun` on. Of two that fit alike, the first is named.

use super::optics::{BYTES, Hit, Optics, Point, RIGHT, decoded, encoded};
use crate::pipeline::{self, Pipeline};
use crate::scene::Scene;
use crate::suspects::Diagnosis::{self, Maybe, Pitfall, Slip};
use crate::suspects::{Suspect, Test};
use glam::DVec3;

/// The right optics, but for these stages.
macro_rules! twin {
    ($($stage:ident: $wrong:expr),+) => {
        Test::Twin(Pipeline { optics: Optics { $($stage: $wrong,)+ ..RIGHT }, ..pipeline::RIGHT })
    };
}

pub(crate) const SUN: &[Suspect] = &[
    (Pitfall("Highlights are dull and square."), twin!(normal: |blend, _| blend)),
    (
        Pitfall("The shade is black, and highlights glare."),
        twin!(reflect: |it| decoded((RIGHT.reflect)(Point { albedo: encoded(it.albedo), ..it }))),
    ),
    (
        Slip("You encode the light, and have not decoded the texels that went into it."),
        twin!(reflect: |it| (RIGHT.reflect)(Point { albedo: encoded(it.albedo), ..it })),
    ),
    (
        Slip(
            "You light a triangle by its own normal. Blend those that the file gives its corners.",
        ),
        twin!(normal: |_, own| own),
    ),
    (Slip("Your surfaces have no highlight."), twin!(reflect: |point| point.reflected(0.0))),
    (Slip("The light is right, and nothing casts a shadow."), twin!(sunlit: |_| [1.0; 2])),
    (Pitfall("Shadows come loose from their feet."), twin!(gap: 1.5)),
    (
        Maybe(
            "You have too little sun where there should be all of it. If that comes in a pattern:",
            "Sunny surfaces have stripes.",
        ),
        twin!(sunlit: |[_, most]| [0.0, most]),
    ),
];

const NO_HALF: Diagnosis = Pitfall("A filtered texture slips up and to the left.");

pub(crate) const SMOOTH: &[Suspect] = &[
    (NO_HALF, twin!(among_centres: |place| place)),
    (NO_HALF, twin!(among_centres: |place| place, level: |_| 0.0)),
    (Pitfall("Fine patterns darken with distance."), twin!(texel_space: BYTES)),
    (
        Slip("You still take the nearest texel. Blend the four whose centres lie round the point."),
        twin!(among_centres: |place| place.floor(), level: |_| 0.0),
    ),
    (
        Slip("You read the full-size texture however far away it is. Take a smaller level there."),
        twin!(level: |_| 0.0),
    ),
    (
        Slip("Your edges are still hard. Give each surface the share of the pixel that it covers."),
        twin!(smooths: false),
    ),
    (Pitfall("Smooth edges show every triangle."), twin!(has_seams: true)),
];

pub(crate) const GLASS: &[Suspect] = &[
    (Pitfall("Glass hides other glass."), twin!(order: writing_depth)),
    (Pitfall("Panes jump in front of each other."), twin!(order: by_centres)),
    (
        Slip("You blend the panes in the file's order. At each pixel, the farthest comes first."),
        twin!(order: |_, glass| glass.sort_by_key(|hit| hit.face)),
    ),
    (
        Slip("You blend the nearest pane first. Start with the farthest."),
        twin!(order: |_, glass| glass.reverse()),
    ),
    (
        Slip("You blend a pane's bytes. Blend its light, and encode last."),
        twin!(glass_space: BYTES),
    ),
    (
        Slip("Your panes and cut-outs cast whole shadows. Ask for alpha as the sun looks, too."),
        twin!(shadow_alpha: |_| 1.0),
    ),
    (Pitfall("Cut-outs have dark rims, and go grey far away."), twin!(albedo: |color, _| color)),
    (
        Maybe(
            "Your fine fence is gone. Either you ask for its alpha only once a pixel, or:",
            "Leaves and fences vanish far away.",
        ),
        twin!(cut: |alpha, level| if level > 0.0 { 0.0 } else { alpha }),
    ),
];

/// Leaves out each pane that is behind one that came earlier in the file.
fn writing_depth(_: &Scene, glass: &mut Vec<Hit>) {
    let all = glass.clone();
    glass.retain(|hit| !all.iter().any(|it| it.face < hit.face && it.nearness > hit.nearness));
}

#[allow(clippy::ptr_arg, reason = "other orders leave panes out")]
fn by_centres(scene: &Scene, glass: &mut Vec<Hit>) {
    let ahead = |hit: &Hit| {
        scene.faces[hit.face].corners.iter().sum::<DVec3>().dot(scene.look_at - scene.eye)
    };
    glass.sort_by(|a, b| ahead(b).total_cmp(&ahead(a)));
}
