//! The built-in scenes, the diagrams, the pitfalls, and a model of the reader's own.

use ch07_bsp::demo::program;
use span_stage::{Still, encode_png, still};
use std::fmt::Write;
use std::process::Command;

fn draw(flags: &str) -> Still {
    still(&program(), flags.split_whitespace()).unwrap()
}

/// How many of 43,200 pixels show another face than the z-buffer's.
fn wrong(scene: &str, flags: &str) -> usize {
    let faces = |more| draw(&format!("--scene {scene} --view faces --size 240x180 {more}")).frame;
    let (ours, theirs) = (faces(flags), faces("--method zbuffer"));
    ours.pixels().iter().zip(theirs.pixels()).filter(|(a, b)| a != b).count()
}

#[test]
fn pictures() {
    for (name, flags) in [
        ("sticks", "--scene sticks --view pieces --size 240x180"),
        ("yard", "--scene yard --size 240x180"),
        ("city", "--beside --step 60 --size 720x270"),
        ("plan", "--scene plan"),
        ("growing", "--scene plan --show build --step 3"),
        ("knife", "--scene knife"),
    ] {
        insta::assert_binary_snapshot!(&format!("{name}.png"), encode_png(&draw(flags).frame));
    }
}

#[test]
fn what_defeated_the_painter_comes_out_right_unless_the_cuts_are_left_out() {
    for scene in ["sticks", "crossing", "layers"] {
        assert!(wrong(scene, "--method painter") > 100, "{scene}");
        assert!(wrong(scene, "--pitfall no-cuts") > 100, "{scene}");
    }
    for scene in ["sticks", "pencil", "crossing", "layers", "island", "city", "hall"] {
        for flags in ["", "--order far-first", "--splitter first", "--splitter fewest-cuts"] {
            assert!(wrong(scene, flags) <= 20, "{scene} {flags}: {}", wrong(scene, flags));
        }
    }
    assert!(wrong("island", "--pitfall rounded-cuts") > 100);
}

#[test]
fn a_texture_does_not_notice_the_cuts() {
    let [ours, theirs] = ["bsp", "zbuffer"].map(|method| {
        draw(&format!("--scene yard --splitter first --size 240x180 --method {method}")).frame
    });
    let wrong = ours.pixels().iter().zip(theirs.pixels()).filter(|(a, b)| a != b).count();
    assert!(wrong < 240 * 180 / 100, "{wrong}");
}

/// The book works this through by hand.
#[test]
fn the_plan_on_paper() {
    for (flags, order) in [("", "B2, D, E, A, B1, C"), ("--stand 40,8", "B1, C, A, B2, E, D")] {
        let notes = draw(&format!("--scene plan {flags}")).report.notes;
        assert_eq!(notes, [("far to near", order.into())]);
    }
}

/// Square towers, `side` by `side` of them.
fn town(side: i32) -> String {
    let mut text = String::new();
    for (x, z) in (0..side * side).map(|n| (8 * (n % side - side / 2) + 2, -8 * (n / side) - 6)) {
        let corners = [(x, z), (x, z + 4), (x + 4, z + 4), (x + 4, z), (x, z)];
        for (&(ax, az), (bx, bz)) in corners.iter().zip(&corners[1..]) {
            writeln!(
                text,
                "v {ax} 0 {az}\nv {bx} 0 {bz}\nv {bx} 9 {bz}\nv {ax} 9 {az}\nf -4 -3 -2 -1"
            )
            .unwrap();
        }
    }
    text
}

#[test]
fn a_town_16_times_the_size_takes_few_more_nodes_under_an_open_sky() {
    let folder = tempfile::tempdir().unwrap();
    let [small, large] = [12, 48].map(|side| {
        let path = folder.path().join("town.obj");
        std::fs::write(&path, town(side)).unwrap();
        let flags =
            [path.to_str().unwrap(), "--eye=0.5,1.7,2", "--look-at=9,2.5,-20", "--near=0.1"];
        still(&program(), flags).unwrap().counter("nodes_entered").unwrap()
    });
    // The street that we look down is four times as long.
    assert!(large < 6 * small, "{small} and {large}");
}

#[test]
fn a_model_with_too_large_a_tree_is_refused_by_name_as_a_process() {
    let (folder, mut text) = (tempfile::tempdir().unwrap(), String::new());
    for n in 0..800 {
        writeln!(text, "v -1 0 {n}\nv 1600 0 {n}\nv -1 9 {n}\nf -3 -2 -1").unwrap();
        writeln!(text, "v {n} 0 -1\nv {n} 0 1600\nv {n} 9 -1\nf -3 -2 -1").unwrap();
    }
    std::fs::write(folder.path().join("grid.obj"), text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ch07-bsp"));
    let output = command.current_dir(&folder).args(["grid.obj", "--frames=1"]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("grid.obj: its tree would have more than 300000 pieces"), "{said}");
    assert_eq!(output.status.code(), Some(1));
    assert!(command.arg("--method=zbuffer").output().unwrap().status.success());
}
