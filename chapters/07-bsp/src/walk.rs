//! Reading an order off the tree.

use crate::{Bounds, Node, Tree};
use glam::DVec3;

/// Which end of the scene to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Nothing can hide what came before it.
    NearFirst,
    /// Nothing can hide what comes after it.
    FarFirst,
}

/// What a walk has cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// The nodes that it went into.
    pub entered: usize,
    /// Those that it passed by, not counting their descendants.
    pub skipped: usize,
}

/// A walk through a tree, part of the way done.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    nodes: &'a [Node],
    eye: DVec3,
    order: Order,
    /// The last is next.
    to_do: Vec<Job>,
    effort: Effort,
}

#[derive(Clone, Copy, Debug)]
enum Job {
    Enter(usize),
    Give(usize),
}

impl Tree {
    /// Starts a walk for an eye at this place. Where it looks makes no difference to the order.
    pub fn walk(&self, eye: DVec3, order: Order) -> Walk<'_> {
        let to_do = Vec::from_iter(self.nodes().first().map(|_| Job::Enter(0)));
        Walk { nodes: self.nodes(), eye, order, to_do, effort: Effort::default() }
    }
}

impl<'a> Walk<'a> {
    // ANCHOR: walk
    /// The next node. One whose box is not wanted is skipped, with all its descendants.
    pub fn next_node(&mut self, mut is_wanted: impl FnMut(&Bounds) -> bool) -> Option<&'a Node> {
        loop {
            match self.to_do.pop()? {
                Job::Give(index) => return Some(&self.nodes[index]),
                Job::Enter(index) if is_wanted(&self.nodes[index].bounds) => {
                    let Node { plane, children: [front, back], .. } = self.nodes[index];
                    let is_eye_in_front = plane.distance(self.eye) >= 0.0;
                    let is_front_first = is_eye_in_front == (self.order == Order::NearFirst);
                    let (first, last) = if is_front_first { (front, back) } else { (back, front) };
                    self.to_do.extend(last.map(Job::Enter));
                    self.to_do.push(Job::Give(index));
                    self.to_do.extend(first.map(Job::Enter));
                    self.effort.entered += 1;
                }
                Job::Enter(_) => self.effort.skipped += 1,
            }
        }
    }
    // ANCHOR_END: walk

    /// So far.
    pub fn effort(&self) -> Effort {
        self.effort
    }
}
