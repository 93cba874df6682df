//! Says why a pixel does or does not belong to a triangle.

use super::pitfalls::Pitfall;
use crate::Point;
use ch01_projection::DVec2;

/// Where a pixel's centre lies, and what the top-left rule makes of that. `None` if it is outside.
pub(super) fn place(
    corners: [DVec2; 3],
    (x, y): (i32, i32),
    pitfall: Option<Pitfall>,
) -> Option<&'static str> {
    let corners =
        if pitfall == Some(Pitfall::WholePixels) { corners.map(DVec2::round) } else { corners };
    let [a, b, c] = corners.map(|corner| Point::snap(corner).position());
    let (centre, area) = (DVec2::new(x.into(), y.into()) + 0.5, (b - a).perp_dot(c - a));
    let mut place = (area != 0.0).then_some("inside")?;
    for (from, to) in [(a, b), (b, c), (c, a)] {
        let inwards = (to - from).perp() * area.signum();
        place = match inwards.dot(centre - from) {
            ..0.0 => return None,
            // At a corner, an edge that leaves the pixel out has the last word.
            0.0 if inwards.x < 0.0 => "on a right edge",
            0.0 if inwards.x == 0.0 && inwards.y < 0.0 => "on a bottom edge",
            0.0 if place == "inside" && inwards.x > 0.0 => "on a left edge",
            0.0 if place == "inside" => "on a top edge",
            _ => place,
        };
    }
    Some(place)
}

/// The rule that was applied, in words.
pub(super) fn rule(pitfall: Option<Pitfall>) -> &'static str {
    match pitfall {
        Some(Pitfall::DoubleHits) => "A centre counts if it is inside, or on any edge.",
        Some(Pitfall::Cracks) => "A centre counts only if it is inside.",
        Some(Pitfall::WholePixels) => {
            "A centre counts if it is inside, or on a top or a left edge, once the corners have \
             moved to whole pixels."
        }
        _ => "A centre counts if it is inside, or on a top or a left edge.",
    }
}
