//! Mistakes that are known by the look of their wrong pixels, since no two programs make them alike.

use crate::cover::{Cover, each_line};
use crate::judge::{Judge, nearest};
use crate::pipeline::RIGHT;
use crate::scene::Scene;
use ch00_canvas::{Color, Frame};

/// A wrong pixel, on its line.
pub(crate) struct Spot<'a> {
    judge: Judge<'a>,
    line: &'a [Vec<Cover<'a>>],
    pixels: &'a [Color],
    x: usize,
}

/// How many wrong pixels are not as `explains` would have them.
pub(crate) fn unexplained(scene: &Scene, picture: &Frame, explains: fn(&Spot) -> bool) -> usize {
    let judge = Judge { scene, pipeline: &RIGHT };
    let mut count = 0;
    each_line(scene, &RIGHT, &mut |y, line| {
        let spots = (0..scene.width).map(|x| Spot { judge, line, pixels: picture.row(y), x });
        count += spots.filter(|spot| !spot.allows(spot.x, spot.yours()) && !explains(spot)).count();
    });
    count
}

impl Spot<'_> {
    pub(crate) fn yours(&self) -> Color {
        self.pixels[self.x]
    }

    pub(crate) fn covers(&self) -> &[Cover<'_>] {
        &self.line[self.x]
    }

    fn allows(&self, x: usize, color: Color) -> bool {
        self.line.get(x).is_some_and(|covers| self.judge.allows(covers, color))
    }

    fn cover_of(&self, face: Color, x: usize) -> Option<&Cover<'_>> {
        self.line.get(x)?.iter().find(|cover| cover.number() == face)
    }

    /// The face that it shows, and the one that is in front of that.
    fn rivals(&self) -> Option<(&Cover<'_>, &Cover<'_>)> {
        self.cover_of(self.yours(), self.x).zip(nearest(self.covers()))
    }
}

/// Its line lacks just those pixels at which the last frame, with the model a little to the left,
/// was no farther.
pub(crate) fn is_behind_ghost(spot: &Spot) -> bool {
    let inside = |x| spot.cover_of(1, x).filter(|cover| !cover.is_open);
    let is_as_haunted = |x: usize| match (inside(x), spot.cover_of(1, x + spot.line.len() / 40)) {
        (None, _) => true,
        (Some(_), None) => spot.pixels[x] != 0,
        (Some(own), Some(ghost)) => {
            ghost.is_open || (spot.pixels[x] == 0) == (ghost.rank >= own.rank)
        }
    };
    spot.yours() == 0 && (0..spot.line.len()).all(is_as_haunted)
}

/// It is on an edge, and shows neither side.
pub(crate) fn is_crack(spot: &Spot) -> bool {
    let is_at_edge = nearest(spot.covers()).is_some_and(|cover| cover.inset < 1.0);
    is_at_edge && spot.yours() == 0 && !spot.judge.scene.is_shaded
}

/// It shows a hidden face, which comes out at the very next pixel.
pub(crate) fn is_beside_crossing(spot: &Spot) -> bool {
    let next = [spot.x.wrapping_sub(1), spot.x + 1];
    spot.rivals().is_some() && next.iter().any(|&x| spot.allows(x, spot.yours()))
}

/// It shows a hidden face, which is in front at an end of the run that the two share.
pub(crate) fn is_won_at_one_end(spot: &Spot) -> bool {
    let Some((shown, right)) = spot.rivals() else { return false };
    let both = |x| spot.cover_of(shown.number(), x).zip(spot.cover_of(right.number(), x));
    let ends = [(0..=spot.x).rev().map_while(both).last(), (spot.x..).map_while(both).last()];
    ends.into_iter().flatten().any(|(shown, right)| shown.most >= right.least)
}

/// It shows a hidden face, which is only just behind.
pub(crate) fn is_close_behind(spot: &Spot) -> bool {
    spot.rivals().is_some_and(|(shown, right)| shown.rank > 0.95 * right.rank)
}
