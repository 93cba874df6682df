//! An answer is about the picture that is there: under any pitfall, in any view, and not beside it.

use span_figures::{program, programs};
use span_stage::{Answer, Session, Widget};

pub(crate) fn open(command: &str) -> Session {
    let mut words = command.split_whitespace();
    let program = program(words.next().unwrap()).unwrap();
    let request = span_stage::parse(&program, words).unwrap();
    let mut session = Session::open(&program, &request, &|_| unreachable!(), &drop).unwrap();
    session.draw();
    session
}

pub(crate) fn ask(session: &mut Session, x: usize, y: usize) -> Answer {
    session.ask([x as f64, y as f64]);
    session.draw();
    session.report().answer.unwrap()
}

/// The gallery has a figure for every pitfall.
fn gallery() -> Vec<&'static str> {
    let pages = [
        include_str!("../../../src/pitfalls.md"),
        include_str!("../../../src/pitfalls-maps.md"),
        include_str!("../../../src/pitfalls-light.md"),
    ];
    let figures = pages
        .iter()
        .flat_map(|page| page.lines())
        .filter_map(|line| line.strip_prefix("{{#figure "));
    figures.filter_map(|line| line.split(['[', '|']).next()).collect()
}

#[test]
fn a_pixel_that_a_pitfall_has_changed_says_so() {
    let mut tested = Vec::new();
    for command in gallery() {
        let mut session = open(command);
        let pitfall = session.settings().choice("pitfall");
        let (wrong, right) = (session.frame().clone(), open(&format!("{command} --pitfall none")));
        let is_changed = |&n: &usize| wrong.pixels()[n] != right.frame().pixels()[n];
        let changed = Vec::from_iter((0..wrong.pixels().len()).filter(is_changed));
        if !session.settings().has("ask") || changed.is_empty() {
            continue;
        }
        for &index in changed.iter().step_by(changed.len().div_ceil(3)) {
            let verdict = ask(&mut session, index % wrong.width(), index / wrong.width()).verdict;
            assert!(verdict.contains(&format!("The pitfall {pitfall}")), "{command}: {verdict}");
        }
        tested.push(pitfall);
    }
    for program in programs() {
        let scene = program.built_in_scenes().next().unwrap().name();
        let widget =
            open(&format!("{} --scene {scene}", program.name())).settings().widget("pitfall");
        let Some((_, Widget::Choice(_, all))) = widget else { continue };
        // That one shows only while time runs.
        let untested =
            all[1..].iter().filter(|it| !tested.contains(&it.0) && it.0 != "unstable-tie");
        assert_eq!(Vec::from_iter(untested), [&("", ""); 0]);
    }
}

#[test]
fn wrong_depths_do_not_decide_what_is_called_nearer() {
    for pitfall in ["linear-z", "z-fighting"] {
        let command =
            gallery().into_iter().find(|it| it.contains(&format!("--pitfall {pitfall} ")));
        let command = format!("{} --view faces --size 48x36", command.unwrap());
        let right = open(&format!("{command} --pitfall none")).frame().clone();
        let (mut session, mut wrong) = (open(&command), 0);
        for (index, face) in session.frame().pixels().to_vec().into_iter().enumerate() {
            let should = right.pixels()[index];
            if face != should {
                let verdict = ask(&mut session, index % 48, index / 48).verdict;
                assert!(verdict.starts_with(&format!("It shows face {face},")), "{verdict}");
                assert!(verdict.contains(&format!("face {should} is nearer here")), "{verdict}");
                wrong += 1;
            }
        }
        assert!(wrong > 0, "{pitfall}");
    }
}

#[test]
fn a_pitfall_of_chapter_2_states_its_own_rule() {
    let command = "ch02-fixed-math --scene pixels --size 24x14 --pitfall cracks";
    let verdict = ask(&mut open(command), 11, 6).verdict;
    assert!(
        verdict.starts_with("It has no owner. The rule: a centre counts only if it is inside.")
    );
}

#[test]
fn a_panel_is_not_the_scene() {
    for (command, x, y) in [
        ("ch01-projection --beside", 500, 150),
        ("ch02-fixed-math --beside", 500, 150),
        ("ch03-zbuffer --beside", 200, 330),
        ("ch04-sbuffer --beside", 500, 330),
        ("ch05-walls --beside", 500, 150),
        ("ch05-walls --map", 680, 30),
        ("ch06-overlays --beside", 500, 150),
        ("ch06-overlays --edit", 500, 150),
        ("ch06-overlays --view atlas", 500, 150),
        ("ch07-bsp --beside", 500, 150),
        ("ch08-doom --beside", 500, 150),
        ("ch08-doom --view map", 100, 150),
        ("ch09-speed --beside", 500, 150),
    ] {
        let answer = ask(&mut open(&format!("{command} --size 720x400")), x, y);
        assert!(answer.verdict.starts_with("This is not a pixel of the scene"), "{command}");
    }
}

#[test]
fn side_by_side_each_picture_answers_for_itself() {
    let mut session = open("ch04-sbuffer --scene crossing --beside --size 720x432");
    assert!(ask(&mut session, 190, 135).verdict.contains("depth was greater"));
    assert!(ask(&mut session, 550, 135).verdict.contains("contests"));
}

#[test]
fn a_view_of_one_buffer_names_no_other() {
    let names = |view| {
        let mut session = open(&format!("ch06-overlays --scene yard --size 176x144 --view {view}"));
        let mut names = Vec::from_iter(
            ask(&mut session, 75, 55).claims.into_iter().map(|it| it.cells[0].clone()),
        );
        names.dedup();
        names
    };
    assert!(names("picture").len() > 1);
    assert_eq!(names("ground"), ["ground"]);
}
