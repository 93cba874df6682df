use super::{any_item, overlaps, sorted, yard};
use crate::{Case, Check, Dice, Outcome};
use ch00_canvas::color::mix;
use ch06_overlays::{Item, Key, Kind, Rect};

type Answer = fn(&Item, &Item) -> bool;

/// Against sorting the two, and intersecting their rectangles.
pub fn ghost() -> Check<Answer> {
    let reference: Answer = |thing, player| {
        sorted(vec![*thing, *player])[0] != *thing && overlaps(thing.quad.area, player.quad.area)
    };
    let tie = slip!("On the same root, the kind and the id decide. Compare the whole keys.");
    let pitfalls: Vec<(_, Answer)> = vec![
        (
            slip!("Not all that is drawn later is in the way. Ask whether the rectangles meet."),
            |a, b| a.key > b.key,
        ),
        (slip!("That finds what the player hides. The greater key is drawn later."), |a, b| {
            meet(a, b) && a.key < b.key
        }),
        (tie, |a, b| meet(a, b) && a.key.root >= b.key.root),
        (tie, |a, b| meet(a, b) && a.key.root > b.key.root),
    ];
    Check { reference, pitfalls, case, program }
}

fn meet(a: &Item, b: &Item) -> bool {
    overlaps(a.quad.area, b.quad.area)
}

fn describe(Item { key: Key { root, kind, id }, quad, .. }: &Item) -> String {
    let Rect { left, top, right, bottom } = quad.area;
    format!("{kind:?}, id {id}, root {root}, on {left}..{right} by {top}..{bottom}")
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let player =
        dice.until(|dice| Some(any_item(dice, 1, 0)).filter(|it| it.key.kind == Kind::Sprite));
    let id = 2 * dice.int(0..=1) as u64;
    let thing = any_item(dice, id, 0);
    let given = format!(
        "the thing t: {}\nand the player p: {}\nIn the grids, a thing that fades is drawn as ~.",
        describe(&thing),
        describe(&player)
    );
    Case::new(given, move |answer: Answer| {
        let fades = answer(&thing, &player);
        let name = |item: &Item| if *item == player { 'p' } else { ['t', '~'][usize::from(fades)] };
        let things =
            Vec::from_iter(sorted(vec![thing, player]).iter().map(|it| (name(it), it.quad.area)));
        Outcome::numbers(fades.to_string(), [fades], yard(&things, 0))
    })
}

/// The mean of two pictures: with what is in the way, and without.
fn program(answer: Answer) -> span_stage::Program {
    super::village(move |tableau, frame| {
        let (mut without, player) = (frame.clone(), tableau.sprites.last());
        super::draw(tableau, frame, sorted);
        super::draw(tableau, &mut without, |mut all| {
            all.retain(|item| player.is_none_or(|player| item == player || !answer(item, player)));
            sorted(all)
        });
        let pairs = frame.pixels_mut().iter_mut().zip(without.pixels());
        pairs.for_each(|(pixel, behind)| *pixel = mix(*pixel, *behind, 0.6));
    })
}
