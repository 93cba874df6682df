//! From the eye outwards: which opaque surface each pixel shows.

use crate::face::{Band, Face, screen_y};
use crate::sight::Sight;
use crate::world::CEILING;
use ch03_zbuffer::{Depth, DepthSpan};
use ch04_sbuffer::SBuffer;
use ch05_walls::pixel;
use ch07_bsp::{Bounds, Effort, Piece};
use std::mem::replace;
use std::ops::Range;

// ANCHOR: survey
/// What one frame found. Keeping it for the next saves allocating it again.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// For each column of the screen, the rows that are still open.
    windows: Vec<Range<i32>>,
    /// As in chapter 5, a line of it is a column of the screen.
    pub(crate) sbuffer: SBuffer,
    /// Those that stood in an open column, from near to far.
    pub(crate) faces: Vec<Face>,
    /// What the walk cost.
    pub(crate) effort: Effort,
    /// The parts of gratings and sprites that nothing opaque hides.
    pub(crate) see_through: Vec<DepthSpan>,
}
// ANCHOR_END: survey

impl Survey {
    // ANCHOR: take
    pub(crate) fn take(&mut self, sight: &Sight) {
        self.reset(sight);
        let mut walk = sight.walk_tree();
        while let Some(node) = walk.next_node(|bounds| self.may_show(bounds, sight)) {
            node.pieces.iter().for_each(|piece| self.offer(piece, sight));
        }
        self.effort = walk.effort();
    }

    /// Starts a frame, with every column open from top to bottom.
    pub fn reset(&mut self, sight: &Sight) {
        let (width, height) = sight.lens.size();
        self.windows = vec![0..height as i32; width];
        self.sbuffer.reset(height, width);
        self.faces.clear();
    }

    /// Whether a box reaches into a column that is still open.
    pub fn may_show(&self, bounds: &Bounds, sight: &Sight) -> bool {
        let [columns, _] = bounds.on_screen(&sight.camera, &sight.lens);
        self.is_open(columns)
    }

    /// Lets a wall take what it covers of the open columns. Nearer walls must have had their turn.
    pub fn offer(&mut self, piece: &Piece, sight: &Sight) {
        if let Some(face) = Face::of(piece, sight)
            && self.is_open(face.ruler.pixels(sight.lens.size().0))
        {
            self.add(face, sight);
        }
    }
    // ANCHOR_END: take

    fn is_open(&self, mut columns: Range<i32>) -> bool {
        columns.any(|x| !self.windows[x as usize].is_empty())
    }

    // ANCHOR: add
    fn add(&mut self, face: Face, sight: &Sight) {
        let (width, height) = sight.lens.size();
        let bands = face.bands(self.faces.len(), sight);
        for x in face.ruler.pixels(width) {
            let window = &mut self.windows[x as usize];
            if window.start == window.end {
                continue;
            }
            let ruler = face.ruler.column(x);
            let (depth, step) = (sight.view.depth(1.0 / ruler.z), Depth::ZERO);
            for Band { end, height: up_to, surface } in bands.into_iter().flatten() {
                let edge = pixel::first_after(screen_y(&ruler, up_to, sight), height);
                let edge = edge.clamp(window.start, window.end);
                let (start, end) = match end {
                    CEILING => (replace(&mut window.start, edge), edge),
                    _ => (edge, replace(&mut window.end, edge)),
                };
                let surface = surface.number();
                self.sbuffer.insert(&DepthSpan { line: x, start, end, depth, step, surface });
            }
        }
        self.faces.push(face);
    }
    // ANCHOR_END: add

    /// The pixels that no surface covered.
    pub fn pixels_unpainted(&self) -> usize {
        self.windows.iter().map(Range::len).sum()
    }
}
