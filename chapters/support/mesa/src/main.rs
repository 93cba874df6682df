//! Races chapters 9 and 13 against llvmpipe, with as many threads as `SPAN_THREADS` says. It takes
//! its wishes as the benchmarks do, and prints a line of JSON for each method on each case.

mod context;
mod geometry;
mod ours;
mod peer;

use anyhow::{Context, Result, ensure};
use ch00_canvas::Frame;
use ch01_projection::{Cull, Model, Shot};
use ch10_light::{Alpha, Encoding, Light};
use ch11_filtering::shrink;
use peer::Peer;
use serde_json::json;
use std::process::ExitCode;
use std::time::{Duration, Instant};

const SCENES: [&str; 5] = ["knot", "island", "city", "layers", "harbour"];
const SHADOW_SIDE: usize = 2048;

/// In one round, each method draws for at least so long, and at least three frames.
const TURN: Duration = Duration::from_millis(100);
/// Two pictures count as the same if their blocks of 4 by 4 pixels differ by less, in levels.
/// Single pixels differ more, wherever one is on the border between two texels.
const MOST_ERROR: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Flat,
    Textured,
    Lit,
}

const LOOKS: [(&str, Look); 3] =
    [("flat", Look::Flat), ("textured", Look::Textured), ("lit", Look::Lit)];

/// What both sides are to draw.
struct Case {
    model: Model,
    shot: Shot,
    light: Light,
    look: Look,
}

fn main() -> ExitCode {
    race().map_or_else(
        |why| {
            eprintln!("error: {why:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn race() -> Result<()> {
    let threads: usize =
        std::env::var("SPAN_THREADS").context("run `cargo xtask bench mesa`")?.parse()?;
    let wishes = span_race::wishes();
    let rounds = wishes["rounds"].as_u64().unwrap_or(1);
    let cases = span_race::wanted(&wishes, &SCENES, &LOOKS.map(|(name, _)| name));
    let (gl, version) = context::open()?;
    println!("{}", json!({ "peer": version }));

    for (number, (name, words, look)) in (1..).zip(&cases) {
        let name = format!("{name}, {threads} thread{}", if threads == 1 { "" } else { "s" });
        let Some(case) = Case::open(words, LOOKS[*look].1)? else { continue };
        println!("[{number}/{}] {name}", cases.len());
        let peer = Peer::new(&gl, &case)?;
        peer.draw();
        let theirs = peer.picture();

        let mut frame = Frame::new(theirs.width(), theirs.height());
        let mut runners = vec![("llvmpipe", Box::new(|_: &mut Frame| peer.draw()) as ours::Draw)];
        let mut errors = vec![None];
        for (method, mut draw) in ours::methods(&case, threads) {
            draw(&mut frame);
            let error = span_race::error(&blocks(&frame), &blocks(&theirs));
            ensure!(
                error < MOST_ERROR,
                "{name}: {method} and llvmpipe draw other pictures, by {error:.1} levels"
            );
            runners.push((method, draw));
            errors.push(Some(error));
        }
        runners.push(("floor", ours::floor(&case, &frame)));
        errors.push(None);

        let mut times = vec![Vec::new(); runners.len()];
        for _ in 0..rounds {
            for ((_, draw), times) in runners.iter_mut().zip(&mut times) {
                times.push(turn(draw, &mut frame));
            }
        }
        for (((method, _), mut times), error) in runners.iter().zip(times).zip(errors) {
            let ms = median(&mut times);
            let (low, high) = (times[0], times[times.len() - 1]);
            println!(
                "{}",
                json!({ "case": name, "method": method, "ms": ms, "low": low, "high": high, "error": error })
            );
        }
    }
    Ok(())
}

impl Case {
    /// `None` if the model has no texture to be drawn with.
    fn open(words: &[String], look: Look) -> Result<Option<Self>> {
        let (mut model, mut shot, light) = match words[0].strip_prefix("--scene=") {
            Some(name) => {
                ch10_light::viewer::built_in(name, (1280, 720)).context("no such scene")?
            }
            None => {
                let (model, shot) = span_race::framed(words).map_err(anyhow::Error::msg)?;
                (model, shot, Light::white([1.0, 2.0, 1.0].into()))
            }
        };
        shot.cull = if look == Look::Lit { Cull::None } else { Cull::Back };
        for material in &mut model.details.materials {
            (material.alpha, material.normal_map) = (Alpha::Opaque, None);
        }
        let has_texture = model.skins.iter().any(|skin| skin.image.is_some());
        Ok((look != Look::Textured || has_texture).then_some(Self { model, shot, light, look }))
    }
}

fn blocks(frame: &Frame) -> Frame {
    let mut small = Frame::new(frame.width() / 4, frame.height() / 4);
    shrink(frame, Encoding::Linear, &mut small);
    small
}

/// The milliseconds of its median frame.
fn turn(draw: &mut ours::Draw, frame: &mut Frame) -> f64 {
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.len() < 3 || start.elapsed() < TURN {
        let before = Instant::now();
        draw(std::hint::black_box(frame));
        times.push(before.elapsed().as_nanos() as f64 / 1e6);
    }
    median(&mut times)
}

/// Leaves them sorted.
fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
