//! The two ways to draw a tree. Spans still carry a depth, for shaders; nothing here reads it.

use crate::{Bounds, Effort, Gaps, Order, Piece, Tree};
use ch01_projection::{ScreenTriangle, Shot};
use ch03_zbuffer::{DepthSpan, triangle_spans};

// ANCHOR: far_first
/// Gives `paint` each triangle in view and its spans, to be painted over whatever is there.
pub fn draw_far_first(
    tree: &Tree,
    shot: &Shot,
    mut paint: impl FnMut(&ScreenTriangle, &[DepthSpan]),
) -> Effort {
    let is_in_view = |bounds: &Bounds| {
        bounds.on_screen(&shot.camera, &shot.lens).iter().all(|range| !range.is_empty())
    };
    let mut walk = tree.walk(shot.camera.eye(), Order::FarFirst);
    while let Some(node) = walk.next_node(is_in_view) {
        // Backwards, so that in one plane the first wins, as it does in the z-buffer.
        for piece in node.pieces.iter().rev() {
            project(piece, shot, |triangle| {
                paint(&triangle, &Vec::from_iter(spans(&triangle, shot)));
            });
        }
    }
    walk.effort()
}
// ANCHOR_END: far_first

// ANCHOR: near_first
/// Gives `paint` triangles and the spans of them that are seen, so each pixel once at most.
pub fn draw_near_first(
    tree: &Tree,
    shot: &Shot,
    gaps: &mut Gaps,
    mut paint: impl FnMut(&ScreenTriangle, &[DepthSpan]),
) -> Effort {
    let Shot { camera, lens, .. } = shot;
    gaps.reset(lens.size());
    let (mut walk, mut seen) = (tree.walk(camera.eye(), Order::NearFirst), Vec::new());
    while let Some(node) = walk.next_node(|bounds| gaps.any_open(bounds.on_screen(camera, lens))) {
        for piece in &node.pieces {
            project(piece, shot, |triangle| {
                seen.clear();
                spans(&triangle, shot).for_each(|span| gaps.cover(span, |part| seen.push(part)));
                paint(&triangle, &seen);
            });
        }
    }
    walk.effort()
}
// ANCHOR_END: near_first

fn project(piece: &Piece, shot: &Shot, emit: impl FnMut(ScreenTriangle)) {
    shot.polygon(&piece.corners, piece.plane.normal(), piece.source, emit);
}

/// Their surface is the triangle's source.
fn spans(triangle: &ScreenTriangle, shot: &Shot) -> impl Iterator<Item = DepthSpan> + use<> {
    triangle_spans(triangle, &shot.lens, triangle.source as u32)
}
