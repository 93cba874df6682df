//! The cloister's rooms. North is up: the chapel is north of the court, and the garden east of it.

use super::rooms::{Room, Screen, lines};
use span_wad::{Level, Sector, Thing};

const SKY: &str = "F_SKY1";
const TREE: i16 = 54;
const LAMP: i16 = 85;
const SUN: i16 = 2013;

fn oblong([west, south]: [i32; 2], [east, north]: [i32; 2]) -> Vec<[i32; 2]> {
    vec![[west, south], [east, south], [east, north], [west, north]]
}

fn octagon([x, y]: [i32; 2], radius: i32) -> Vec<[i32; 2]> {
    let (long, short) = (radius, radius * 5 / 12);
    let half = [[long, short], [short, long], [-short, long], [-long, short]];
    [1, -1]
        .into_iter()
        .flat_map(|sign| half.map(|[dx, dy]| [x + sign * dx, y + sign * dy]))
        .collect()
}

fn room(
    corners: Vec<[i32; 2]>,
    heights: [i16; 2],
    flats: [&str; 2],
    light: i16,
    walls: &'static str,
) -> Room {
    let sector = Some(Sector { heights, flats: flats.map(String::from), light, tag: 0 });
    Room { corners, sector, walls, outside: ["FACADE", "STONE"], special: 0 }
}

fn solid(corners: Vec<[i32; 2]>, texture: &'static str) -> Room {
    Room { corners, sector: None, walls: texture, outside: [texture; 2], special: 0 }
}

fn outdoors(corners: Vec<[i32; 2]>, floor: i16, flat: &str) -> Room {
    room(corners, [floor, 192], [flat, SKY], 224, "FACADE")
}

fn court() -> Vec<Room> {
    let mut rooms = vec![
        outdoors(oblong([-320, 0], [320, 640]), 0, "GRASS"),
        outdoors(oblong([-64, 0], [64, 208]), 4, "PAVING"),
        outdoors(oblong([-64, 432], [64, 640]), 4, "PAVING"),
        outdoors(oblong([-112, 208], [112, 432]), 4, "PAVING"),
        outdoors(oblong([112, 288], [320, 352]), 4, "PAVING"),
        outdoors(octagon([0, 320], 72), 18, "SLABS"),
        outdoors(octagon([0, 320], 60), 10, "WATER"),
        outdoors(octagon([0, 320], 12), 44, "SLABS"),
        room(oblong([-64, -192], [64, 0]), [4, 116], ["PAVING", "BEAMS"], 144, "BRICKS"),
        room(oblong([-448, 0], [-320, 640]), [8, 120], ["TILES", "BEAMS"], 160, "BRICKS"),
    ];
    for bay in 0..5 {
        let south = 128 * bay;
        let piers = [(south, south + 32), (south + 96, south + 128)];
        rooms.extend(piers.map(|(from, to)| solid(oblong([-336, from], [-320, to]), "STONE")));
    }
    rooms
}

fn terrace() -> Vec<Room> {
    let high = |corners, floor, flat| room(corners, [floor, 288], [flat, SKY], 224, "TOWER");
    let mut rooms = vec![
        room(oblong([-320, 640], [320, 832]), [48, 240], ["PAVING", SKY], 224, "FACADE"),
        high(oblong([-192, 736], [192, 832]), 48, "PAVING"),
    ];
    let step = |n: i32| {
        room(
            oblong([-64, 616 + 24 * n], [64, 640 + 24 * n]),
            [4 + 11 * n as i16, 240],
            ["SLABS", SKY],
            224,
            "STONE",
        )
    };
    rooms.extend((1..=3).map(step));
    rooms
}

fn chapel() -> Vec<Room> {
    let inside = |corners, floor, ceiling, flat, light| Room {
        outside: ["BRICKS", "STONE"],
        ..room(corners, [floor, ceiling], [flat, "BEAMS"], light, "BRICKS")
    };
    let doorway = |south, ceiling, above| Room {
        outside: [above, "STONE"],
        ..room(
            oblong([-32, south], [32, south + 12]),
            [48, ceiling],
            ["SLABS", "SLABS"],
            192,
            "STONE",
        )
    };
    let nave = [[-160, 868], [160, 868], [160, 1220], [64, 1316], [-64, 1316], [-160, 1220]];
    let mut rooms = vec![
        doorway(832, 160, "FACADE"),
        Room { special: 1, ..doorway(844, 48, "DOOR") },
        doorway(856, 160, "BRICKS"),
        inside(nave.into(), 48, 176, "TILES", 144),
        inside(oblong([-96, 900], [96, 1156]), 48, 240, "TILES", 160),
        inside(oblong([-32, 900], [32, 1156]), 50, 240, "CARPET", 176),
        inside(octagon([0, 1228], 60), 60, 176, "SLABS", 176),
        Room {
            outside: ["STONE"; 2],
            ..room(octagon([0, 1228], 36), [72, 224], ["SLABS", SKY], 255, "STONE")
        },
    ];
    for (x, y) in [-1, 1].into_iter().flat_map(|side| [932, 1092].map(|y| (side, y))) {
        let bay = oblong([160 * x, y], [168 * x, y + 64]);
        rooms.push(Room { walls: "WINDOW", ..inside(bay, 60, 172, "SLABS", 255) });
        rooms.push(solid(octagon([124 * x, y + 112], 12), "STONE"));
    }
    rooms
}

fn garden() -> Vec<Room> {
    let lawn = |corners, heights, flat| Room {
        outside: ["HEDGE"; 2],
        ..room(corners, heights, [flat, SKY], 208, "HEDGE")
    };
    let gateway = |south| {
        room(oblong([320, south], [336, south + 64]), [4, 116], ["PAVING", "SLABS"], 176, "STONE")
    };
    vec![
        lawn(oblong([336, 64], [720, 576]), [0, 80], "GRASS"),
        Room {
            outside: ["FACADE", "STONE"],
            ..outdoors(oblong([336, 64], [384, 576]), 4, "PAVING")
        },
        gateway(288),
        gateway(96),
        gateway(480),
        lawn(oblong([464, 160], [624, 192]), [40, 80], "LEAVES"),
        lawn(oblong([464, 448], [624, 480]), [40, 80], "LEAVES"),
    ]
}

fn screens() -> Vec<Screen> {
    let arches = (0..5).map(|bay| ([[-320, 128 * bay + 32], [-320, 128 * bay + 96]], "ARCH", true));
    let gates = [96, 480].map(|south| ([[320, south], [320, south + 64]], "GATE", false));
    arches.chain(gates).chain([([[320, 288], [320, 352]], "ARCH", true)]).collect()
}

pub(super) fn level() -> Level {
    let rooms = [court(), terrace(), chapel(), garden()].concat();
    let thing = |kind, at, angle| Thing { at, angle, kind, flags: 7 };
    let trees = [[-200, 500], [210, 520], [-210, 130], [544, 320], [660, 120], [660, 520]];
    let lamps = [[-88, 600], [88, 600], [-72, 800], [72, 800], [-416, 608], [-416, 32], [280, 376]];

    let mut level = Level::default();
    level.name = "MAP01".into();
    level.lines = lines(&rooms, &screens());
    level.sectors = Vec::from_iter(
        rooms
            .iter()
            .map(|room| room.sector.clone().or(rooms[0].sector.clone()).unwrap_or_default()),
    );
    level.things =
        vec![thing(1, [130, 70], 112), thing(SUN, [0, 320], 0), thing(SUN, [0, 1228], 0)];
    level.things.extend(trees.map(|at| thing(TREE, at, 0)));
    level.things.extend(lamps.map(|at| thing(LAMP, at, 0)));
    level
}
