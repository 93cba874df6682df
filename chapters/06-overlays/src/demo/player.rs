//! The sprite that the reader steers, and what stops it.

use super::maps::marked;
use super::obstacle::Obstacle;
use super::people::Pose;
use crate::Rect;
use crate::import::first_word;
use glam::{DVec2, IVec2};
use span_stage::{Choice, Input, Settings};
use span_tmx::{Content, Layer, Map};

/// Pixels a second, on a map with tiles of 16.
const SPEED: f64 = 64.0;

span_stage::choices! {
    pub(super) enum Facing for "facing" {
        South = "south": "",
        North = "north": "",
        West = "west": "",
        East = "east": "",
    }
}

impl Facing {
    fn heading(self) -> DVec2 {
        [DVec2::Y, DVec2::NEG_Y, DVec2::NEG_X, DVec2::X][self as usize]
    }
}

pub(super) struct Player {
    pose: Pose,
    scale: i32,
    pub(super) extent: Rect,
}

impl Player {
    /// Starts on the object called `player`, or else on the free cell nearest to the middle.
    pub(super) fn new(map: &Map, extent: Rect, scale: i32) -> Self {
        let pose = Pose { look: 0, feet: DVec2::ZERO, heading: DVec2::Y, walked: 0.0 };
        let mut player = Self { pose, scale, extent };
        let start = marked(map, "player").next().map(|(position, _)| position);
        player.pose.feet = start.unwrap_or_else(|| player.free_spot(map));
        player
    }

    fn free_spot(&self, map: &Map) -> DVec2 {
        const SEARCHED: i32 = 12;
        let cell = IVec2::from(map.tile_size);
        let Rect { left, top, right, bottom } = self.extent;
        let middle =
            (IVec2::new(left + right, top + bottom) / 2).div_euclid(cell) * cell + cell / 2;
        let span = || -SEARCHED..=SEARCHED;
        let mut steps: Vec<_> =
            span().flat_map(|y| span().map(move |x| IVec2::new(x, y))).collect();
        steps.sort_by_key(|step| step.length_squared());
        let mut spots = steps.into_iter().map(|step| (middle + step * cell).as_dvec2());
        spots.find(|&feet| !self.is_blocked(map, feet)).unwrap_or(middle.as_dvec2())
    }

    pub(super) fn pose(&self, settings: &Settings) -> Pose {
        let feet = settings.numbers("player").map_or(self.pose.feet, DVec2::from);
        Pose { feet: self.on_map(feet), heading: settings.get::<Facing>().heading(), ..self.pose }
    }

    /// Follows the arrows, and heads for the held mouse or, in a fixed view, is carried by it.
    /// The mouse is given in the map's pixels.
    pub(super) fn walk(&mut self, input: &Input, map: &Map, settings: &mut Settings) {
        let start = self.pose(settings).feet;
        let mut distance = SPEED * f64::from(self.scale) * input.seconds.clamp(0.0, 1.0);
        let mut heading = DVec2::new(input.arrows[0], -input.arrows[1]);
        if let Some(pointer) = input.pointer {
            heading = DVec2::from(pointer.at) - start;
            distance = distance.min(heading.length().floor());
        }
        let stride = heading.normalize_or_zero() * distance;
        let carried = input.pointer.filter(|_| settings.numbers::<2>("centre").is_some());
        let (stride, feet) = match carried.map(|pointer| DVec2::from(pointer.moved)) {
            Some(moved) => (moved, self.on_map(start + moved)),
            None => (stride, self.slide(map, start, stride)),
        };
        self.pose.walked = if feet == start { 0.0 } else { self.pose.walked + stride.length() };
        if stride != DVec2::ZERO {
            let along = |facing: &&Facing| facing.heading().dot(stride);
            let facing = Facing::ALL.iter().min_by(|a, b| along(b).total_cmp(&along(a)));
            settings.set("facing", facing.map_or("south", |it| it.name())).expect("it is listed");
            // Rounding down keeps the feet on their pixel, and so out of the walls.
            settings.set_numbers("player", &((feet * 100.0 + 1e-6).floor() / 100.0).to_array());
        }
    }

    /// A pixel at a time and an axis at a time: nothing is jumped over, and walls are slid along.
    fn slide(&self, map: &Map, mut feet: DVec2, stride: DVec2) -> DVec2 {
        let steps = stride.length().ceil();
        for axis in [DVec2::X, DVec2::Y].into_iter().cycle().take(2 * steps as usize) {
            let next = self.on_map(feet + stride / steps * axis);
            // Someone whom `--player` put inside a wall may walk out of it.
            if !self.is_blocked(map, next) || self.is_blocked(map, feet) {
                feet = next;
            }
        }
        feet
    }

    fn on_map(&self, feet: DVec2) -> DVec2 {
        let Rect { left, top, right, bottom } = self.extent;
        feet.clamp(IVec2::new(left, top).as_dvec2(), IVec2::new(right, bottom).as_dvec2())
    }

    fn is_blocked(&self, map: &Map, feet: DVec2) -> bool {
        let (IVec2 { x, y }, unit) = (feet.floor().as_ivec2(), self.scale);
        let soles = Rect::new(x - 4 * unit, y - 2 * unit, 8 * unit, 2 * unit);
        let mut solids = map.layers.iter().filter(|layer| is_solid(layer));
        solids.any(|layer| covers(layer, map.tile_size.into(), soles))
    }
}

pub(super) fn is_solid(layer: &Layer) -> bool {
    first_word(&layer.name).starts_with("collision")
}

/// Whether a cell of a tile layer, or a rectangle of an object layer, meets `area`.
pub(super) fn covers(layer: &Layer, cell: IVec2, area: Rect) -> bool {
    let offset = DVec2::from(layer.offset);
    match &layer.content {
        Content::Tiles(cells) => {
            let [first, last] = [[area.left, area.top], [area.right - 1, area.bottom - 1]]
                .map(|corner| (IVec2::from(corner) - offset.as_ivec2()).div_euclid(cell));
            (first.y..=last.y).any(|y| (first.x..=last.x).any(|x| cells.get([x, y]).is_some()))
        }
        _ => Obstacle::all_on(layer).any(|obstacle| obstacle.meets(area)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::dvec2;

    const CELL: &str = "<layer name='Collision' visible='0'>
        <data encoding='csv'>0,0,0,0,1,0,0,0,0</data></layer>";
    const RECTANGLE: &str = "<objectgroup name='Collisions'>
        <object x='16' y='16' width='16' height='16'/></objectgroup>";

    /// On a map of three cells by three, whose middle cell is solid.
    fn player(layer: &str) -> (Player, Map) {
        let text = format!(
            "<map width='3' height='3' tilewidth='16' tileheight='16'>
            <tileset firstgid='1' tilewidth='16' tileheight='16'><image source='a.png'/></tileset>
            {layer}</map>"
        );
        let map = span_tmx::read("map.tmx".as_ref(), &|_| Ok(text.clone().into())).unwrap();
        (Player::new(&map, Rect::new(0, 0, 48, 48), 1), map)
    }

    #[test]
    fn obstacles_and_the_maps_edge_stop_the_soles() {
        for (player, map) in [CELL, RECTANGLE].map(player) {
            assert_eq!(player.slide(&map, dvec2(24.0, 46.0), dvec2(0.0, -40.0)), dvec2(24.0, 34.0));
            assert_eq!(player.slide(&map, dvec2(4.0, 24.0), dvec2(40.0, 0.0)), dvec2(12.0, 24.0));
            assert_eq!(player.slide(&map, dvec2(4.0, 8.0), dvec2(99.0, 0.0)), dvec2(48.0, 8.0));
        }
    }

    #[test]
    fn a_rectangle_turns_about_its_corner() {
        let turned = |x, y, degrees| {
            let placing = format!("x='{x}' y='{y}' rotation='{degrees}'");
            player(&RECTANGLE.replace("x='16' y='16'", &placing))
        };
        for (player, map) in [turned(32, 16, 90), turned(32, 32, 180), turned(16, 32, -90)] {
            assert_eq!(player.slide(&map, dvec2(24.0, 46.0), dvec2(0.0, -40.0)), dvec2(24.0, 34.0));
            assert_eq!(player.slide(&map, dvec2(4.0, 24.0), dvec2(40.0, 0.0)), dvec2(12.0, 24.0));
        }
        // A diamond whose top is at 24,8. Four pixels below that, it starts at x = 20.
        let (player, map) = turned(24, 8, 45);
        assert_eq!(player.slide(&map, dvec2(4.0, 12.0), dvec2(40.0, 0.0)), dvec2(16.0, 12.0));
        assert_eq!(player.slide(&map, dvec2(4.0, 8.0), dvec2(40.0, 0.0)), dvec2(44.0, 8.0));
    }

    #[test]
    fn a_wall_is_slid_along() {
        let (player, map) = player(CELL);
        let end = player.slide(&map, dvec2(20.0, 34.0), dvec2(6.0, -8.0));
        assert!(end.distance(dvec2(26.0, 34.0)) < 1e-9, "{end}");
    }

    #[test]
    fn nobody_starts_or_stays_inside_a_wall() {
        let (player, map) = player(CELL);
        assert_eq!(player.pose.feet.distance(dvec2(24.0, 24.0)), 16.0);
        assert_eq!(player.slide(&map, dvec2(24.0, 24.0), dvec2(0.0, 20.0)), dvec2(24.0, 44.0));
    }
}
