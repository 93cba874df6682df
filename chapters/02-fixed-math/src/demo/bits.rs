//! The 32 bits of a 16.16 number, to flip.

use crate::Fix;
use ch00_canvas::Frame;
use ch01_projection::DVec2;
use span_stage::sketch::{Align, BACKDROP, BLUE, FAINT, INK, MUTED, ORANGE, RED, Sketch, WIDTH};
use span_stage::{Control, Counters, Demo, Input, Report, Scene, Settings};

const HEIGHT: f64 = 250.0;
const CELL: DVec2 = DVec2::new(43.0, 46.0);

pub(super) fn scene() -> Scene {
    let bits =
        Control::whole("bits", "the number, as a plain integer", i32::MIN.into()..=i32::MAX.into());
    Scene::new("bits", "the bits of a 16.16 number, to flip", |_| Ok(Box::<Bits>::default()))
        .control(bits.default("163840"))
        .control(Control::whole("bit", "the bit that the arrows flip", 0.0..=31.0).default("15"))
        .preset("size", "720x250")
}

#[derive(Default)]
struct Bits {
    /// In the last frame: a key acts once, however long it is held.
    arrows: [f64; 2],
    report: Report,
}

fn scale(settings: &Settings) -> f64 {
    let (width, height) = settings.size("size");
    (width as f64 / WIDTH).min(height as f64 / HEIGHT)
}

/// The whole part is the upper row, and the fraction the lower.
fn centre(bit: u32) -> DVec2 {
    DVec2::new(16.0 + (15.5 - f64::from(bit % 16)) * CELL.x, if bit < 16 { 148.0 } else { 60.0 })
}

impl Demo for Bits {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        let (number, chosen) = (Fix(settings.number("bits") as i32), settings.number("bit") as u32);
        frame.clear(BACKDROP);
        let mut sketch = Sketch::new(frame, scale(settings));
        for bit in 0..32 {
            let (is_set, half) = (number.0 >> bit & 1 == 1, CELL / 2.0 - 2.0);
            let color = match bit {
                31 => RED,
                16.. => BLUE,
                _ => ORANGE,
            };
            if bit == chosen {
                sketch.rectangle(centre(bit) - half - 2.0, centre(bit) + half + 2.0, INK, 1.0);
            }
            sketch.rectangle(
                centre(bit) - half,
                centre(bit) + half,
                if is_set { color } else { FAINT },
                1.0,
            );
            let (ink, digit) = if is_set { (BACKDROP, "1") } else { (MUTED, "0") };
            sketch.label(centre(bit), Align::Centre, ink, digit);
        }
        let worths =
            [(19, "8"), (18, "4"), (17, "2"), (16, "1"), (15, "1/2"), (14, "1/4"), (13, "1/8")];
        for (bit, worth) in worths {
            sketch.label(centre(bit) - DVec2::Y * 36.0, Align::Centre, MUTED, worth);
        }
        sketch.label(DVec2::new(18.0, 24.0), Align::Left, RED, "-32768");
        sketch.label(DVec2::new(702.0, 112.0), Align::Right, MUTED, "1/65536");
        sketch.label(DVec2::new(360.0, 24.0), Align::Centre, BLUE, "the whole part");
        sketch.label(DVec2::new(360.0, 112.0), Align::Centre, ORANGE, "the fraction");
        let sum = format!("{} / 65536 = {}", number.0, number.to_f64());
        sketch.label(DVec2::new(360.0, 212.0), Align::Centre, INK, &sum);

        self.report = Report::default();
        self.report.note("value", number.to_f64());
        self.report.note("floor", number.floor());
        self.report.note("round", number.round());
        self.report.note("ceil", number.ceil());
        Counters::new()
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        let before = std::mem::replace(&mut self.arrows, input.arrows);
        let [right, up] = [0, 1].map(|i| if before[i] == 0.0 { input.arrows[i] } else { 0.0 });
        let (mut bit, mut flips) =
            ((settings.number("bit") - right).rem_euclid(32.0) as u32, up != 0.0);
        if let Some(pointer) = input.pointer.filter(|pointer| pointer.pressed) {
            let at = DVec2::from(pointer.at) / scale(settings);
            if let Some(hit) = (0..32).find(|&bit| (centre(bit) - at).abs().cmple(CELL / 2.0).all())
            {
                (bit, flips) = (hit, true);
            }
        }
        settings.set_numbers("bit", &[bit.into()]);
        settings.set_numbers(
            "bits",
            &[(settings.number("bits") as i32 ^ i32::from(flips) << bit).into()],
        );
    }

    fn keys(&self, _: &Settings) -> &'static str {
        "Click, up, down: flip a bit   Left, right: choose one"
    }

    fn report(&self) -> Report {
        self.report.clone()
    }
}
