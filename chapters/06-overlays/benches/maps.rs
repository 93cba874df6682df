//! What the size of a map costs a frame and an edit, and what the merge saves.

use ch00_canvas::Frame;
use ch06_overlays::{
    History, Imitation, Item, Mirror, Piece, Quad, Rect, Scenery, blit, sort_everything,
};
use criterion::{Criterion, criterion_group, criterion_main};
use span_tmx::{Edit, TileRef};
use std::fmt::Write;
use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

const TILE: i32 = 16;
/// Layers, and the tiles of the village's tileset that they use.
const GRASS: (usize, u32) = (0, 0);
const FLOWER: (usize, u32) = (1, 8);
const AWNING: (usize, u32) = (2, 177);

fn fetch(path: &Path) -> std::io::Result<Vec<u8>> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(path))
}

/// The same for the same numbers, and otherwise anything.
fn dice(x: i32, y: i32, salt: usize) -> i32 {
    let mut n = (x as u64) << 40 ^ (y as u64) << 16 ^ salt as u64;
    for _ in 0..2 {
        n = (n ^ n >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    (n >> 40) as i32
}

/// Grass everywhere; a flower on one cell in 4, a raised tile on one in 8, a tree on one in 16.
/// It is the same around its middle, whatever its size.
fn meadow(side: i32) -> Scenery {
    let cells = || (0..side * side).map(|n| (n % side, n / side));
    let roll = |x: i32, y: i32, salt| dice(x - side / 2 + 1000, y - side / 2 + 1000, salt);
    let mut text = format!(
        "<map width='{side}' height='{side}' tilewidth='16' tileheight='16'>
        <tileset firstgid='1' source='village.tsx'/><tileset firstgid='500' source='trees.tsx'/>"
    );
    for ((layer, id), one_in) in [(GRASS, 1), (FLOWER, 4), (AWNING, 8)] {
        let gid = |(x, y)| format!("{},", (id + 1) * u32::from(roll(x, y, layer) % one_in == 0));
        let data: String = cells().map(gid).collect();
        write!(text, "<layer><data encoding='csv'>{data}</data></layer>").unwrap();
    }
    text += "<objectgroup>";
    for (id, (x, y)) in (1..).zip(cells().filter(|&(x, y)| roll(x, y, 3) % 16 == 0)) {
        let (x, y) = (x * TILE, y * TILE + roll(x, y, 4) % TILE);
        write!(text, "<object id='{id}' gid='500' x='{x}' y='{y}'/>").unwrap();
    }
    text += "</objectgroup></map>";
    let read = |path: &Path| if path == "map.tmx" { Ok(text.clone().into()) } else { fetch(path) };
    Scenery::new(span_tmx::read("map.tmx".as_ref(), &read).unwrap(), &fetch).unwrap()
}

fn middle(side: i32, width: i32, height: i32) -> Rect {
    Rect::new((side * TILE - width) / 2, (side * TILE - height) / 2, width, height)
}

fn crowd(count: i32, area: Rect) -> Vec<Item> {
    let sprite = |n| {
        let (x, y) = (dice(n, 0, 5) % area.width(), dice(n, 0, 6) % area.height());
        let body = Rect::new(area.left + x - 8, area.top + y - 16, 16, 16);
        Item::sprite(n as u64, body.bottom, Quad::new(body, 0))
    };
    (0..count).map(sprite).collect()
}

/// The same view of a map of 64 by 64 cells, and of one with 100 times as many.
fn map_size(criterion: &mut Criterion) {
    let mut maps = [64, 640].map(|side| (side, meadow(side), middle(side, 640, 360)));
    let mut group = criterion.benchmark_group("frame");
    let pictures = maps.each_ref().map(|(side, scenery, view)| {
        let (sprites, mut frame) = (crowd(50, *view), Frame::new(640, 360));
        let draw = |frame: &mut Frame| {
            frame.clear(0);
            let list = scenery.world().draw_list(sprites.iter().copied(), *view);
            for batch in list.batches() {
                list.visit(batch, |_, quad| blit(frame, *view, quad, scenery.atlas()));
            }
        };
        draw(&mut frame);
        group.bench_function(format!("{side}x{side}"), |b| b.iter(|| draw(black_box(&mut frame))));
        frame
    });
    assert!(pictures[0] == pictures[1], "the two maps should look the same");
    group.finish();

    // A stroke and its undoing, each with the work that a card's next frame has to do for it.
    for (name, (layer, id)) in [("terrain", (GRASS.0, 1)), ("flower", FLOWER), ("awning", AWNING)] {
        let mut group = criterion.benchmark_group(format!("edit {name}"));
        for (side, scenery, view) in &mut maps {
            let (mut history, mut mirror) =
                (History::default(), Mirror::new(Box::<Imitation>::default()));
            let mut upload = |scenery: &mut Scenery| {
                mirror.touch(&scenery.take_touched());
                mirror.update(scenery.world(), scenery.atlas())
            };
            upload(scenery);
            let tile = Some(TileRef::new(0, id));
            let cells = (0..40 * 22).map(|n| [view.left / TILE + n % 40, view.top / TILE + n / 40]);
            let is_other =
                |&at: &[i32; 2]| scenery.map().layers[layer].cells().unwrap().get(at) != tile;
            let mut cells = Vec::from_iter(cells.filter(is_other)).into_iter().cycle();
            group.bench_function(format!("{side}x{side}"), |b| {
                b.iter(|| {
                    let at = cells.next().unwrap();
                    history.edit(scenery, vec![Edit::Cell { layer, at, tile }]).unwrap();
                    let painted = upload(scenery);
                    history.undo(scenery).unwrap();
                    assert!(painted > 0 && upload(scenery) > 0);
                });
            });
        }
    }
}

/// Only the order, and only of what has a root: the ground needs no sorting by any method.
fn order(criterion: &mut Criterion) {
    const SIDE: i32 = 256;
    let (mut scenery, view) = (meadow(SIDE), middle(SIDE, 1280, 720));
    let mut rooted = scenery.pieces().unwrap();
    rooted.retain(|piece| matches!(piece, Piece::Rooted(_)));
    let world = scenery.world();
    let is_seen = |&Quad { area, .. }: &Quad| {
        (area.left < view.right && view.left < area.right)
            && (area.top < view.bottom && view.top < area.bottom)
    };

    // So that the rival need not search the whole map either, pieces are filed in a coarse grid.
    const SQUARE: i32 = 8 * TILE;
    let square = |at: i32| (at / SQUARE).clamp(0, SIDE * TILE / SQUARE - 1) as usize;
    let mut grid = vec![vec![Vec::new(); square(i32::MAX) + 1]; square(i32::MAX) + 1];
    for &piece in &rooted {
        let area = piece.item().quad.area;
        grid[square(area.top)][square(area.left)].push(piece);
    }
    let sort_view = |sprites: &[Item]| {
        let rows = &grid[square(view.top - 64)..=square(view.bottom)];
        let near = rows.iter().flat_map(|row| &row[square(view.left - 48)..=square(view.right)]);
        let sprites = Vec::from_iter(sprites.iter().copied().filter(|it| is_seen(&it.quad)));
        sort_everything(near.flatten().copied().filter(|it| is_seen(&it.item().quad)), &sprites)
    };

    let everywhere = Rect::new(0, 0, SIDE * TILE, SIDE * TILE);
    for (name, area) in [("order, sprites in view", view), ("order, sprites all over", everywhere)]
    {
        let sprites = crowd(200, area);
        let merge = || world.draw_list(black_box(&sprites).iter().copied(), view);
        let sort_all = || sort_everything(rooted.iter().copied(), black_box(&sprites));
        let merge_and_cull = || {
            let (list, mut quads) = (merge(), Vec::new());
            for batch in &list.batches()[1..] {
                list.visit(batch, |_, quad| quads.push(*quad));
            }
            quads
        };
        assert_eq!(merge_and_cull(), sort_view(&sprites));
        assert_eq!(merge_and_cull(), Vec::from_iter(sort_all().into_iter().filter(is_seen)));

        let mut group = criterion.benchmark_group(name);
        group.bench_function("merge", |b| b.iter(merge));
        group.bench_function("merge and cull", |b| b.iter(merge_and_cull));
        group.bench_function("sort the view", |b| b.iter(|| sort_view(black_box(&sprites))));
        group.bench_function("sort the map", |b| b.iter(sort_all));
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(40);
    targets = map_size, order
}
criterion_main!(benches);
