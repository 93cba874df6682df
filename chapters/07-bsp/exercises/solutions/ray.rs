//! Extend the lesson: follow a ray through the tree.
//!
//! To find what a ray hits, there is no need to try every polygon: only those in the cuts that it
//! goes through. Return the indices of those nodes, in the order in which it meets them on its way
//! `from` one point `to` another. The scene is then traced with your rays, shadows and all.
//!
//! A plane is endless, but a cut is not: it reaches only as far as the cuts above it in the tree let
//! it. It counts wherever the ray goes through it, whether or not there is a piece at that spot.
//!
//! The root is `nodes[0]`, and `children` are `[front, back]`. `node.plane.distance(point)` is above
//! 0 in front. Neither end lies in a plane, and the ray never meets two cuts at one point.

use ch07_bsp::Node;
use glam::DVec3;

pub fn ray(nodes: &[Node], from: DVec3, to: DVec3) -> Vec<usize> {
    // ANSWER
    fn follow(nodes: &[Node], index: Option<usize>, [from, to]: [DVec3; 2], met: &mut Vec<usize>) {
        let Some(index) = index else { return };
        let Node { plane, children: [front, back], .. } = nodes[index];
        let (a, b) = (plane.distance(from), plane.distance(to));
        let [near, far] = if a > 0.0 { [front, back] } else { [back, front] };
        if (a > 0.0) == (b > 0.0) {
            follow(nodes, near, [from, to], met);
        } else {
            let middle = from.lerp(to, a / (a - b));
            follow(nodes, near, [from, middle], met);
            met.push(index);
            follow(nodes, far, [middle, to], met);
        }
    }
    let mut met = Vec::new();
    follow(nodes, Some(0), [from, to], &mut met);
    met
    // END OF ANSWER
}
