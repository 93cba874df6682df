//! The judge and the suspects. `cargo xtask workshop prove` tries the checker on real programs.

use crate::cover::each_line;
use crate::judge::Judge;
use crate::ladder::{LADDER, LARGE, Milestone};
use crate::pipeline::{Pipeline, RIGHT};
use crate::scene::{Edges, Scene};
use crate::suspects::{DOUBLE_HITS, Test, diagnose, is_in_view};
use ch00_canvas::Frame;

/// All but the large scenes.
fn small() -> impl Iterator<Item = &'static Milestone> {
    LADDER.iter().filter(|milestone| milestone.name != LARGE.name)
}

fn draw(scene: &Scene, pipeline: &Pipeline) -> Frame {
    Judge { scene, pipeline }.expected()
}

fn is_refused(scene: &Scene, picture: &Frame) -> bool {
    Judge { scene, pipeline: &RIGHT }.wrong(picture).contains(&true)
}

#[test]
fn the_first_scene_is_as_worked_out_by_hand() {
    // d is 6 and z is 2, so the corners are at (2, 9), (14, 10.5) and (5, 1.5).
    let picture = draw(&LADDER[0].scenes()[0], &RIGHT);
    let row = |y| String::from_iter(picture.row(y).iter().map(u32::to_string));
    assert_eq!([1, 4, 10].map(row), ["0000000000000000", "0000111100000000", "0000000000000000"]);
}

#[test]
fn the_first_lit_scenes_are_as_worked_out_by_hand() {
    let first = |name| draw(&small().find(|it| it.name == name).unwrap().scenes()[0], &RIGHT);
    // Far from the highlight, a colour sends back 0.25 + 0.6 of itself, and 0.85 is 237 in sRGB.
    assert_eq!(first("sun").row(11)[0], 0xed0000);
    // Half of that red is 174, and a quarter of that green is 127.
    assert_eq!(first("glass").row(8)[6], 0xae7f00);
}

#[test]
fn only_the_last_three_milestones_add_flags_and_their_scenes_fit_a_shadow_map() {
    for milestone in small() {
        let is_lit = ["sun", "smooth", "glass"].contains(&milestone.name);
        for scene in milestone.scenes() {
            assert_eq!(scene.look_flags().is_empty(), !is_lit, "{}", scene.about);
            let mut corners = scene.faces.iter().flat_map(|face| face.corners);
            assert!(!is_lit || corners.all(|corner| corner.length() <= 6.0), "{}", scene.about);
        }
    }
}

#[test]
fn sixteenths_pass_and_a_quarter_of_a_pixel_does_not() {
    let snapped = Pipeline {
        project: |scene, point| ((RIGHT.project)(scene, point) * 16.0 + 1e-9).floor() / 16.0,
        ..RIGHT
    };
    let shifted = Pipeline { project: |scene, p| (RIGHT.project)(scene, p) + 0.25, ..RIGHT };
    for milestone in small() {
        let scenes = milestone.scenes();
        assert!(!scenes.iter().any(|it| is_refused(it, &draw(it, &snapped))), "{}", milestone.name);
        let is_caught = scenes.iter().any(|it| is_refused(it, &draw(it, &shifted)));
        assert_eq!(is_caught, scenes[0].edges != Edges::Rough, "{}", milestone.name);
    }
}

#[test]
fn each_twin_fails_at_its_milestone_and_is_named() {
    for milestone in small() {
        let scenes = milestone.scenes();
        for (diagnosis, test) in milestone.suspects {
            let Test::Twin(twin) = test else { continue };
            let pictures = Vec::from_iter(scenes.iter().map(|scene| (scene, draw(scene, twin))));
            assert!(pictures.iter().any(|(scene, it)| is_refused(scene, it)), "{diagnosis:?}");
            assert_eq!(diagnose(milestone.suspects, &pictures), Some(*diagnosis));
        }
    }
}

#[test]
fn a_mistake_that_it_does_not_know_gets_no_name() {
    let squashed = Pipeline {
        project: |scene, point| (RIGHT.project)(scene, point.with_y(point.y * 0.6)),
        ..RIGHT
    };
    for milestone in small().filter(|milestone| milestone.name != "centres") {
        let scenes = milestone.scenes();
        let pictures = Vec::from_iter(scenes.iter().map(|scene| (scene, draw(scene, &squashed))));
        assert_eq!(diagnose(milestone.suspects, &pictures), None, "{}", milestone.name);
    }
}

#[test]
fn nothing_hides_anything_before_depth() {
    for scene in small().take_while(|it| it.name != "depth").flat_map(Milestone::scenes) {
        each_line(&scene, &RIGHT, &mut |_, line| {
            let inside = |covers: &Vec<crate::cover::Cover>| {
                covers.iter().filter(|cover| cover.is_exact() && cover.inset > 1e-6).count()
            };
            assert!(line.iter().all(|covers| inside(covers) <= 1), "{}", scene.about);
        });
    }
}

#[test]
fn nothing_needs_clipping_before_near() {
    for scene in LADDER.iter().take_while(|it| it.name != "near").flat_map(Milestone::scenes) {
        assert!(is_in_view(&scene), "{}", scene.about);
    }
}

#[test]
fn the_book_has_every_rule_and_the_gallery_every_title() {
    assert!(DOUBLE_HITS.words().contains("pitfalls.html#"));
    for milestone in &LADDER {
        assert!(milestone.rules().len() > 100, "{}", milestone.name);
        assert!(milestone.suspects.iter().all(|(diagnosis, _)| diagnosis.words().len() > 20));
    }
}
