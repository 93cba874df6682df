//! The scenes, the pitfalls, and the reader's own files.

use ch01_projection::demo::program;
use span_stage::{Still, encode_png, still, text_grid};

fn draw(flags: &str) -> Still {
    still(&program(), ["--size", "320x180"].into_iter().chain(flags.split_whitespace())).unwrap()
}

/// Writes the files into a new folder and opens the first.
fn open(files: &[(&str, &[u8])], flags: &str) -> anyhow::Result<Still> {
    let folder = tempfile::tempdir()?;
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes)?;
    }
    let path = folder.path().join(files[0].0).into_os_string();
    still(&program(), flags.split_whitespace().map(Into::into).chain([path]))
}

fn count(still: &Still, color: u32) -> usize {
    still.frame.pixels().iter().filter(|&&pixel| pixel == color).count()
}

#[test]
fn scenes() {
    for scene in program().built_in_scenes().map(|scene| scene.name()) {
        let png = encode_png(&draw(&format!("--scene {scene}")).frame);
        insta::assert_binary_snapshot!(&format!("{scene}.png"), png);
    }
    insta::assert_binary_snapshot!("wire.png", encode_png(&draw("--view wire --cull back").frame));
}

#[test]
fn the_hall_has_no_hole_unless_near_triangles_are_dropped() {
    assert_eq!(count(&draw("--scene hall --view faces"), 0), 0);
    assert!(count(&draw("--scene hall --view faces --pitfall drop"), 0) > 320 * 180 / 2);
}

#[test]
fn the_floor_stays_below_the_horizon_unless_nothing_is_clipped() {
    let floor = b"v -9 0 9\nv 9 0 9\nv 0 0 -90\nf 1 2 3\n";
    let in_the_sky = |pitfall| {
        let flags =
            format!("--size 40x20 --view faces --eye 0,1,0 --look-at 0,1,-1 --pitfall {pitfall}");
        open(&[("floor.obj", floor)], &flags).unwrap().frame.row(9).contains(&1)
    };
    assert_eq!([in_the_sky("none"), in_the_sky("no-clip")], [false, true]);
}

#[test]
fn far_things_are_smaller_unless_z_and_d_are_swapped() {
    let twins = b"v -2 0 1\nv -1 0 1\nv -1 1 1\nv 1 0 -1\nv 2 0 -1\nv 1 1 -1\nf 1 2 3\nf 4 5 6\n";
    let far_is_smaller = |pitfall| {
        let flags = format!("--view faces --eye 0,0,5 --look-at 0,0,0 --pitfall {pitfall}");
        let still = open(&[("twins.obj", twins)], &flags).unwrap();
        count(&still, 2) < count(&still, 1)
    };
    assert_eq!([far_is_smaller("none"), far_is_smaller("z-over-d")], [true, false]);
}

#[test]
fn a_concave_face_keeps_its_notch() {
    let u = b"v 0 0 0\nv 3 0 0\nv 3 2 0\nv 2 2 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nf 1 2 3 4 5 6 7 8\n";
    let flags = "--size 16x10 --view faces --fov 90 --eye 1.5,1,1.3 --look-at 1.5,1,0";
    let frame = open(&[("u.obj", u)], flags).unwrap().frame;
    insta::assert_snapshot!(text_grid(&frame, |face| ['.', '#'][face as usize]));
}

#[test]
fn a_model_is_framed_whatever_its_size_and_place() {
    let picture = |scale: f64, offset: f64| {
        let vertex = |[x, y, z]: [f64; 3]| {
            format!("v {:e} {:e} {:e}\n", x * scale + offset, y * scale, z * scale)
        };
        let corners = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 1.0]].map(vertex).concat();
        open(&[("a.obj", (corners + "f 1 2 3").as_bytes())], "--size 64x64").unwrap().frame
    };
    let plain = picture(1.0, 0.0);
    assert_ne!(plain.row(32)[0], plain.row(32)[24]);
    assert!(
        [picture(1e-9, 0.0), picture(1e12, 0.0), picture(1.0, 1e8)].iter().all(|p| *p == plain)
    );
}

#[test]
fn a_material_colours_its_faces_and_a_missing_texture_is_survived() {
    let obj = b"mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl red\nf 1/1 2/1 3/1\n";
    let mtl = b"newmtl red\nKd 1 0 0\nmap_Kd gone.png\n";
    let frame = open(&[("a.obj", obj), ("a.mtl", mtl)], "--size 32x32").unwrap().frame;
    let [red, green, blue] = ch00_canvas::color::channels(frame.row(18)[14]);
    assert!(red >= 127 && (green, blue) == (0, 0));
}

#[test]
fn errors_name_their_cause() {
    let error = open(&[("bad.obj", b"v 0 0 0\nf 1 2 3\n")], "").unwrap_err();
    assert!(format!("{error:#}").contains("bad.obj:2"), "{error:#}");
    let error = still(&program(), ["--eye", "1,1,1", "--look-at", "1,1,1"]).unwrap_err();
    assert!(error.is::<span_stage::UsageError>());
}

#[test]
fn a_picture_is_saved_over_nothing_but_an_older_picture_as_a_process() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_ch01-projection"));
        program.args(arguments.split(' ')).current_dir(&folder).output().unwrap().status.code()
    };
    std::fs::write(folder.path().join("model.obj"), "v 0 0 0").unwrap();
    assert_eq!([run("--png a.png"), run("--png a.png")], [Some(0); 2]);
    assert_eq!([run("--png model.obj"), run("a.png --png ./a.png")], [Some(2); 2]);
    assert_eq!(std::fs::read(folder.path().join("model.obj")).unwrap(), b"v 0 0 0");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_output_is_an_error_and_no_panic_as_a_process() {
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_ch01-projection"));
    let full = || std::fs::File::options().write(true).open("/dev/full").unwrap();
    let status = program.arg("--frames=1").stdout(full()).stderr(full()).status().unwrap();
    assert_eq!(status.code(), Some(1));
}

#[test]
fn the_limit_on_triangles_is_for_all_files_together() {
    let half = format!("v 0 0 0\nv 1 0 0\nv 0 1 0\n{}", "f 1 2 3\n".repeat(2_000_001));
    let files = ["a.obj", "b.obj"].map(Into::into);
    let Err(error) = span_models::read(&files, &|_| Ok(half.clone().into()), &drop) else {
        panic!("they were opened")
    };
    let error = format!("{error:#}");
    assert!(error.starts_with("b.obj") && error.ends_with("limit of 4000000 triangles"), "{error}");
}
