//! The reader's time a frame, beside the chapters'.

use crate::ladder::LARGE;
use crate::renderer::{Renderer, run};
use crate::scene::Scene;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::io::Write;
use std::time::Duration;

const ROUNDS: usize = 3;
const FRAMES: &str = "7";
const PATIENCE: Duration = Duration::from_secs(60);
const NAMES: [&str; 4] = ["yours", "chapter 3", "chapter 4", "chapter 9"];

pub(crate) fn race(yours: Renderer, chapters: [&OsString; 3], out: &mut impl Write) -> Result<()> {
    let one_thread = ["--threads".into(), "1".into()];
    let runners = [
        yours,
        Renderer::new(chapters[0], &[]),
        Renderer::new(chapters[1], &[]),
        Renderer::new(chapters[2], &one_thread),
    ];
    let folder = tempfile::tempdir()?;
    writeln!(out, "\nMilliseconds a frame, shaded, and how many times as fast as yours:\n")?;
    writeln!(out, "{:8}{}", "", NAMES.map(|name| format!("{name:>16}")).concat())?;
    let mut excuse = None;
    for scene in LARGE.scenes() {
        let name = scene.about.split(',').next().unwrap_or_default().trim_start_matches("a ");
        let mut words = Scene { is_shaded: true, ..scene }.write(folder.path(), "scene")?;
        words.extend(["--frames".into(), FRAMES.into()]);
        // Turn about, so that a busy moment of the machine is not one runner's bad luck.
        let mut best = [f64::INFINITY; 4];
        for _ in 0..ROUNDS {
            for (lane, runner) in runners.iter().enumerate().skip(excuse.iter().len()) {
                match time(runner, &words) {
                    Ok(milliseconds) => best[lane] = best[lane].min(milliseconds),
                    Err(why) if lane == 0 => excuse = Some(why),
                    Err(why) => return Err(why.context(NAMES[lane])),
                }
            }
        }
        let cell = |lane: usize| match best[lane] {
            time if time.is_infinite() => "-".into(),
            time if lane == 0 || best[0].is_infinite() => format!("{time:.1}"),
            time => format!("{time:.1} ({:.1}x)", best[0] / time),
        };
        writeln!(
            out,
            "{name:8}{}",
            [0, 1, 2, 3].map(|lane| format!("{:>16}", cell(lane))).concat()
        )?;
    }
    if let Some(why) = excuse {
        writeln!(
            out,
            "\n{why:#}\nTo join the race, take `--frames N` in the place of `--png`: draw N times, and \
             print the median\nas one line, such as {{\"frame_ms\": 12.5}}."
        )?;
    }
    Ok(())
}

fn time(runner: &Renderer, words: &[OsString]) -> Result<f64> {
    let run = run(runner.with(words), PATIENCE)?;
    run.result?;
    let of_line =
        |line: &str| serde_json::from_str::<serde_json::Value>(line).ok()?["frame_ms"].as_f64();
    run.printed.lines().find_map(of_line).context("Your program printed no time.")
}
