//! The prepared buffers against a full sort, before and after edits.

use ch06_overlays::{Item, Key, Kind, Piece, Quad, Rect, Source, World};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::fmt::Write;
use std::ops::Range;

const ROW: i32 = 16;
const EVERYWHERE: Rect = Rect::new(-5000, -5000, 10_000, 10_000);

/// A quad that stands on `root`, and whose picture is its id.
fn standing(id: u64, root: i32) -> Quad {
    Quad::new(Rect::new(0, root - 24, 16, 24), id as u32)
}

fn fixture(id: u64, root: i32) -> Item {
    Item::fixture(id, root, standing(id, root))
}

fn sprite(id: u64, root: i32) -> Item {
    Item::sprite(id, root, standing(id, root))
}

fn tile(id: u64, row: i32, height: i32) -> Item {
    Item::overlay(id, row, height, ROW, Quad::new(Rect::new(0, row * ROW, ROW, ROW), id as u32))
}

fn world(items: impl IntoIterator<Item = Item>, rows: Range<i32>) -> World {
    World::new(&Vec::from_iter(items.into_iter().map(Piece::Rooted)), rows, ROW)
}

fn insert(world: &mut World, item: Item) -> Range<usize> {
    let [touched] = &world.replace(&[], &[Piece::Rooted(item)])[..] else {
        panic!("not one range")
    };
    touched.slots.clone()
}

fn remove(world: &mut World, item: Item) -> Option<Range<usize>> {
    world.replace(&[Piece::Rooted(item)], &[]).pop().map(|touched| touched.slots)
}

fn drawn(world: &World, sprites: &[Item], view: Rect) -> Vec<Quad> {
    let (list, mut quads) = (world.draw_list(sprites.to_vec(), view), Vec::new());
    for batch in list.batches() {
        list.visit(batch, |_, quad| quads.push(*quad));
    }
    quads
}

fn ids(world: &World, sprites: &[Item]) -> Vec<u32> {
    drawn(world, sprites, EVERYWHERE).iter().map(|quad| quad.picture).collect()
}

/// What a GPU would have to be sent again if it changed.
fn slots(world: &World, source: Source) -> Vec<Quad> {
    world.draw_list([], EVERYWHERE).quads(source).to_vec()
}

/// The rules as the book states them, without `Key`'s own `Ord`.
fn full_sort(pieces: &[Piece], sprites: &[Item], view: Rect) -> Vec<Quad> {
    let kinds = [Kind::Overlay, Kind::Fixture, Kind::Sprite];
    let mut all = pieces.to_vec();
    all.extend(sprites.iter().copied().map(Piece::Rooted));
    let ranked = all.into_iter().map(|piece| match piece {
        Piece::Flat(Item { key, quad, .. }) => ((0, key.root, None, key.id), quad),
        Piece::Rooted(Item { key, quad, .. }) => {
            ((1, key.root, kinds.iter().position(|&kind| kind == key.kind), key.id), quad)
        }
        Piece::Above(Item { key, quad, .. }) => ((2, key.root, None, key.id), quad),
        _ => unreachable!(),
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let sees = |Quad { area, .. }: &Quad| {
        (area.left < view.right && view.left < area.right)
            && (area.top < view.bottom && view.top < area.bottom)
    };
    ranked.into_iter().map(|(_, quad)| quad).filter(sees).collect()
}

#[test]
fn tiles_of_one_overlay_row_share_a_root() {
    assert_eq!([tile(0, 9, 1).key.root, tile(1, 7, 3).key.root], [176, 176]);
    assert_eq!([tile(0, -3, 1).key.root, tile(1, -3, 2).key.root], [-16, 0]);
}

#[test]
fn a_tie_goes_to_kind_and_then_to_id_whatever_the_order_given() {
    let world = world([fixture(4, 176), tile(6, 9, 1), fixture(3, 176), tile(5, 7, 3)], 0..12);
    for sprites in [[sprite(1, 176), sprite(2, 176)], [sprite(2, 176), sprite(1, 176)]] {
        assert_eq!(ids(&world, &sprites), [5, 6, 3, 4, 1, 2]);
    }
}

/// The book's worked example.
#[test]
fn the_yard_on_paper() {
    let banner = (0..15).map(|n| tile(n as u64, 7 + n / 5, 3 - n / 5));
    let fixtures = (0..).zip([140, 150, 176, 176, 200]).map(|(id, root)| fixture(id, root));
    let world = world(banner.chain(fixtures), 0..0);
    let list = world.draw_list([sprite(0, 190), sprite(1, 156), sprite(2, 160)], EVERYWHERE);
    let mut table = String::new();
    for batch in list.batches() {
        let root = |slot| list.key(batch.source, slot).unwrap().root;
        let (first, last) = (root(batch.slots.start), root(batch.slots.end - 1));
        writeln!(table, "{:?} {:?}, roots {first} to {last}", batch.source, batch.slots).unwrap();
    }
    insta::assert_snapshot!(table, @r"
    Fixtures 0..2, roots 140 to 150
    Sprites 0..2, roots 156 to 160
    Overlays 0..16, roots 176 to 176
    Fixtures 2..4, roots 176 to 176
    Sprites 2..3, roots 190 to 190
    Fixtures 4..5, roots 200 to 200
    ");
}

#[test]
fn edits_slot_by_slot() {
    let mut world = world([2, 9, 14, 20, 27].map(|root| fixture(root as u64, root)), 0..2);
    let mut table = String::new();
    let mut show = |what: &str, world: &World, touched: Range<usize>| {
        write!(table, "{what:10}").unwrap();
        for (slot, quad) in slots(world, Source::Fixtures).iter().enumerate() {
            let name = if quad.is_gap() { ".".into() } else { quad.picture.to_string() };
            write!(table, "{name:>3}{}", if touched.contains(&slot) { '*' } else { ' ' }).unwrap();
        }
        table.push_str("|\n");
    };
    show("start", &world, 0..0);
    let touched = insert(&mut world, fixture(5, 5));
    show("insert 5", &world, touched);
    let touched = remove(&mut world, fixture(9, 9)).unwrap();
    show("remove 9", &world, touched);
    for root in [18, 19, 17, 21, 22, 23] {
        let touched = insert(&mut world, fixture(root as u64, root));
        show(&format!("insert {root}"), &world, touched);
    }
    insta::assert_snapshot!(table);
}

#[test]
fn an_edit_in_a_large_map_stays_in_its_row() {
    let forest = (0..10_000).map(|n| fixture(n as u64, n / 10 * ROW + n % 10 + 1));
    let mut world = world(forest, 0..1000);
    for id in 20_000..20_004 {
        let touched = insert(&mut world, fixture(id, 500 * ROW + 8));
        assert!(touched.len() <= 7, "{touched:?}");
    }
}

#[test]
fn an_edit_in_a_long_row_stays_among_its_neighbours() {
    let mut world = world((0..10_000).map(|n| fixture(2 * n, 8)), 0..1);
    for id in (1..20_000).step_by(202) {
        let touched = insert(&mut world, fixture(id, 8));
        assert!(touched.len() <= 8, "{touched:?}");
    }
}

#[test]
fn a_full_buffer_gets_its_slack_back() {
    let mut world = world([], 0..1);
    let touched = [5, 4, 3, 2, 1].map(|root| insert(&mut world, fixture(root as u64, root)));
    assert_eq!(touched[4], 0..9);
    assert_eq!(ids(&world, &[]), [1, 2, 3, 4, 5]);
}

/// Roots fall on a coarse grid around zero, so that ties and negative roots are common.
fn any_item() -> impl Strategy<Value = (u8, i32, Rect)> {
    (0..6u8, -12..12, -60..60, -40..8, 1..50, 1..50).prop_map(|(sort, step, x, lift, w, h)| {
        (sort, step * 8, Rect::new(x, step * 8 + lift, w, h))
    })
}

fn rooted(kind: Kind, id: u64, root: i32, area: Rect) -> Item {
    let mut item = Item::fixture(0, 0, Quad::new(area, id as u32));
    // Scrambled, so that the order of the ids is not the order of arrival.
    item.key = Key { root, kind, id: id * 37 % 1009 };
    item
}

fn scene(things: &[(u8, i32, Rect)]) -> (Vec<Piece>, Vec<Item>) {
    let (mut pieces, mut sprites) = (Vec::new(), Vec::new());
    for (id, &(sort, root, area)) in (0..).zip(things) {
        match sort {
            0 => pieces.push(Piece::Flat(Item::layered(root, id, Quad::new(area, id as u32)))),
            1 => pieces.push(Piece::Above(Item::layered(root, id, Quad::new(area, id as u32)))),
            2 => pieces.push(Piece::Rooted(rooted(Kind::Overlay, id, root, area))),
            3 => sprites.push(rooted(Kind::Sprite, id, root, area)),
            _ => pieces.push(Piece::Rooted(rooted(Kind::Fixture, id, root, area))),
        }
    }
    (pieces, sprites)
}

fn any_view() -> impl Strategy<Value = Rect> {
    (-90..60, -150..100, 1..200, 1..200).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_merge_equals_a_full_sort(
        things in prop::collection::vec(any_item(), 0..200),
        view in any_view(),
    ) {
        let (pieces, sprites) = scene(&things);
        let world = World::new(&pieces, -4..4, ROW);
        prop_assert_eq!(drawn(&world, &sprites, view), full_sort(&pieces, &sprites, view));

        let list = world.draw_list(sprites, view);
        let could_be_one = list.batches().windows(2).any(|pair| pair[0].source == pair[1].source);
        prop_assert!(!could_be_one, "{:?}", list.batches());
    }

    #[test]
    fn edits_keep_the_order_and_change_only_the_slots_that_they_report(
        things in prop::collection::vec(any_item(), 0..40),
        edits in prop::collection::vec((0..25u64, any_item()), 1..80),
        rows in 0..4i32,
        view in any_view(),
    ) {
        let (mut pieces, sprites) = scene(&things);
        let mut world = World::new(&pieces, -rows..rows, ROW);
        let buffers = [(Kind::Overlay, Source::Overlays), (Kind::Fixture, Source::Fixtures)];
        // Each edit takes one of 25 things away if it is there, and puts it back if it is not.
        for &(number, (_, _, area)) in &edits {
            let (edited, root) = (number as usize % 2, (number as i32 % 7 - 3) * 8);
            let item = rooted(buffers[edited].0, 100 + number, root, area);
            let before = buffers.map(|(_, source)| slots(&world, source));
            let is_it = |piece: &Piece| matches!(piece, Piece::Rooted(it) if it.key == item.key);
            let touched = if let Some(index) = pieces.iter().position(is_it) {
                pieces.remove(index);
                remove(&mut world, item).unwrap()
            } else {
                prop_assert_eq!(remove(&mut world, item), None);
                pieces.push(Piece::Rooted(item));
                insert(&mut world, item)
            };
            let after = buffers.map(|(_, source)| slots(&world, source));
            prop_assert_eq!(&before[1 - edited], &after[1 - edited]);
            for slot in (0..after[edited].len()).filter(|slot| !touched.contains(slot)) {
                prop_assert_eq!(before[edited].get(slot), after[edited].get(slot));
            }
            prop_assert_eq!(drawn(&world, &sprites, view), full_sort(&pieces, &sprites, view));
        }
    }
}
