//! A line of a few long spans, in order, with no gap and no overlap.

use ch03_zbuffer::{Depth, DepthSpan, FARTHEST};
use ch04_sbuffer::{BACKGROUND, nearer};
use std::ops::Range;

/// Each span names the next, so that none has to move when another is put in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chain {
    links: Vec<Link>,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    span: DepthSpan,
    next: usize,
}

const NONE: usize = usize::MAX;

impl Chain {
    pub(crate) fn reset(&mut self, width: usize) {
        let (depth, step, surface) = (FARTHEST, Depth::ZERO, BACKGROUND);
        let span = DepthSpan { line: 0, start: 0, end: width as i32, depth, step, surface };
        self.links.clear();
        self.links.push(Link { span, next: NONE });
    }

    #[inline(always)]
    pub(crate) fn spans(&self) -> impl Iterator<Item = &DepthSpan> {
        let links = std::iter::successors(self.links.first(), |link| self.links.get(link.next));
        links.map(|link| &link.span)
    }

    /// It walks from the left, where chapter 4 searches by halves. One line is much like the last,
    /// so the processor guesses how far.
    #[inline(always)]
    pub(crate) fn insert(&mut self, new: &DepthSpan) {
        let (mut index, mut latest) = (0, NONE);
        while let Some(&Link { span: old, next }) = self.links.get(index) {
            if old.end > new.start {
                let won = nearer(new, &old);
                if !won.is_empty() {
                    latest = self.replace(index, new, won, latest);
                }
                if old.end >= new.end {
                    return;
                }
            }
            index = next;
        }
    }

    /// Gives `new` some pixels of one link. `latest` is the link of what it won before, and so is
    /// the result.
    #[inline(always)]
    fn replace(&mut self, index: usize, new: &DepthSpan, won: Range<i32>, latest: usize) -> usize {
        let Link { span: old, mut next } = self.links[index];
        if won.end < old.end {
            next = self.push(Link { span: old.part(won.end..old.end), next });
        }
        if let Some(left) = self.links.get_mut(latest).filter(|it| it.span.end == won.start) {
            (left.span.end, left.next) = (won.end, next);
            latest
        } else if old.start < won.start {
            self.links[index].span.end = won.start;
            self.links[index].next = self.push(Link { span: new.part(won), next });
            self.links[index].next
        } else {
            self.links[index] = Link { span: new.part(won), next };
            index
        }
    }

    #[inline(always)]
    fn push(&mut self, link: Link) -> usize {
        self.links.push(link);
        self.links.len() - 1
    }
}
