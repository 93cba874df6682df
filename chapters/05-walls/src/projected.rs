//! A whole world through chapter 4's S-buffer, turned by a quarter: a line is a screen column.

use crate::flat::Row;
use crate::regroup::regroup;
use crate::{Column, Material, Trapezoid, View, Wall, World, over};
use ch00_canvas::Frame;
use ch03_zbuffer::{Depth, DepthSpan};
use ch04_sbuffer::SBuffer;
use std::ops::Range;

// ANCHOR: draw_world
/// Draws `world` into a frame of the lens's size. Pixels that no surface covers are left alone.
/// `sbuffer` is only working space; keeping it from frame to frame saves allocating it.
pub fn draw_world(frame: &mut Frame, world: &World, view: &View, sbuffer: &mut SBuffer) {
    let projected = ProjectedWorld::new(world, view);
    projected.insert_opaque(sbuffer);
    projected.paint_walls(frame, sbuffer);
    projected.paint_flats(frame, sbuffer);
    projected.paint_see_through(frame, sbuffer);
}
// ANCHOR_END: draw_world

// ANCHOR: projected
/// A world with its walls projected. In the S-buffer, the flats are numbered first, then `walls`.
pub(crate) struct ProjectedWorld<'a> {
    world: &'a World,
    view: &'a View,
    pub(crate) walls: Vec<(Trapezoid, Material)>,
    pub(crate) see_through: Vec<(Trapezoid, Material)>,
}
// ANCHOR_END: projected

impl<'a> ProjectedWorld<'a> {
    pub(crate) fn new(world: &'a World, view: &'a View) -> Self {
        let project = |walls: &[(Wall, Material)], both_sides: bool| {
            let project_one = |&(wall, material): &(Wall, Material)| {
                let (shape, u) =
                    wall.project(view).filter(|(_, u)| both_sides || u.start < u.end)?;
                Some((shape, Material { mapping: material.mapping.cut(u), ..material }))
            };
            walls.iter().filter_map(project_one).collect()
        };
        let walls = project(&world.walls, false);
        let see_through = project(&world.see_through, true);
        Self { world, view, walls, see_through }
    }

    // ANCHOR: insert
    /// Decides which opaque surface each pixel shows.
    pub(crate) fn insert_opaque(&self, sbuffer: &mut SBuffer) {
        let (width, height) = self.view.lens.size();
        // The quarter turn: there are `width` lines, each `height` pixels long.
        sbuffer.reset(height, width);
        self.opaque_spans(|span| sbuffer.insert(&span));
    }

    /// Calls `emit` with the spans of every flat and every opaque wall.
    pub(crate) fn opaque_spans(&self, mut emit: impl FnMut(DepthSpan)) {
        for (surface, (flat, _)) in (0..).zip(&self.world.flats) {
            flat.spans(self.view, surface, &mut emit);
        }
        let width = self.view.lens.size().0;
        for (surface, (shape, _)) in (self.world.flats.len() as u32..).zip(&self.walls) {
            shape.columns(width).for_each(|column| emit(self.span(&column, surface)));
        }
    }

    /// A wall's column as a span. Its depth does not change, so the step is 0.
    #[inline]
    fn span(&self, column: &Column, surface: u32) -> DepthSpan {
        let Range { start, end } = column.rows(self.view.lens.size().1);
        let depth = self.view.depth(1.0 / column.z);
        DepthSpan { line: column.x, start, end, depth, step: Depth::ZERO, surface }
    }
    // ANCHOR_END: insert

    /// The opaque wall that has this number in the S-buffer, if one has.
    pub(crate) fn wall(&self, surface: u32) -> Option<&(Trapezoid, Material)> {
        self.walls.get((surface as usize).checked_sub(self.world.flats.len())?)
    }

    /// Paints the spans that opaque walls have kept.
    pub(crate) fn paint_walls(&self, frame: &mut Frame, sbuffer: &SBuffer) {
        for span in sbuffer.spans() {
            if let Some((shape, material)) = self.wall(span.surface) {
                self.paint_opaque(frame, span, shape.column(span.line), material);
            }
        }
    }

    pub(crate) fn paint_opaque(
        &self,
        frame: &mut Frame,
        span: &DepthSpan,
        column: Column,
        material: &Material,
    ) {
        let texture = &self.world.textures[material.texture];
        let fade = material.fog.at(column.z, material.brightness);
        let blend = |texel, _| fade(texel) & 0xff_ffff;
        column.paint(frame, span.start..span.end, texture, &material.mapping, blend);
    }

    /// Paints what the floors and ceilings have kept, a row at a time.
    pub(crate) fn paint_flats(&self, frame: &mut Frame, sbuffer: &SBuffer) {
        regroup(sbuffer, self.view.lens.size(), |surface, y, columns| {
            let Some((flat, material)) = self.world.flats.get(surface as usize) else { return };
            let row = Row { y, columns, z: 1.0 / flat.one_over_z(self.view, y) };
            let texture = &self.world.textures[material.texture];
            let fade = material.fog.at(row.z, material.brightness);
            row.paint(frame, self.view, texture, &material.mapping, |texel| {
                fade(texel) & 0xff_ffff
            });
        });
    }

    // ANCHOR: see_through
    /// Lays the see-through walls over the picture, wherever nothing opaque is in front of them.
    pub(crate) fn paint_see_through(&self, frame: &mut Frame, sbuffer: &SBuffer) {
        for part in self.see_through_parts(sbuffer) {
            let (shape, material) = &self.see_through[part.surface as usize];
            self.lay_over(frame, &part, shape.column(part.line), material);
        }
    }

    pub(crate) fn see_through_parts(&self, sbuffer: &SBuffer) -> Vec<DepthSpan> {
        let mut parts = Vec::new();
        for (surface, (shape, _)) in (0..).zip(&self.see_through) {
            for column in shape.columns(self.view.lens.size().0) {
                parts.extend(sbuffer.visible_parts(self.span(&column, surface)));
            }
        }
        // Each part has one depth, so back to front is exact, even where two walls cross.
        parts.sort_by_key(|part| (part.line, part.depth));
        parts
    }

    pub(crate) fn lay_over(
        &self,
        frame: &mut Frame,
        part: &DepthSpan,
        column: Column,
        material: &Material,
    ) {
        let texture = &self.world.textures[material.texture];
        let fade = material.fog.at(column.z, material.brightness);
        let blend = |texel, under| over(fade(texel), under);
        column.paint(frame, part.start..part.end, texture, &material.mapping, blend);
    }
    // ANCHOR_END: see_through
}
