//! What every chapter's demos promise the page: steps, answers, diagrams and a gallery of mistakes.

use span_figures::{program, programs};
use span_stage::{Answer, Request, Session, Still, Widget, encode_png};

fn draw(command: &str) -> Still {
    let mut words = command.split_whitespace();
    span_stage::still(&program(words.next().unwrap()).unwrap(), words).unwrap()
}

fn ask(command: &str, x: usize, y: usize) -> Answer {
    draw(&format!("{command} --ask {x},{y}")).report.answer.unwrap()
}

fn as_text(answer: &Answer) -> String {
    let rows = answer.claims.iter().map(|claim| claim.cells.join(" | ") + "\n");
    format!("{}\n{}\n{}", answer.verdict, answer.headings.join(" | "), String::from_iter(rows))
}

#[test]
fn diagrams() {
    for (name, command) in [
        ("list", "ch01-projection --scene sticks --beside --step 2 --size 720x270"),
        ("depths", "ch03-zbuffer --scene crossing --beside --step 285 --size 720x405"),
        ("contest", "ch04-sbuffer --scene contest"),
        ("both", "ch04-sbuffer --scene crossing --beside --step 285 --size 720x432"),
        ("guides", "ch05-walls --scene trapezoid --guides --size 360x216"),
        ("slice", "ch05-walls --view spans --beside --step 230 --size 720x270"),
        ("piles", "ch06-overlays --scene yard --beside --step 3 --size 720x288"),
    ] {
        insta::assert_binary_snapshot!(&format!("{name}.png"), encode_png(&draw(command).frame));
    }
}

/// The book works each of these through by hand.
#[test]
fn the_diagrams_give_the_worked_numbers() {
    for (command, name, value) in [
        ("ch01-projection --scene window --point 5,3", "y' = y · d / z", "3.0 · 4.0 / 5.0 = 2.40"),
        ("ch01-projection --scene light", "rays caught", "8 of 16"),
        ("ch01-projection --scene clip", "corners left", "4"),
        ("ch01-projection --scene clip --a 0,1 --b 6,4.5 --c -6,4.5", "corners left", "6"),
        ("ch02-fixed-math --scene bits --bits -147456", "floor", "-3"),
        ("ch03-zbuffer --scene wall", "z", "3.20"),
        ("ch03-zbuffer --scene wall", "along the wall", "0.20"),
        ("ch04-sbuffer --scene contest --depth 38", "orange wins", "4..8"),
        ("ch04-sbuffer --scene contest --depth 39", "the sum", "floor(11 / 4) + 1 = 3"),
        (
            "ch04-sbuffer --scene contest --depth 56 --slope -3",
            "the sum",
            "8 - (floor(8 / 2) + 1) = 3",
        ),
        ("ch04-sbuffer --scene contest --depth 56 --slope -3", "orange wins", "0..3"),
        (
            "ch05-walls --scene trapezoid --guides",
            "boundaries",
            "40.00, 160.00, 214.55, 245.71, 265.88, 280.00",
        ),
    ] {
        let notes = draw(command).report.notes;
        assert!(notes.contains(&(name, value.into())), "{command}: {notes:?}");
    }
    let triangle =
        |flags| draw(&format!("ch02-fixed-math --scene triangle {flags}")).counter("pixels_shaded");
    assert_eq!([triangle(""), triangle("--b 9.125,3.75")], [Some(13), Some(16)]);
}

#[test]
fn each_step_adds_to_the_last_and_the_last_is_the_picture() {
    for (command, work) in [
        ("ch01-projection --scene cube", "triangles_drawn"),
        ("ch01-projection --scene cube --view wire", "lines"),
        ("ch02-fixed-math --scene sticks", "triangles_drawn"),
        ("ch03-zbuffer --scene crossing", "spans"),
        ("ch04-sbuffer --scene sticks", "spans"),
        ("ch06-overlays --scene yard", "ranges"),
        ("ch07-bsp --scene sticks", "triangles_drawn"),
        ("ch07-bsp --scene crossing --order far-first", "triangles_drawn"),
        ("ch08-doom", "faces"),
    ] {
        let at = |flags: String| draw(&format!("{command} --size 160x120 {flags}"));
        let whole = at(String::new());
        let all = whole.counter("steps").unwrap();
        let stills = Vec::from_iter(
            [0, 1, all / 2, all, all + 9].map(|step| (step, at(format!("--step {step}")))),
        );
        for (step, still) in &stills {
            assert_eq!(still.counter(work), Some(all.min(*step)), "{command}");
            assert_eq!(still.frame == whole.frame, *step >= all, "{command} --step {step}");
        }
    }
}

#[test]
fn the_two_methods_agree_at_every_step() {
    let at = |method, step| {
        draw(&format!("ch04-sbuffer --scene sticks --size 40x30 --method {method} --step {step}"))
    };
    for step in 0..at("zbuffer", 0).counter("steps").unwrap() {
        assert!(at("zbuffer", step).frame == at("sbuffer", step).frame, "{step}");
    }
}

#[test]
fn the_face_that_an_answer_names_is_the_one_in_the_picture() {
    for (command, is_ever_wrong) in [
        ("ch01-projection --scene sticks", true),
        ("ch02-fixed-math --scene sticks", true),
        ("ch03-zbuffer --scene sticks", false),
        ("ch03-zbuffer --scene crossing --method painter", true),
        ("ch03-zbuffer --scene crossing --pitfall clear-to-max", true),
        ("ch04-sbuffer --scene crossing", false),
        ("ch04-sbuffer --scene crossing --pitfall off-by-one", true),
        ("ch07-bsp --scene sticks", false),
        ("ch07-bsp --scene crossing --order far-first", false),
        ("ch07-bsp --scene crossing --pitfall no-cuts", true),
    ] {
        let command = format!("{command} --view faces --size 32x24");
        let mut wrong = 0;
        let mut session = super::questions::open(&command);
        for (index, &face) in draw(&command).frame.pixels().iter().enumerate() {
            let answer = super::questions::ask(&mut session, index % 32, index / 32);
            let shown = answer
                .claims
                .iter()
                .filter(|claim| claim.shown)
                .map(|claim| claim.cells[0].clone());
            assert_eq!(
                Vec::from_iter(shown),
                Vec::from_iter((face > 0).then(|| format!("face {face}"))),
                "{command}"
            );
            wrong += usize::from(answer.verdict.contains("wrong"));
        }
        assert_eq!(wrong > 0, is_ever_wrong, "{command}");
    }
}

#[test]
fn the_place_of_a_centre_says_who_takes_it() {
    for (x, y) in (0..24).flat_map(|x| (0..14).map(move |y| (x, y))) {
        for claim in ask("ch02-fixed-math --scene pixels --size 24x14", x, y).claims {
            let counts = ["inside", "on a left edge", "on a top edge"].contains(&&*claim.cells[1]);
            assert_eq!(claim.shown, counts, "{x},{y}: {claim:?}");
        }
    }
}

#[test]
fn the_quad_that_an_answer_names_has_the_pixels_colour() {
    let command = "ch06-overlays --scene yard --size 120x100";
    let frame = draw(command).frame;
    let mut checked = 0;
    for (x, y) in (0..8).flat_map(|x| (0..5).map(move |y| (15 * x, 20 * y))) {
        let claims = ask(command, x, y).claims;
        if let [only] = Vec::from_iter(claims.iter().filter(|claim| claim.shown))[..] {
            assert_eq!(only.color, frame.row(y)[x], "{x},{y}");
            checked += 1;
        }
    }
    assert!(checked > 25, "{checked}");
}

#[test]
fn answers_in_words() {
    let questions = [
        ("ch01-projection --scene crossing --size 352x264", 186, 132),
        ("ch02-fixed-math --scene pixels --size 24x14", 11, 6),
        ("ch03-zbuffer --scene crossing --size 352x264", 186, 132),
        ("ch04-sbuffer --scene scanline --pitfall off-by-one", 560, 200),
        ("ch05-walls --scene trapezoid", 160, 100),
        ("ch05-walls --scene trapezoid --pitfall affine", 160, 100),
        ("ch05-walls --size 720x405", 100, 130),
        ("ch05-walls --size 720x405", 400, 330),
        ("ch06-overlays --scene yard --size 176x144", 75, 55),
        ("ch07-bsp --scene crossing --size 352x264", 186, 132),
        ("ch07-bsp --scene plan", 400, 170),
        ("ch08-doom --size 320x200", 150, 75),
        ("ch08-doom --size 320x200", 100, 180),
    ];
    let answers = questions.map(|(command, x, y)| {
        format!("{command} --ask {x},{y}\n{}", as_text(&ask(command, x, y)))
    });
    insta::assert_snapshot!(answers.join("\n"));
}

#[test]
fn no_question_step_or_size_is_too_odd() {
    for program in programs() {
        for scene in
            program.built_in_scenes().filter(|scene| !["county", "knot"].contains(&scene.name()))
        {
            let mut session = open(&program, scene.name());
            for (size, pixel, step) in [
                ("1x1", "0,0", "0"),
                ("3x50", "-5,1e300", "1"),
                ("50x3", "49,3", "1e9"),
                ("9x9", "9,-1", "2"),
            ] {
                for (name, text) in [
                    ("size", size),
                    ("ask", pixel),
                    ("step", step),
                    ("shadow-map", "64"),
                    ("beside", &(step != "2").to_string()),
                ] {
                    if session.settings().has(name) {
                        session.settings_mut().set(name, text).unwrap();
                    }
                }
                session.draw();
                assert_eq!(
                    session.report().answer.is_some(),
                    session.settings().has("ask"),
                    "{}",
                    session.command()
                );
            }
        }
    }
}

fn open(program: &span_stage::Program, scene: &str) -> Session {
    let mut request = Request::default();
    request.scene = Some(scene.into());
    Session::open(program, &request, &|path| std::fs::read(path), &|_| {}).unwrap()
}

#[test]
fn the_gallery_has_every_pitfall() {
    let gallery = concat!(
        include_str!("../../../src/pitfalls.md"),
        include_str!("../../../src/pitfalls-maps.md"),
        include_str!("../../../src/pitfalls-light.md")
    );
    let mut count = 0;
    for program in programs() {
        for scene in program.built_in_scenes().filter(|scene| scene.name() != "county") {
            let widget = open(&program, scene.name()).settings().widget("pitfall");
            let Some((_, Widget::Choice(_, pitfalls))) = widget else { continue };
            for (name, _) in &pitfalls[1..] {
                let shows = |line: &str| {
                    line.contains(program.name()) && line.contains(&format!("--pitfall {name} "))
                };
                assert!(gallery.lines().any(shows), "{} --pitfall {name}", program.name());
                count += 1;
            }
        }
    }
    assert!(count > 20);
}
