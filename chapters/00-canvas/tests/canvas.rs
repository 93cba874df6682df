//! Colours, addresses and the first picture.

use ch00_canvas::color::{channels, mix, rgb};
use ch00_canvas::{Frame, sunset};

#[test]
fn channels_are_red_green_blue_from_the_top() {
    assert_eq!(rgb(0xff, 0x8a, 0x5c), 0xff8a5c);
    assert_eq!(channels(0xff8a5c), [255, 138, 92]);
}

#[test]
fn mixing_reaches_both_ends_and_rounds_between() {
    let mixed = [0.0, 0.5, 1.0].map(|t| mix(0xff0010, 0x00ff20, t));
    assert_eq!(mixed, [0xff0010, 0x808018, 0x00ff20]);
}

#[test]
fn a_pixel_outside_does_not_wrap_to_the_next_line() {
    let mut frame = Frame::new(3, 2);
    for (x, y) in [(3, 0), (-1, 1), (0, 2), (0, -1)] {
        frame.set(x, y, 9);
    }
    frame.set(2, 1, 7);
    assert_eq!(frame.pixels(), [0, 0, 0, 0, 0, 7]);
}

#[test]
fn sunset_picture() {
    let mut frame = Frame::new(320, 180);
    sunset(&mut frame, 0.0);
    let pixel = |x, y| image::Rgb(channels(frame.row(y as usize)[x as usize]));
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_fn(320, 180, pixel).write_to(&mut png, image::ImageFormat::Png).unwrap();
    insta::assert_binary_snapshot!("sunset.png", png.into_inner());
}
