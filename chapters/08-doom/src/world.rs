//! A level, made ready to draw: names become indices, and its lines a tree.

use crate::gallery::{Exhibit, Gallery, Kind};
use crate::goals::Goals;
use crate::kinds::{self, ThingInfo};
use crate::light::Lights;
use crate::movers::Movers;
use crate::surface::Part;
use crate::teleporters::{Teleporter, teleporters};
use anyhow::{Context, Result};
use ch05_walls::Mapping;
use ch07_bsp::{Piece, Tree, balanced};
use glam::{DVec2, Vec3Swizzles, dvec2, dvec3};
use span_wad::{Level, Line, Thing, Trim, Wad};
use std::collections::{BTreeMap, BTreeSet};

/// The indices of a sector's two heights and flats.
pub(crate) const FLOOR: usize = 0;
pub(crate) const CEILING: usize = 1;

/// One map of a WAD, with its pictures.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) lines: Vec<Line>,
    /// Each line's, unrounded and with our z.
    pub(crate) ends: Vec<[DVec2; 2]>,
    /// For each side of each line, the pictures of its upper, middle and lower part.
    pub(crate) textures: Vec<[[Option<usize>; 3]; 2]>,
    pub(crate) trims: Vec<[[Trim; 3]; 2]>,
    pub(crate) rooms: Vec<Room>,
    pub(crate) figures: Vec<Figure>,
    pub(crate) tree: Tree,
    pub(crate) pictures: Vec<Exhibit>,
    pub(crate) lights: Lights,
    pub(crate) sky: usize,
    pub(crate) movers: Movers,
    /// By line.
    pub(crate) teleporters: BTreeMap<usize, Teleporter>,
    pub(crate) start_at: [f64; 2],
    pub(crate) start_angle: f64,
}

/// A sector as it is just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Room {
    pub(crate) heights: [f64; 2],
    /// `None` is the sky.
    pub(crate) flats: [Option<usize>; 2],
    pub(crate) light: i32,
    pub(crate) trims: [Trim; 2],
}

impl Room {
    /// The light on its floor or its ceiling.
    pub(crate) fn light_on(&self, end: usize) -> i32 {
        self.light + self.trims[end].light
    }

    /// How the picture of its floor or its ceiling lies on the map.
    pub(crate) fn mapping(&self, end: usize) -> Mapping {
        let [right, down] = self.trims[end].offset;
        Mapping::new(1.0, 1.0).shifted(right, down)
    }
}

/// A thing that can be seen.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub(crate) at: DVec2,
    pub(crate) angle: f64,
    pub(crate) sector: usize,
    pub(crate) info: ThingInfo,
    /// From each of eight directions, a picture and whether it is mirrored.
    pub(crate) looks: [(usize, bool); 8],
}

/// A WAD's y runs north, and our z south.
pub(crate) fn place([x, y]: [impl Into<f64>; 2]) -> DVec2 {
    dvec2(x.into(), -y.into())
}

/// A piece for each line. Its source is the line's index.
pub(crate) fn walls(lines: &[Line], ends: &[[DVec2; 2]]) -> Vec<Piece> {
    let has_sides = |&(_, line): &(usize, &Line)| line.sides != [None, None];
    let lines = lines.iter().enumerate().filter(has_sides);
    lines.filter_map(|(index, _)| Piece::wall(ends[index], index)).collect()
}

pub(crate) fn ends(piece: &Piece) -> [DVec2; 2] {
    [0, 1].map(|n| piece.corners[n].position.xz())
}

/// The point of a line that is nearest to `at`.
pub(crate) fn nearest([from, to]: [DVec2; 2], at: DVec2) -> DVec2 {
    from.lerp(
        to,
        ((at - from).dot(to - from) / from.distance_squared(to).max(1e-9)).clamp(0.0, 1.0),
    )
}

impl World {
    /// Opens the map with this name. `warn` hears what it is drawn in spite of.
    pub fn new(wad: &Wad, map: &str, warn: &dyn Fn(String)) -> Result<Self> {
        let level = wad.level(map)?;
        let Level { name, lines, things, .. } = &level;
        let mut gallery = Gallery::new(wad.art(), warn)?;
        let find = |kind: i16| things.iter().rposition(|thing| thing.kind == kind);
        let start = find(1).or(find(11));
        let start = start.with_context(|| format!("map {name} has no start for a player"))?;
        let ends = Vec::from_iter((0..lines.len()).map(|line| level.ends(line).map(place)));
        let tree = Tree::build(walls(lines, &ends), balanced);
        let tree = tree.with_context(|| format!("map {name}"))?;
        anyhow::ensure!(!tree.nodes().is_empty(), "map {name} has no walls");
        if !level.left_out.is_empty() {
            warn(format!("map {name} is shown without these: {}", level.left_out.join(", ")));
        }

        let textures = Vec::from_iter(lines.iter().map(|line| textures(line, &mut gallery)));
        let rooms = rooms(&level, &mut gallery);
        let has_sky = rooms.iter().any(|room| room.flats.contains(&None));
        let sky = if has_sky { gallery.get(Kind::Texture, &sky_of(name)) } else { 0 };
        let figures = figures(&level, &mut gallery, warn, |at| sector_at(&tree, lines, at));
        let Gallery { pictures, lights, .. } = gallery;
        let lower_height = |line: usize| {
            let lower = textures[line].iter().filter_map(|side| side[Part::Lower as usize]);
            lower.map(|picture| pictures[picture].texture.height()).min()
        };
        Ok(Self {
            trims: (0..lines.len()).map(|n| [0, 1].map(|side| level.wall_trims(n, side))).collect(),
            movers: Movers::new(&level, Goals::new(&level, &lower_height)),
            teleporters: teleporters(&level, |at| sector_at(&tree, lines, at)),
            start_at: level.place(start),
            start_angle: things[start].angle.into(),
            lines: level.lines,
            ends,
            textures,
            rooms,
            figures,
            tree,
            pictures,
            lights,
            sky,
        })
    }

    pub(crate) fn sector_at(&self, at: DVec2) -> usize {
        sector_at(&self.tree, &self.lines, at)
    }

    /// The room beyond one side of a line, unless the line is a solid wall.
    pub(crate) fn behind(&self, line: usize, side: usize) -> Option<&Room> {
        let Line { sides, flags, .. } = &self.lines[line];
        let other = sides[1 - side].as_ref().filter(|_| flags & Line::TWO_SIDED > 0);
        other.map(|other| &self.rooms[other.sector])
    }
}

// ANCHOR: sector_at
/// The tree's last cut before `at` is a wall of the room that `at` is in.
fn sector_at(tree: &Tree, lines: &[Line], at: DVec2) -> usize {
    let side_of =
        |plane: &ch07_bsp::Plane| usize::from(plane.distance(dvec3(at.x, 0.0, at.y)) < 0.0);
    let mut node = &tree.nodes()[0];
    while let Some(child) = node.children[side_of(&node.plane)] {
        node = &tree.nodes()[child];
    }
    let distance = |piece: &&Piece| nearest(ends(piece), at).distance(at);
    let wall = node.pieces.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let wall = wall.expect("a node has a piece");
    // Outside the level, no side faces us.
    let (sides, facing) = (&lines[wall.source].sides, side_of(&wall.plane));
    sides[facing].iter().chain(&sides[1 - facing]).next().map_or(0, |side| side.sector)
}
// ANCHOR_END: sector_at

fn textures(line: &Line, gallery: &mut Gallery) -> [[Option<usize>; 3]; 2] {
    let is_solid = line.flags & Line::TWO_SIDED == 0 || line.sides.contains(&None);
    line.sides.each_ref().map(|side| {
        [0, 1, 2].map(|part| {
            // Map editors leave old names on the parts that a solid wall does not have.
            let name = side.as_ref()?.textures[part].as_ref().filter(|_| !is_solid || part == 1)?;
            Some(gallery.get(Kind::Texture, name))
        })
    })
}

fn rooms(level: &Level, gallery: &mut Gallery) -> Vec<Room> {
    let mut flat = |name: &String| (name != "F_SKY1").then(|| gallery.get(Kind::Flat, name));
    Vec::from_iter(level.sectors.iter().enumerate().map(|(index, sector)| Room {
        heights: sector.heights.map(f64::from),
        flats: sector.flats.each_ref().map(&mut flat),
        light: sector.light.into(),
        trims: level.flat_trims(index),
    }))
}

/// Each episode has its sky. Maps that are simply numbered change it at 12 and at 21.
fn sky_of(map: &str) -> String {
    let number = map.strip_prefix("MAP").and_then(|number| number.parse::<u8>().ok());
    match (map.as_bytes(), number) {
        ([b'E', episode @ b'1'..=b'4', b'M', ..], _) => format!("SKY{}", char::from(*episode)),
        (_, Some(12..=20)) => "SKY2".into(),
        (_, Some(21..)) => "SKY3".into(),
        _ => "SKY1".into(),
    }
}

/// Those of a game of medium difficulty, for one player.
fn figures(
    level: &Level,
    gallery: &mut Gallery,
    warn: &dyn Fn(String),
    sector_at: impl Fn(DVec2) -> usize,
) -> Vec<Figure> {
    let (mut unknown, mut complaints) = (BTreeSet::new(), BTreeSet::new());
    let mut of_kind = |kind| {
        let Some(info) = kinds::info(kind) else {
            unknown.insert(kind);
            return None;
        };
        let looks = gallery.art.looks(info.frame);
        let looks = looks.map_err(|why| complaints.insert(why.to_string())).ok()?;
        Some((info, looks.map(|look| (gallery.get(Kind::Sprite, look.name), look.is_mirrored))))
    };
    let mut known = BTreeMap::new();
    let is_wanted = |thing: &Thing| thing.flags & 18 == 2 && !kinds::UNSEEN.contains(&thing.kind);
    let wanted = level.things.iter().enumerate().filter(|(_, thing)| is_wanted(thing));
    let figures = Vec::from_iter(wanted.filter_map(|(index, &Thing { angle, kind, .. })| {
        let (info, looks) = (*known.entry(kind).or_insert_with(|| of_kind(kind)))?;
        let at = place(level.place(index));
        Some(Figure { at, angle: angle.into(), sector: sector_at(at), info, looks })
    }));
    complaints.into_iter().for_each(|why| warn(format!("{why}; they are left out")));
    if !unknown.is_empty() {
        warn(format!("things of {} are unknown; they are left out", kinds::list(&unknown)));
    }
    figures
}
