//! A small tree, drawn twice: as cuts across the map, and as a diagram.

use super::{MAP, SIZE, color, ends, name};
use crate::{Node, Piece};
use ch00_canvas::color::mix;
use glam::{DVec2, Vec3Swizzles, dvec2, dvec3};
use span_stage::sketch::{Align, BACKDROP, FAINT, INK, MUTED, Sketch};

pub(super) struct Chart<'a> {
    pub(super) nodes: &'a [Node],
    /// Those that have been built, or else painted, in that order.
    pub(super) done: &'a [&'a Node],
    pub(super) is_building: bool,
}

impl Chart<'_> {
    pub(super) fn draw(&self, sketch: &mut Sketch, eye: DVec2) {
        let corners = [DVec2::ZERO, SIZE * DVec2::X, SIZE, SIZE * DVec2::Y];
        sketch.outline(&corners.map(|corner| MAP.place(corner)), 1.0, FAINT);
        sketch.label(dvec2(445.0, 322.0), Align::Left, MUTED, "left: in front");
        sketch.label(dvec2(712.0, 322.0), Align::Right, MUTED, "right: behind");
        if !self.nodes.is_empty() {
            self.draw_cuts(sketch, 0, &mut Vec::new());
            let mut places = vec![DVec2::ZERO; self.nodes.len()];
            self.lay_out(0, 0.0, &mut 0.0, &mut places);
            let deepest = places.iter().map(|place| place.y).fold(4.0, f64::max);
            let unit = dvec2(276.0 / self.nodes.len() as f64, 260.0 / deepest);
            places.iter_mut().for_each(|place| *place = dvec2(440.0, 30.0) + *place * unit);
            self.draw_diagram(sketch, &places, eye);
        }
    }

    /// Its turn, from 1, if it has had it.
    fn turn(&self, index: usize) -> Option<usize> {
        self.done.iter().position(|node| std::ptr::eq(*node, &self.nodes[index])).map(|n| n + 1)
    }

    fn shows(&self, index: usize) -> bool {
        !self.is_building || self.turn(index).is_some()
    }

    /// A cut reaches only as far as the `ancestors`' do, each with the side of it that we are on.
    fn draw_cuts(&self, sketch: &mut Sketch, index: usize, ancestors: &mut Vec<(usize, usize)>) {
        let node = &self.nodes[index];
        if !self.shows(index) {
            return;
        }
        let (start, along) = (ends(&node.pieces[0])[0], node.plane.normal().xz().perp());
        let [low, high] = [DVec2::ZERO, SIZE].map(|corner| (corner - start) / along);
        let reach = [low.min(high).max_element(), low.max(high).min_element()];
        let mut line = Piece::wall(reach.map(|by| start + along * by), 0);
        for &(ancestor, side) in &*ancestors {
            let halves = line.map(|line| line.cut(&self.nodes[ancestor].plane));
            line = halves.map(|halves| halves[side].clone()).filter(|it| it.corners.len() > 1);
        }
        for [from, to] in line.iter().map(ends) {
            let color = mix(BACKDROP, color(&node.pieces[0]), 0.6);
            sketch.dashes(MAP.place(from), MAP.place(to), color);
        }
        for piece in &node.pieces {
            let ([from, to], front) =
                (ends(piece).map(|at| MAP.place(at)), node.plane.normal().xz());
            let (middle, width) =
                (from.midpoint(to), if self.turn(index).is_some() { 5.0 } else { 1.5 });
            sketch.line(from, to, width, color(piece));
            sketch.arrow(middle, middle + 14.0 * front, 1.2, color(piece));
            sketch.label(middle - 15.0 * front, Align::Centre, INK, &name(piece, self.nodes));
        }
        for (side, child) in node.children.into_iter().enumerate() {
            ancestors.push((index, side));
            child.into_iter().for_each(|child| self.draw_cuts(sketch, child, ancestors));
            ancestors.pop();
        }
    }

    /// Gives each node a column of its own, between those of its two children.
    fn lay_out(&self, index: usize, depth: f64, column: &mut f64, places: &mut [DVec2]) {
        let [front, back] = self.nodes[index].children;
        front.into_iter().for_each(|child| self.lay_out(child, depth + 1.0, column, places));
        places[index] = dvec2(*column + 0.5, depth);
        *column += 1.0;
        back.into_iter().for_each(|child| self.lay_out(child, depth + 1.0, column, places));
    }

    fn draw_diagram(&self, sketch: &mut Sketch, places: &[DVec2], eye: DVec2) {
        for (index, node) in self.nodes.iter().enumerate().filter(|&(index, _)| self.shows(index)) {
            let eyes_side = usize::from(node.plane.distance(dvec3(eye.x, 0.0, eye.y)) < 0.0);
            for (side, child) in node.children.into_iter().enumerate() {
                let is_near = side == eyes_side && !self.is_building;
                let (width, color) = if is_near { (3.0, INK) } else { (1.2, MUTED) };
                if let Some(child) = child.filter(|&child| self.shows(child)) {
                    sketch.line(places[index], places[child], width, color);
                }
            }
            let (at, own, turn) = (places[index], color(&node.pieces[0]), self.turn(index));
            let (paper, ink) = if turn.is_some() { (own, BACKDROP) } else { (BACKDROP, own) };
            let names = String::from_iter(node.pieces.iter().map(|it| name(it, self.nodes)));
            sketch.dot(at, 15.0, paper);
            sketch.ring(at, 15.0, 1.5, own);
            sketch.label(at, Align::Centre, ink, &names);
            if let Some(turn) = turn.filter(|_| !self.is_building) {
                sketch.label(at + dvec2(0.0, 26.0), Align::Centre, INK, &turn.to_string());
            }
        }
    }
}
