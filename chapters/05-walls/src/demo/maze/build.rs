//! Turns the plan into walls, floors and ceilings.

use super::plan::{self, CEILING, Ground, INDOORS, ROOF};
use crate::art::{Art, TEXELS_A_UNIT};
use crate::{Flat, Fog, Mapping, Material, Wall, World};
use glam::{DVec2, IVec2, dvec2};
use std::f64::consts::TAU;

const DUSK: Fog = Fog { color: 0x44305c, half_depth: 16.0 };
const GLOOM: Fog = Fog { color: 0x140c20, half_depth: 4.5 };
const SKY_WALLS: u32 = 24;
const SKY_RADIUS: f64 = 80.0;
/// Enough to fill the top of the view from anywhere in the maze.
const SKY_HEIGHT: f64 = 62.0;

/// The maze, with every [`Art`] as its textures.
pub(super) fn world() -> World {
    let textures = Art::ALL.iter().map(|art| art.texture()).collect();
    let mut world = World { textures, ..World::default() };
    for border in borders() {
        add_walls(&mut world, &border);
        add_edges(&mut world, &border);
    }
    plan::cells().for_each(|(cell, symbol)| add_ornament(&mut world, cell, symbol));
    add_sky(&mut world);
    world
}

/// A straight line with the same ground all along each side.
struct Border {
    /// From left to right, for someone who stands on `front` and looks at `back`.
    ends: [DVec2; 2],
    front: Ground,
    back: Ground,
    brightness: f64,
}

/// Each line between two kinds of ground, twice: once from each side.
fn borders() -> Vec<Border> {
    let on_plan =
        |cell: IVec2| cell.min_element() >= 0 && cell.as_dvec2().cmplt(plan::size()).all();
    let mut borders = Vec::new();
    let looks = [(IVec2::NEG_Y, 1.0), (IVec2::X, 0.92), (IVec2::Y, 0.8), (IVec2::NEG_X, 0.7)];
    for (ahead, brightness) in looks {
        let right = ahead.perp();
        let sides = |cell| (plan::ground(cell), plan::ground(cell + ahead));
        for (first, _) in plan::cells() {
            let (front, back) = sides(first);
            let goes_on = |cell| sides(cell) == (front, back) && on_plan(cell);
            if front == back || goes_on(first - right) {
                continue;
            }
            let length = (1..).take_while(|&n| goes_on(first + right * n)).count() + 1;
            let start = first.as_dvec2() + 0.5 + (ahead - right).as_dvec2() / 2.0;
            let ends = [start, start + right.as_dvec2() * length as f64];
            borders.push(Border { ends, front, back, brightness });
        }
    }
    borders
}

fn air(ground: &Ground) -> Fog {
    if ground.roofed { GLOOM } else { DUSK }
}

fn add_walls(world: &mut World, &Border { ends, front, back, brightness }: &Border) {
    // Measured from the world's origin, so that the courses of neighbouring walls line up.
    let piece = |art: Art, bottom: f64, top: f64| {
        let (length, along) =
            (ends[0].distance(ends[1]), ends[0].dot((ends[1] - ends[0]).normalize()));
        let mapping = Mapping::new(length * TEXELS_A_UNIT, (top - bottom) * TEXELS_A_UNIT)
            .shifted(along * TEXELS_A_UNIT, -top * TEXELS_A_UNIT);
        let material = Material { texture: art as usize, mapping, brightness, fog: air(&front) };
        (Wall { ends, top, bottom }, material)
    };
    if back.height > front.height {
        let crest = back.crest.filter(|_| !front.roofed);
        world.walls.push(piece(back.side, front.height, back.height));
        world.see_through.extend(crest.map(|art| piece(art, back.height, back.height + 0.25)));
    }
    if back.roofed && !front.roofed && front.top.is_some() {
        world.walls.push(piece(Art::Facade, CEILING, ROOF));
        world.see_through.push(piece(Art::Merlons, ROOF, ROOF + 0.25));
        let (arch, material) = piece(Art::Arch, INDOORS, CEILING);
        let mapping = material.mapping.shifted(0.0, INDOORS * TEXELS_A_UNIT);
        world.see_through.push((arch, Material { mapping, ..material }));
    }
}

/// All the ground of one kind is one flat, whatever its shape.
fn add_edges(world: &mut World, &Border { ends, front, .. }: &Border) {
    let floor = front.top.map(|art| (art, front.height));
    for (art, height) in floor.into_iter().chain(front.roofed.then_some((Art::Beams, CEILING))) {
        let is_it = |(flat, material): &&mut (Flat, Material)| {
            flat.height == height && material.texture == art as usize
        };
        if let Some((flat, _)) = world.flats.iter_mut().find(is_it) {
            flat.edges.push(ends);
            continue;
        }
        let turn = if art == Art::Tiles { 45.0 } else { 0.0 };
        let mapping = Mapping::new(TEXELS_A_UNIT, TEXELS_A_UNIT).rotated(turn);
        let material =
            Material { texture: art as usize, mapping, brightness: 0.95, fog: air(&front) };
        world.flats.push((Flat { edges: vec![ends], height }, material));
    }
}

/// A pane across a passage, or two that cross and pass for something round.
fn add_ornament(world: &mut World, cell: IVec2, symbol: u8) {
    let ground = plan::ground(cell);
    let crossed = [dvec2(1.0, 1.0).normalize(), dvec2(1.0, -1.0).normalize()];
    let (art, directions, fog): (_, &[DVec2], _) = match symbol {
        b'G' => (Art::Gate, &[DVec2::X], GLOOM),
        b'S' => (Art::Glass, &[DVec2::Y], Fog::CLEAR),
        b'W' => (Art::Curtain, &[DVec2::Y], GLOOM),
        b'*' => (Art::Sun, &[DVec2::X, DVec2::Y], Fog::CLEAR),
        b'L' | b'l' => (Art::Lamp, &crossed, Fog::CLEAR),
        b'Y' => (Art::Tree, &crossed, DUSK),
        _ => return,
    };
    let (texels, lift) = match art.size() {
        _ if art == Art::Sun => (DVec2::splat(64.0), 0.375),
        (width, height) => (dvec2(width as f64, height as f64), 0.0),
    };
    let (middle, size, bottom) =
        (cell.as_dvec2() + 0.5, texels / TEXELS_A_UNIT, ground.height + lift);
    for direction in directions {
        let ends = [-0.5, 0.5].map(|side| middle + direction * size.x * side);
        let mapping = Mapping::new(texels.x, texels.y);
        let material = Material { texture: art as usize, mapping, brightness: 1.0, fog };
        world.see_through.push((Wall { ends, top: bottom + size.y, bottom }, material));
    }
}

/// The sky is a ring of very large walls, far away.
fn add_sky(world: &mut World) {
    let (width, height) = Art::Sky.size();
    let middle = plan::size() / 2.0;
    let post = |n: u32| {
        let (sin, cos) = libm::sincos(TAU * f64::from(n % SKY_WALLS) / f64::from(SKY_WALLS));
        middle + dvec2(sin, -cos) * SKY_RADIUS
    };
    let share = width as f64 / f64::from(SKY_WALLS);
    for n in 0..SKY_WALLS {
        let wall = Wall { ends: [post(n), post(n + 1)], top: SKY_HEIGHT, bottom: 0.0 };
        let mapping = Mapping::new(share, height as f64).shifted(share * f64::from(n), 0.0);
        let texture = Art::Sky as usize;
        world.walls.push((wall, Material { texture, mapping, brightness: 1.0, fog: Fog::CLEAR }));
    }
}
