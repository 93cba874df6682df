//! Smooth lines, shapes and labels, for the demos that are diagrams. No lesson draws with these.

use crate::text::{font, write};
use ch00_canvas::color::mix;
use ch00_canvas::{Color, Frame};
use glam::{DVec2, dvec2};

/// Behind everything.
pub const BACKDROP: Color = 0x141a2c;
/// Grid lines and empty cells.
pub const FAINT: Color = 0x303a58;
/// What matters less.
pub const MUTED: Color = 0x94a0bc;
/// Text and outlines.
pub const INK: Color = 0xe4e9f4;
/// As `\blue` in the book's formulas.
pub const BLUE: Color = 0x74b3ff;
/// As `\orange`.
pub const ORANGE: Color = 0xffac5c;
/// As `\green`.
pub const GREEN: Color = 0x68d391;
/// As `\red`.
pub const RED: Color = 0xff8590;
/// As `\purple`.
pub const PURPLE: Color = 0xc9a2ff;

/// A sketch is this many units wide, whatever the size of its frame.
pub const WIDTH: f64 = 720.0;

/// Which part of a label lies at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
    /// Its right end.
    Right,
}

/// Where the values of a plot lie in a sketch.
#[derive(Clone, Copy, Debug)]
pub struct Axes {
    origin: DVec2,
    unit: DVec2,
}

impl Axes {
    /// Zero lies at `origin`, and 1 lies `unit` further on.
    pub const fn new(origin: [f64; 2], unit: [f64; 2]) -> Self {
        Self { origin: DVec2::from_array(origin), unit: DVec2::from_array(unit) }
    }

    /// The place of a pair of values.
    pub fn at(&self, x: f64, y: f64) -> DVec2 {
        self.place(dvec2(x, y))
    }

    /// The same, for values that are a vector already.
    pub fn place(&self, value: DVec2) -> DVec2 {
        self.origin + value * self.unit
    }

    /// The values at a place.
    pub fn value(&self, place: DVec2) -> DVec2 {
        (place - self.origin) / self.unit
    }
}

/// A frame to draw a diagram into.
pub struct Sketch<'a> {
    frame: &'a mut Frame,
    scale: f64,
}

impl<'a> Sketch<'a> {
    /// Draws over what the frame holds, with `scale` pixels to a unit.
    pub fn new(frame: &'a mut Frame, scale: f64) -> Self {
        Self { frame, scale }
    }

    /// Clears the frame, and makes it [`WIDTH`] units wide.
    pub fn blank(frame: &'a mut Frame) -> Self {
        frame.clear(BACKDROP);
        Self { scale: frame.width() as f64 / WIDTH, frame }
    }

    /// The place of a pixel's centre.
    pub fn place_of(&self, (x, y): (i32, i32)) -> DVec2 {
        (dvec2(x.into(), y.into()) + 0.5) / self.scale
    }

    /// Mixes `color` into the pixels between two corners, as much as `cover` says for each.
    fn wash(&mut self, [low, high]: [DVec2; 2], color: Color, cover: impl Fn(DVec2) -> f64) {
        let size = dvec2(self.frame.width() as f64, self.frame.height() as f64);
        let [low, high] = [low * self.scale - 1.0, high * self.scale + 2.0]
            .map(|corner| corner.max(DVec2::ZERO).min(size).as_ivec2());
        for y in low.y..high.y {
            for x in low.x..high.x {
                let share = cover(self.place_of((x, y)));
                if share > 0.0 {
                    let pixel = &mut self.frame.row_mut(y as usize)[x as usize];
                    *pixel = mix(*pixel, color, share.min(1.0));
                }
            }
        }
    }

    /// A line with round ends.
    pub fn line(&mut self, from: DVec2, to: DVec2, width: f64, color: Color) {
        let (along, scale) = (to - from, self.scale);
        self.wash([from.min(to) - width, from.max(to) + width], color, |place| {
            let t = (place - from).dot(along) / along.length_squared().max(1e-12);
            let away = place.distance(from + along * t.clamp(0.0, 1.0));
            (width / 2.0 - away) * scale + 0.5
        });
    }

    /// A thin line with gaps.
    pub fn dashes(&mut self, from: DVec2, to: DVec2, color: Color) {
        let count = (from.distance(to) / 10.0).ceil().clamp(1.0, 500.0);
        for dash in (0..count as u32).map(f64::from) {
            let [a, b] = [dash, dash + 0.5].map(|at| from.lerp(to, at / count));
            self.line(a, b, 1.3, color);
        }
    }

    /// A line with a head at `to`.
    pub fn arrow(&mut self, from: DVec2, to: DVec2, width: f64, color: Color) {
        let back = (from - to).normalize_or_zero() * (5.0 + 3.0 * width).min(from.distance(to));
        self.line(from, to + back, width, color);
        self.polygon(
            &[to, to + back + back.perp() * 0.4, to + back - back.perp() * 0.4],
            color,
            1.0,
        );
    }

    /// A filled circle.
    pub fn dot(&mut self, centre: DVec2, radius: f64, color: Color) {
        self.line(centre, centre, 2.0 * radius, color);
    }

    /// A circle's outline.
    pub fn ring(&mut self, centre: DVec2, radius: f64, width: f64, color: Color) {
        let scale = self.scale;
        self.wash([centre - radius - width, centre + radius + width], color, |place| {
            (width / 2.0 - (place.distance(centre) - radius).abs()) * scale + 0.5
        });
    }

    /// An upright rectangle between any two opposite corners.
    pub fn rectangle(&mut self, a: DVec2, b: DVec2, color: Color, opacity: f64) {
        let (low, high) = (a.min(b), a.max(b));
        let is_inside = |place: DVec2| place.cmpge(low).all() && place.cmplt(high).all();
        self.wash([low, high], color, |place| f64::from(is_inside(place)) * opacity);
    }

    /// A convex polygon.
    pub fn polygon(&mut self, corners: &[DVec2], color: Color, opacity: f64) {
        let next = corners.iter().cycle().skip(1);
        // A corner that is given twice has no direction between its copies.
        let edges = corners.iter().zip(next).filter(|(a, b)| a.distance(**b) > 1e-6);
        let sides: Vec<_> = edges.map(|(&a, &b)| (a, (b - a).normalize())).collect();
        let low = corners.iter().copied().fold(DVec2::MAX, DVec2::min);
        let high = corners.iter().copied().fold(DVec2::MIN, DVec2::max);
        let scale = self.scale;
        self.wash([low, high], color, |place| {
            let margins = sides.iter().map(|&(from, along)| along.perp_dot(place - from));
            // Whichever way the corners run, a point inside is on the same side of every edge.
            let inside =
                margins.clone().fold(f64::MAX, f64::min).max(-margins.fold(f64::MIN, f64::max));
            (inside * scale + 0.5).min(1.0) * opacity * f64::from(sides.len() > 2)
        });
    }

    /// The edges of a polygon.
    pub fn outline(&mut self, corners: &[DVec2], width: f64, color: Color) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(from, to, width, color);
        }
    }

    /// One line of Latin-1 text, level with `at`. A character is 9 units wide.
    pub fn label(&mut self, at: DVec2, align: Align, color: Color, text: &str) {
        let font = font(9.0 * self.scale + 0.5);
        let size = dvec2(font.character_size.width.into(), font.character_size.height.into());
        let before = dvec2(f64::from(align as u8) * text.chars().count() as f64, 1.0) * size / 2.0;
        let corner = (at * self.scale - before).clamp(DVec2::splat(-1e6), DVec2::splat(1e6));
        write(self.frame, corner.round().as_ivec2().into(), font, color, text);
    }

    /// Another frame, with its top left corner at `at` and its pixels `zoom` times as large.
    pub fn picture(&mut self, at: DVec2, picture: &Frame, zoom: usize) {
        let corner = (at * self.scale).as_ivec2();
        for y in 0..picture.height() * zoom {
            for x in 0..picture.width() * zoom {
                let color = picture.row(y / zoom)[x / zoom];
                self.frame.set(corner.x + x as i32, corner.y + y as i32, color);
            }
        }
    }
}
