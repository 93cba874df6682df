//! A failure, as words and as files.

use crate::ladder::Milestone;
use crate::pipeline::RIGHT;
use crate::renderer::Renderer;
use crate::scene::Scene;
use crate::suspects::Diagnosis;
use anyhow::{Context, Result};
use ch00_canvas::{Color, Frame};
use span_feedback::{HEADINGS, difference, sheet};
use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// All that a failure may leave in its folder.
const FILES: [&str; 9] = [
    "failure.png",
    "scene.obj",
    "scene.png",
    "scene.mtl",
    "texture.png",
    "odd.obj",
    "odd.png",
    "even.obj",
    "even.png",
];
const WIDEST_GRID: usize = 24;
const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 200;

pub(crate) struct Failure {
    pub(crate) scene: Scene,
    /// Which of how many scenes it is.
    pub(crate) place: (usize, usize),
    /// If the pictures count hits: the two scenes that were added up.
    pub(crate) halves: Vec<Scene>,
    pub(crate) expected: Frame,
    /// Or why there is no picture.
    pub(crate) yours: Result<Frame>,
    pub(crate) wrong: Vec<bool>,
    pub(crate) printed: String,
    pub(crate) diagnosis: Option<Diagnosis>,
}

/// The last check's failure must not be taken for this one's.
pub(crate) fn clear(folder: &Path) -> io::Result<()> {
    FILES
        .iter()
        .map(|name| folder.join(name))
        .filter(|it| it.exists())
        .try_for_each(fs::remove_file)
}

impl Failure {
    /// Writes its files into the folder, and returns its report.
    pub(crate) fn publish(
        &self,
        renderer: &Renderer,
        milestone: &Milestone,
        folder: &Path,
    ) -> Result<String> {
        let picture = folder.join("failure.png");
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&picture, span_image::encode_png(&self.picture())))
            .with_context(|| format!("cannot write {}", picture.display()))?;
        let mut commands = vec![spelled(&renderer.command(&self.scene, folder, "scene")?)];
        for (half, name) in self.halves.iter().zip(["odd", "even"]) {
            commands.push(spelled(&renderer.command(half, folder, name)?));
        }

        let (number, count) = self.place;
        let mut paragraphs = vec![format!("Scene {number} of {count}: {}.", self.scene.about)];
        match &self.yours {
            Ok(yours) => paragraphs.extend([self.first_wrong(yours), self.grids(yours)]),
            Err(why) => paragraphs.push(format!("{why:#}")),
        }
        paragraphs.push(self.output());
        paragraphs.extend(self.diagnosis.map(Diagnosis::words));
        let name = milestone.name;
        paragraphs.push(format!("The rules, from workshop.html#{name}:\n{}", milestone.rules()));
        paragraphs.push(format!(
            "Expected, yours and the difference: {}\nThe scene: {}\nTo draw it:\n  {}",
            picture.display(),
            folder.join("scene.obj").display(),
            commands.join("\n  ")
        ));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        Ok(paragraphs.join("\n\n"))
    }

    fn first_wrong(&self, yours: &Frame) -> String {
        let Scene { width, faces, .. } = &self.scene;
        let first = self.wrong.iter().position(|&is_wrong| is_wrong).unwrap_or_default();
        let mut words = format!(
            "Wrong pixels: {} of {}. At ({}, {}) there should be {}, and you have {}.",
            self.wrong.iter().filter(|&&is_wrong| is_wrong).count(),
            self.wrong.len(),
            first % width,
            first / width,
            self.meaning(self.expected.pixels()[first]),
            self.meaning(yours.pixels()[first]),
        );
        for (number, face) in (1..).zip(faces).filter(|_| faces.len() <= 2) {
            let corners = face.corners.map(|corner| (RIGHT.to_camera)(&self.scene, corner));
            if corners.iter().all(|corner| corner.z >= self.scene.near) {
                let places = corners.map(|corner| (RIGHT.project)(&self.scene, corner));
                let places = places.map(|place| (place * 100.0).round() / 100.0 + 0.0);
                let places = places.map(|place| format!("({}, {})", place.x, place.y));
                words +=
                    &format!("\nThe corners of face {number} belong at {}.", places.join(", "));
            }
        }
        words
    }

    fn meaning(&self, pixel: Color) -> String {
        match pixel {
            1 if !self.halves.is_empty() => "one hit".into(),
            _ if !self.halves.is_empty() => "two".into(),
            0 if !self.scene.is_shaded => "the background".into(),
            _ if self.is_number(pixel) => format!("face {pixel}"),
            _ => format!("the colour 0x{pixel:06x}"),
        }
    }

    fn is_number(&self, pixel: Color) -> bool {
        !self.scene.is_shaded && pixel as usize <= self.scene.faces.len()
    }

    /// The three pictures as text, if they are small and hold numbers.
    fn grids(&self, yours: &Frame) -> String {
        let Scene { width, height, is_shaded, .. } = self.scene;
        if is_shaded || width > WIDEST_GRID {
            return String::new();
        }
        let symbol = |&pixel: &Color| match pixel {
            0 => '.',
            _ => char::from_digit(pixel, 36).unwrap_or('?'),
        };
        let line = |cells: [String; 3]| {
            let cells = cells.map(|cell| format!("  {cell:<0$}", width.max(8) + 1));
            cells.concat().trim_end().to_owned()
        };
        let row = |y: usize| {
            let wrong = self.wrong[y * width..][..width].iter();
            line([
                self.expected.row(y).iter().map(symbol).collect(),
                yours.row(y).iter().map(symbol).collect(),
                wrong.map(|&is_wrong| if is_wrong { 'X' } else { '.' }).collect(),
            ])
        };
        let lines = [line(HEADINGS.map(String::from))].into_iter().chain((0..height).map(row));
        Vec::from_iter(lines).join("\n")
    }

    fn output(&self) -> String {
        let mut lines = self.printed.trim().lines();
        let cut =
            |line: &str| format!("\n  {}", String::from_iter(line.chars().take(LONGEST_LINE)));
        let shown = String::from_iter(lines.by_ref().take(MOST_LINES).map(cut));
        let more = if lines.next().is_some() { "\n  and more" } else { "" };
        if shown.is_empty() { shown } else { format!("It printed:{shown}{more}") }
    }

    fn picture(&self) -> Frame {
        let expected = self.visible(&self.expected);
        let yours = self.yours.as_ref().ok().map(|yours| self.visible(yours));
        let wrong = yours.as_ref().map(|yours| difference(&expected, yours, |i| self.wrong[i]));
        let panels = [Some(expected), yours, wrong].map(|panel| panel.as_ref().map(magnify));
        sheet(&[(if self.halves.is_empty() { "the scene" } else { "hits" }, panels)])
    }

    /// As colours, small numbers are all but black.
    fn visible(&self, frame: &Frame) -> Frame {
        let mut frame = frame.clone();
        for pixel in frame.pixels_mut().iter_mut().filter(|it| **it != 0 && self.is_number(**it)) {
            *pixel = (pixel.wrapping_mul(0x9e37_79b1) >> 9 & 0x7f7f7f) + 0x506070;
        }
        frame
    }
}

fn magnify(small: &Frame) -> Frame {
    let side = (400 / small.width().max(small.height())).max(1);
    let mut large = Frame::new(small.width() * side, small.height() * side);
    let is_gap = |at: usize| side > 7 && at % side == side - 1;
    for y in 0..large.height() {
        for (x, pixel) in large.row_mut(y).iter_mut().enumerate() {
            *pixel = if is_gap(x) || is_gap(y) { 0x2a3047 } else { small.row(y / side)[x / side] };
        }
    }
    large
}

fn spelled(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let quoted = |word: &str| match shlex::try_quote(word) {
        // A comma needs no quotes, and every camera has some.
        Ok(quoted) if !is_point(word) => quoted.into_owned(),
        _ => word.to_owned(),
    };
    Vec::from_iter(words.map(|word| quoted(&word.to_string_lossy()))).join(" ")
}

fn is_point(word: &str) -> bool {
    word.split(',').all(|number| number.parse::<f64>().is_ok())
}
