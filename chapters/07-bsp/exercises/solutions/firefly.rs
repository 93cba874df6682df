//! Extend the lesson: something that moves.
//!
//! A firefly is a point, so no plane can cut it, and it needs no new tree. Go down from the root,
//! always to the side that it is on, until there is no child there. Had it been in the tree, that is
//! where it would hang.
//!
//! Return how many nodes are painted before it, from back to front, for this `eye`.
//!
//! The root is `nodes[0]`, and `children` are `[front, back]`. `node.plane.distance(point)` is above
//! 0 in front. Neither point lies in a plane.

use ch07_bsp::Node;
use glam::DVec3;

pub fn firefly(nodes: &[Node], eye: DVec3, fly: DVec3) -> usize {
    // ANSWER
    fn count(nodes: &[Node], index: Option<usize>) -> usize {
        let Some(index) = index else { return 0 };
        let [front, back] = nodes[index].children;
        1 + count(nodes, front) + count(nodes, back)
    }
    let (mut before, mut next) = (0, Some(0));
    while let Some(index) = next {
        let Node { plane, children, .. } = nodes[index];
        let side = |point| usize::from(plane.distance(point) < 0.0);
        if side(fly) == side(eye) {
            before += 1 + count(nodes, children[1 - side(fly)]);
        }
        next = children[side(fly)];
    }
    before
    // END OF ANSWER
}
