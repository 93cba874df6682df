use super::{ROW, any_item, overlaps, yard};
use crate::grid::letter;
use crate::outcome::list;
use crate::{Case, Check, Dice, Outcome};
use ch06_overlays::{Item, Key, Kind, Quad, Rect};

type Answer = fn(Kind, u64, Rect, i32) -> Key;

/// By the order that the keys give, so their numbers may be any.
pub fn roots() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        ("People walk over trees.", |kind, id, area, _| Key { root: area.top, kind, id }),
        ("People walk over trees.", |kind, id, area, height| Key {
            root: area.top + height * ROW,
            kind,
            id,
        }),
        ("People walk over trees, near the trunk.", |kind, id, area, _| Key {
            root: area.top.midpoint(area.bottom),
            kind,
            id,
        }),
        ("A cliff cuts off my head.", |kind, id, area, height| {
            reference(kind, id, area, height + if kind == Kind::Overlay { 1000 } else { 0 })
        }),
        ("Two people flicker.", |kind, _, area, height| reference(kind, 0, area, height)),
        ("The order breaks along one line of the map.", |kind, id, area, height| Key {
            root: (reference(kind, id, area, height).root as u16).into(),
            kind,
            id,
        }),
    ];
    Check { reference, pitfalls: [pitfalls, slips()].concat(), case, program }
}

fn slips() -> Vec<(&'static str, Answer)> {
    vec![
        (
            slip!("`height` counts rows, and a root is in pixels. A row is `ROW` of them."),
            |kind, id, area, height| Key { root: area.bottom + height, kind, id },
        ),
        (
            slip!("`height` is left out. A raised tile hangs over ground that many rows below it."),
            |kind, id, area, _| reference(kind, id, area, 0),
        ),
        (
            slip!("y grows downwards, so the ground under a raised tile has the greater y."),
            |kind, id, area, height| reference(kind, id, area, -height),
        ),
        (
            slip!(
                "A raised tile's root is one row short. It is the bottom edge of the overlay row."
            ),
            |kind, id, area, height| reference(kind, id, area, height - 1),
        ),
        (
            slip!("A raised tile's root is one row too far. `area.bottom` already ends its row."),
            |kind, id, area, height| reference(kind, id, area, height + 1),
        ),
        (
            slip!(
                "Two things in one row can still stand one behind the other. Keep the root in pixels."
            ),
            |kind, id, area, height| Key { root: area.bottom / ROW + height, kind, id },
        ),
    ]
}

fn reference(kind: Kind, id: u64, area: Rect, height: i32) -> Key {
    let quad = Quad::new(area, 0);
    match kind {
        Kind::Overlay => Item::overlay(id, area.top.div_euclid(ROW), height, ROW, quad).key,
        Kind::Fixture => Item::fixture(id, area.bottom, quad).key,
        Kind::Sprite => Item::sprite(id, area.bottom, quad).key,
    }
}

/// The area and the height that an item was made from.
fn arguments(Item { key, quad, .. }: &Item) -> (Rect, i32) {
    match key.kind {
        Kind::Overlay => (quad.area, (key.root - quad.area.bottom) / ROW),
        _ => (Rect { bottom: key.root, ..quad.area }, 0),
    }
}

fn key_by(answer: Answer, item: &Item) -> Key {
    let (area, height) = arguments(item);
    answer(item.key.kind, item.key.id, area, height)
}

fn in_order(mut items: Vec<Item>, answer: Answer) -> Vec<Item> {
    items.sort_by_cached_key(|item| key_by(answer, item));
    items
}

fn describe(item: &Item) -> String {
    let (Key { kind, id, root }, (Rect { top, bottom, .. }, height)) = (item.key, arguments(item));
    let name = letter(id as usize);
    let line =
        format!("\n  {name}: {kind:?}, id {id}, top {top}, bottom {bottom}, height {height}");
    if kind != Kind::Overlay {
        return line;
    }
    let (row, start) = (top.div_euclid(ROW), root - ROW);
    format!("{line}; in row {row}, over row {}, which is {start}..{root}", row + height)
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let top = if dice.size > 3 { -48 } else { 0 };
    let items = dice.until(|dice| {
        // The ids fall, so that a tie which is left to the order of the list comes out wrong.
        let ids = (0..2 + dice.size as u64 / 2).rev();
        let items = Vec::from_iter(ids.map(|id| any_item(dice, id, top)));
        // A wrong order only shows where things overlap.
        (dice.size > 1 || overlaps(items[0].quad.area, items[1].quad.area)).then_some(items)
    });
    let given = format!(
        "these things:{}\nOnly their order is judged. The grids have them painted in it.",
        String::from_iter(items.iter().map(describe))
    );
    Case::new(given, move |answer: Answer| {
        let (order, name) =
            (in_order(items.clone(), answer), |it: &Item| letter(it.key.id as usize));
        let things = Vec::from_iter(order.iter().map(|it| (name(it), it.quad.area)));
        let keys = order.iter().map(|item| {
            let Key { root, kind, id } = key_by(answer, item);
            format!("{} (root {root}, {kind:?}, id {id})", name(item))
        });
        let words = format!("the order {}", list(keys));
        Outcome::numbers(words, order.iter().map(|it| it.key.id as f64), yard(&things, top))
    })
}

fn program(answer: Answer) -> span_stage::Program {
    super::village(move |tableau, frame| super::draw(tableau, frame, |all| in_order(all, answer)))
}
