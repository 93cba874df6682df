//! The scenes, and what the program does with the reader's flags and files.

use ch05_walls::demo::program;
use image::codecs::{jpeg::JpegEncoder, png::PngEncoder};
use image::{Rgb, RgbImage};
use span_stage::{Still, UsageError, encode_png, still};
use std::path::Path;

fn run(flags: &str, files: &[&Path]) -> anyhow::Result<Still> {
    let flags = ["--size=320x180"].into_iter().chain(flags.split_whitespace());
    still(&program(), flags.map(Path::new).chain(files.iter().copied()))
}

fn draw(flags: &str) -> Still {
    run(flags, &[]).unwrap()
}

fn differences(a: &Still, b: &Still) -> usize {
    a.frame.pixels().iter().zip(b.frame.pixels()).filter(|(a, b)| a != b).count()
}

#[test]
fn scenes() {
    for (name, flags) in [
        ("maze", ""),
        ("maze-hall", "--at 15.7,3.6 --heading 266 --time 1 --map"),
        ("maze-spans", "--view spans"),
        ("maze-depth", "--view depth"),
        ("trapezoid", "--scene trapezoid --size 320x200"),
        ("trapezoid-glass", "--scene trapezoid --size 320x200 --texture glass --texels 192x112"),
    ] {
        insta::assert_binary_snapshot!(&format!("{name}.png"), encode_png(&draw(flags).frame));
    }
}

#[test]
fn floors_look_the_same_by_rows_as_by_pixels() {
    assert_eq!(differences(&draw("--floors rows"), &draw("--floors pixels")), 0);
}

#[test]
fn an_answer_follows_the_falling_water_in_any_air() {
    let answer = |air, time| {
        let flags = format!("--at 15.7,3.6 --heading 266 --ask 160,60 --air {air} --time {time}");
        draw(&flags).report.answer.unwrap()
    };
    assert_ne!(answer("fog", 0), answer("fog", 1));
    assert_eq!(answer("clear", 1), answer("fog", 1));
}

#[test]
fn a_frame_of_any_shape_is_filled() {
    for size in ["1x1", "4000x2", "2x1000"] {
        assert_eq!(draw(&format!("--size {size} --map")).counter("pixels_unpainted"), Some(0));
    }
}

#[test]
fn the_pitfalls_spoil_the_maze_but_leave_no_gaps() {
    let lesson = draw("--at 1.5,16.5 --heading 75");
    for pitfall in ["affine", "no-prestep"] {
        let spoilt = draw(&format!("--at 1.5,16.5 --heading 75 --pitfall {pitfall}"));
        assert!(differences(&lesson, &spoilt) > 10_000, "{pitfall}");
        assert_eq!(spoilt.counter("pixels_unpainted"), Some(0));
    }
}

#[test]
fn the_readers_image_becomes_the_texture() {
    let folder = tempfile::tempdir().unwrap();
    let (png, jpeg) = (folder.path().join("odd size.png"), folder.path().join("red.jpg"));
    // `save` would compile an encoder for every format.
    let create = |path| std::fs::File::create(path).unwrap();
    let odd = RgbImage::from_fn(7, 3, |x, y| Rgb([x as u8, y as u8, 9]));
    odd.write_with_encoder(PngEncoder::new(create(&png))).unwrap();
    let red = RgbImage::from_pixel(301, 17, Rgb([255, 0, 0]));
    red.write_with_encoder(JpegEncoder::new(create(&jpeg))).unwrap();

    let once = run("--scene trapezoid --size 7x3 --wall 0,7,0,3,0,3,1,1", &[&png]).unwrap();
    let expected: Vec<u32> = (0..21).map(|i| (i % 7) << 16 | (i / 7) << 8 | 9).collect();
    assert_eq!(once.frame.pixels(), expected);

    let maze = run("--air clear --at 1.5,16.5 --heading 270", &[&jpeg]).unwrap();
    assert!(maze.frame.pixels().iter().all(|pixel| pixel >> 16 > 150 && pixel & 0xfcfc == 0));
}

#[test]
fn a_file_that_is_no_image_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (missing, cut_short) = (folder.path().join("gone.png"), folder.path().join("half.png"));
    let whole = encode_png(&draw("--scene trapezoid").frame);
    std::fs::write(&cut_short, &whole[..whole.len() / 2]).unwrap();
    for path in [missing, cut_short] {
        let error = run("--scene trapezoid", &[&path]).unwrap_err();
        assert!(!error.is::<UsageError>());
        assert!(format!("{error:#}").starts_with(&format!("{}: ", path.display())), "{error:#}");
    }
}

#[test]
fn mistakes_on_the_command_line_are_explained() {
    for (flags, expected) in [
        ("--scene trapezoid --wall 0,9,0,9,0,9,0,1", "LZ and RZ must be above 0"),
        ("--scene trapezoid --wall 0,9,0,9,0,9,1,-1", "LZ and RZ must be above 0"),
        ("--scene trapezoid --texels 0x5", "--texels: expected WxH"),
        ("--scene trapezoid a.png b.png", "one image, not 2"),
        ("--at 0.5,0.5", "not on open ground"),
        ("--at 1e300,-1e300", "not on open ground"),
    ] {
        let error = run(flags, &[]).unwrap_err();
        assert!(error.is::<UsageError>() && error.to_string().contains(expected), "{error}");
    }
}
