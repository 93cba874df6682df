//! Images of every kind, and files that are too large.

use span_stage::{Decoder, Program, Scene, still};
use std::fs::{self, File};
use std::path::Path;

const COLORS: [u32; 6] = [0xff0000, 0x00ff00, 0x0000ff, 0x000000, 0xffffff, 0x336699];

fn bytes(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/images").join(name)).unwrap()
}

fn pixels(name: &str) -> Vec<u32> {
    Decoder::default().decode(&bytes(name)).unwrap().pixels
}

#[test]
fn every_kind_of_png_gives_its_colours() {
    let opaque = |color: u32| 0xff00_0000 | color;
    for name in ["palette.png", "deep.png", "interlaced.png"] {
        assert_eq!(pixels(name), COLORS.map(opaque), "{name}");
    }
    assert_eq!(pixels("grey.png"), [0, 17, 34, 85, 170, 255].map(|grey| opaque(grey * 0x010101)));
    let alphas = Vec::from_iter(pixels("transparent.png").iter().map(|pixel| pixel >> 24));
    assert_eq!(alphas, [255, 255, 255, 0, 255, 255]);
}

#[test]
fn a_jpeg_gives_nearly_its_colours() {
    for name in ["progressive.jpg", "cmyk.jpg"] {
        let found = pixels(name).into_iter().flat_map(u32::to_be_bytes);
        let expected = COLORS.into_iter().flat_map(|color| (0xff00_0000 | color).to_be_bytes());
        assert!(found.zip(expected).all(|(a, b)| a.abs_diff(b) <= 4), "{name}");
    }
}

#[test]
fn an_image_is_refused_by_its_header() {
    let claiming = |side: u16| {
        let mut jpeg = bytes("progressive.jpg");
        let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc2]).unwrap();
        jpeg[frame + 5..][..4].copy_from_slice(&side.to_be_bytes().repeat(2));
        jpeg
    };
    let said = Decoder::default().decode(&claiming(8193)).unwrap_err().to_string();
    assert_eq!(said, "8193x8193 is over the limit of 67108864 pixels");

    let decoder = Decoder::default();
    let fits = [8192, 8193, 8192].map(|side| decoder.measure(&claiming(side)).ok());
    assert_eq!(fits, [Some([8192; 2]), None, Some([8192; 2])]);
    let said = decoder.measure(&claiming(1)).unwrap_err().to_string();
    assert_eq!(said, "over the limit of 134217728 pixels for all images together");
}

#[test]
fn a_photo_is_measured_as_it_is_decoded() {
    let plain = bytes("progressive.jpg");
    let stored = Decoder::default().measure(&plain).unwrap();
    assert_ne!(stored[0], stored[1]);
    for orientation in 1..=8 {
        let exif = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let jpeg = [&plain[..2], exif, &[orientation], &[0; 6], &plain[2..]].concat();
        let size = Decoder::default().measure(&jpeg).unwrap();
        let image = Decoder::default().decode(&jpeg).unwrap();
        assert_eq!(size, [image.width as u32, image.height as u32]);
        assert_eq!(size == stored, orientation < 5);
    }
}

#[test]
fn a_folder_and_a_huge_file_are_refused_unread() {
    let scene = Scene::new("read", "", |opening| {
        anyhow::bail!("{}", (opening.read)(&opening.files[0]).unwrap_err())
    });
    let program = Program::new("read", "", [scene.needs_files()]);
    let refusal = |path: &Path| still(&program, [path]).unwrap_err().to_string();

    let folder = tempfile::tempdir().unwrap();
    assert_eq!(refusal(folder.path()), "this is a folder; name a file in it");
    let huge = folder.path().join("huge");
    File::create(&huge).unwrap().set_len((256 << 20) + 1).unwrap();
    assert_eq!(refusal(&huge), "larger than the limit of 256 MiB");
}
