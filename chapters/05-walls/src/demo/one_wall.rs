//! One trapezoid, with corners to drag.

use super::pitfalls::{self, Pitfall};
use super::{guides, own_texture};
use crate::art::Art;
use crate::{Column, Mapping, Trapezoid, over};
use ch00_canvas::Frame;
use ch03_zbuffer::Texture;
use glam::{DVec2, dvec2};
use span_stage::{
    Choice, Control, Counters, Demo, Input, Opening, Report, Scene, Settings, UsageError, choices,
};

const MOST_TEXELS: u32 = 1 << 20;
/// Slow enough to watch the wall cross a single pixel.
const PIXELS_A_SECOND: f64 = 4.0;
/// In the order of [`Picture`].
const TEXTURES: [Art; 4] = [Art::Grid, Art::Bricks, Art::Gate, Art::Glass];

choices! {
    enum Picture for "texture" {
        Grid = "grid": "5x5 texels, a colour a column",
        Bricks = "bricks": "128x128, opaque",
        Gate = "gate": "64x112, with holes",
        Glass = "glass": "64x112, tinted",
    }

    enum Shown for "view" {
        Shaded = "shaded": "the texture",
        Texels = "texels": "red is the texel's column and green its row, modulo 256; blue is 255",
    }

    enum ColumnsBy for "columns" {
        Divide = "divide": "divide once a screen column",
        Step = "step": "find where each texel ends",
    }
}

pub(super) fn scene() -> Scene {
    let corners = "the wall's sides, corners and depths";
    let controls = [
        Control::numbers("wall", corners, "LEFT,RIGHT,LT,LB,RT,RB,LZ,RZ")
            .default("40,280,20,180,80,120,2,8"),
        Control::texts("texels", "texels across and down the wall; left out, the texture's", "WxH"),
        Control::among("what a pixel shows", Shown::ALL),
        Control::among("how the texel's column is found", ColumnsBy::ALL),
        Control::among("the texture, unless FILE is", Picture::ALL),
        Control::numbers("shift", "slides the texture left and up, in texels", "X,Y")
            .default("0,0"),
        Control::number("rotate", "turns the texture clockwise, in degrees", -360.0..=360.0)
            .default("0")
            .step(15.0),
        Control::pitfalls(Pitfall::OPTIONS),
        Control::switch("guides", "mark the corners, and where each texel column ends"),
        Control::steps("stop after this many columns"),
        Control::ask(),
    ];
    let scene = Scene::new("trapezoid", "one wall, given in screen coordinates", OneWall::open);
    scene
        .controls(controls)
        .preset("size", "320x200")
        .takes_files()
        .opening(span_stage::IMAGE_EXTENSIONS)
}

struct OneWall {
    built_in: [Texture; TEXTURES.len()],
    own: Option<Texture>,
    /// Each texel's colour says where it is.
    numbered: Texture,
    texels: Option<(u32, u32)>,
    held_corner: usize,
    report: Report,
}

impl OneWall {
    fn open(opening: &Opening) -> anyhow::Result<Box<dyn Demo>> {
        let Trapezoid { lz, rz, .. } = wall(opening.settings);
        if lz <= 0.0 || rz <= 0.0 {
            let message =
                format!("--wall: the depths LZ and RZ must be above 0, not {lz} and {rz}");
            return Err(UsageError::new(message).into());
        }
        let number = |x: usize, y: usize| u32::from_be_bytes([255, x as u8, y as u8, 255]);
        Ok(Box::new(Self {
            built_in: TEXTURES.map(Art::texture),
            own: own_texture(opening)?,
            numbered: Texture::from_fn(256, 256, number),
            texels: opening.settings.texts("texels").last().map(|t| parse_texels(t)).transpose()?,
            held_corner: 0,
            report: Report::default(),
        }))
    }

    fn texture(&self, settings: &Settings) -> &Texture {
        self.own.as_ref().unwrap_or(&self.built_in[settings.get::<Picture>() as usize])
    }

    fn texels(&self, settings: &Settings) -> (u32, u32) {
        let chosen = self.texture(settings);
        self.texels.unwrap_or((chosen.width() as u32, chosen.height() as u32))
    }

    /// Returns the number of pixels painted.
    fn paint(
        &self,
        frame: &mut Frame,
        texture: &Texture,
        settings: &Settings,
        pitfall: Option<Pitfall>,
    ) -> usize {
        let (tw, th) = self.texels(settings);
        let [right, down] = settings.numbers("shift").unwrap_or_default();
        let mapping = Mapping::new(tw.into(), th.into()).rotated(settings.number("rotate"));
        let mapping = pitfalls::mapping(pitfall, mapping.shifted(right, down));
        let wall = pitfalls::wall(pitfall, wall(settings));

        let (width, height) = (frame.width(), frame.height());
        let paint = |column: Column| {
            let rows = column.rows(height);
            let column = pitfalls::column(pitfall, &wall, column, height);
            column.paint(frame, rows.clone(), texture, &mapping, over);
            rows.len()
        };
        let count = settings.step().unwrap_or(width);
        match settings.get() {
            ColumnsBy::Step => wall.columns_by_texel(tw, width).take(count).map(paint).sum(),
            ColumnsBy::Divide => wall.columns(width).take(count).map(paint).sum(),
        }
    }

    /// Which texel each pixel gets: from the lesson, and from a mistake.
    fn numbers(
        &self,
        settings: &Settings,
        size: (usize, usize),
        pitfall: Option<Pitfall>,
    ) -> [Frame; 2] {
        [None, pitfall].map(|pitfall| {
            let mut frame = Frame::new(size.0, size.1);
            self.paint(&mut frame, &self.numbered, settings, pitfall);
            frame
        })
    }
}

impl Demo for OneWall {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        let texture = if settings.get::<Shown>() == Shown::Texels {
            frame.clear(0);
            &self.numbered
        } else {
            chequer(frame);
            self.texture(settings)
        };
        let pitfall = settings.chosen();
        let mut counters = vec![("pixels_shaded", self.paint(frame, texture, settings, pitfall))];
        let (wall, size) = (wall(settings).ordered(), (frame.width(), frame.height()));
        counters.push(("steps", wall.columns(size.0).count()));
        self.report = Report::default();
        if pitfall.is_some() || settings.asked().is_some() {
            let [right, painted] = self.numbers(settings, size, pitfall);
            let pairs = right.pixels().iter().zip(painted.pixels());
            counters.push(("pixels_wrong", pairs.filter(|(a, b)| a != b).count()));
            self.report.answer = settings.asked().map(|(x, y)| {
                let is_inside = (x as usize) < size.0 && (y as usize) < size.1;
                let at =
                    |frame: &Frame| if is_inside { frame.row(y as usize)[x as usize] } else { 0 };
                let [_, column, row, covered] = at(&painted).to_be_bytes();
                guides::explain(
                    wall,
                    (x, y),
                    (covered > 0).then_some([column, row]),
                    at(&right) == at(&painted),
                )
            });
        }
        if settings.switch("guides") {
            guides::draw(frame, wall, self.texels(settings).0, &mut self.report);
        } else if let Some(column) =
            settings.step().and_then(|step| wall.columns(size.0).take(step).last())
        {
            guides::describe(&wall, &column, &mut self.report);
        }
        counters
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        let Trapezoid { left, right, lt, lb, rt, rb, lz, mut rz } = wall(settings);
        let slide = dvec2(input.arrows[0], -input.arrows[1]) * PIXELS_A_SECOND * input.seconds;
        let corners = [(left, lt), (left, lb), (right, rt), (right, rb)];
        let mut corners = corners.map(|corner| DVec2::from(corner) + slide);
        if let Some(pointer) = input.pointer {
            let at = DVec2::from(pointer.at).round();
            if pointer.pressed {
                let by_distance = |&a: &usize, &b: &usize| {
                    corners[a].distance(at).total_cmp(&corners[b].distance(at))
                };
                self.held_corner = (0..4).min_by(by_distance).unwrap_or(0);
            }
            corners[self.held_corner] = at;
            corners[self.held_corner ^ 1].x = at.x;
            // A side that looks half as high is twice as deep.
            let height = |side: usize| (corners[side + 1].y - corners[side].y).abs().max(1.0);
            rz = lz * height(0) / height(2);
        }
        let [lt, lb, rt, rb] = corners;
        // Four figures are plenty, but a depth must never be rounded to 0.
        let places = (3.0 - libm::log10(lz.min(rz)).floor()).clamp(2.0, 320.0) as usize;
        settings.set_rounded("wall", &[lt.x, rt.x, lt.y, lb.y, rt.y, rb.y, lz, rz], places);
    }

    fn report(&self) -> Report {
        self.report.clone()
    }

    fn keys(&self, _: &Settings) -> &'static str {
        "Drag: a corner   Arrows: creep"
    }
}

fn wall(settings: &Settings) -> Trapezoid {
    let [left, right, lt, lb, rt, rb, lz, rz] = settings.numbers("wall").unwrap_or_default();
    Trapezoid { left, right, lt, lb, rt, rb, lz, rz }
}

/// Not a size control, which would need a default: here that depends on the texture.
fn parse_texels(text: &str) -> Result<(u32, u32), UsageError> {
    let side = |text: &str| text.parse().ok().filter(|n| (1..=MOST_TEXELS).contains(n));
    text.split_once(['x', 'X']).and_then(|(w, h)| side(w).zip(side(h))).ok_or_else(|| {
        let expected = format!("expected WxH, each from 1 to {MOST_TEXELS}");
        UsageError::new(format!("invalid value '{text}' for --texels: {expected}"))
    })
}

/// A background with a pattern, to be seen through the wall.
fn chequer(frame: &mut Frame) {
    for y in 0..frame.height() {
        for (x, square) in frame.row_mut(y).chunks_mut(20).enumerate() {
            square.fill([0x2c3350, 0x465078][(x + y / 20) % 2]);
        }
    }
}
