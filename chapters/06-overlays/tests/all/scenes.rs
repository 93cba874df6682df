//! The built-in scenes, and each pitfall beside the lesson that is free of it.

use ch06_overlays::demo::program;
use span_stage::{Still, encode_png, still};

/// The colour of the player's face.
const SKIN: u32 = 0xfbd0a8;

fn draw(flags: &str) -> Still {
    still(&program(), ["--size=176x120"].into_iter().chain(flags.split_whitespace())).unwrap()
}

/// Away from the map's edges, the face is just above the middle of the frame.
fn face_shows(flags: &str) -> bool {
    draw(flags).frame.row(53)[88] == SKIN
}

#[test]
fn pictures() {
    for (name, flags) in [
        ("village", "--size 360x220"),
        ("arch", "--player 160,428"),
        ("yard", "--scene yard"),
        ("yard-roots", "--scene yard --view roots"),
        ("yard-heights", "--scene yard --view heights"),
        ("yard-ranges", "--scene yard --view ranges"),
        ("waterfall", "--centre 600,60 --time 0.25"),
        ("atlas", "--view atlas --size 512x256 --time 0.25"),
        ("editor", "--edit --size 600x340 --tile 1,184 --view marks"),
        ("editor-far", "--edit --size 600x340 --tile 3,2 --layer 14 --tool place --zoom 0.5"),
        ("equator", "--scene equator --player 172,2"),
        ("county", "--scene county --player 1440,960 --time 5"),
    ] {
        insta::assert_binary_snapshot!(&format!("{name}.png"), encode_png(&draw(flags).frame));
    }
}

#[test]
fn neither_method_nor_back_end_changes_a_pixel() {
    for flags in ["--whole-map", "--time 9", "--scene equator", "--scene county --player 900,950"] {
        let merged = draw(flags).frame;
        for method in ["merge", "sort-view", "sort-all"] {
            for backend in ["software", "gpu"] {
                let flags = format!("{flags} --method {method} --backend {backend}");
                assert!(draw(&flags).frame == merged, "{flags}");
            }
        }
    }
}

#[test]
fn a_map_49_times_the_size_costs_little_more() {
    let [village, county] = ["village", "county"].map(|scene| draw(&format!("--scene {scene}")));
    assert_eq!(county.counter("quads"), village.counter("quads"));
    let [few, more] = [village, county].map(|still| still.counter("rectangles_tested").unwrap());
    assert!(more < 3 * few, "{few} and {more}");
}

#[test]
fn the_ground_of_the_county_is_one_call() {
    let first = draw("--scene county --backend gpu --step 1");
    assert_eq!(first.counter("draw_calls"), Some(1));
    assert!(first.counter("vertices").unwrap() > 200_000);
}

#[test]
fn the_player_goes_under_and_behind_things() {
    for (thing, behind, in_front) in [
        ("awning", "272,244", "272,280"),
        ("banner", "352,350", "352,380"),
        ("tree", "290,340", "290,360"),
        ("cliff", "100,396", "100,452"),
    ] {
        let size = "--size 176x56";
        let shows = |feet| draw(&format!("--player {feet} {size}")).frame.row(21)[88] == SKIN;
        assert_eq!([shows(behind), shows(in_front)], [false, true], "{thing}");
    }
}

#[test]
fn sorting_by_top_or_centre_lifts_the_player_into_a_tree() {
    // The tree's root is at 356.
    for (pitfall, first_wrong) in [("by-top", 356 - 34), ("by-centre", 356 - 18)] {
        let shows = |y, pitfall| face_shows(&format!("--player 290,{y} --pitfall {pitfall}"));
        assert!(shows(first_wrong, pitfall) && !shows(first_wrong - 1, pitfall), "{pitfall}");
        assert!(!shows(first_wrong, "none"));
    }
}

#[test]
fn overlays_on_top_let_the_cliff_cover_someone_before_it() {
    let head = |pitfall| draw(&format!("--player 100,452 --pitfall {pitfall}")).frame.row(66)[88];
    let uncovered = draw("--player 100,452 --view sprites").frame.row(66)[88];
    assert_eq!(head("none"), uncovered);
    assert_ne!(head("overlays-on-top"), uncovered);
}

#[test]
fn an_unstable_tie_flickers() {
    // Only the two who stand side by side are in this frame, and the player.
    let flickers = |pitfall| {
        let flags = format!("--player 126,250 --size 64x36 --pitfall {pitfall}");
        draw(&flags).frame != draw(&format!("{flags} --time 0.1")).frame
    };
    assert_eq!([flickers("none"), flickers("unstable-tie")], [false, true]);
}

#[test]
fn an_unsigned_root_brings_the_north_to_the_front() {
    let equator = "--scene equator --player 172,2";
    assert!(draw(equator).frame == draw("--player 172,194").frame);
    assert!(face_shows(equator) && !face_shows(&format!("{equator} --pitfall unsigned-y")));
}
