//! The checker behind `cargo xtask workshop`. It links no chapter but 0: what a picture should be
//! is worked out afresh, so the chapters are checked by it like anybody else.

mod climb;
mod cover;
mod judge;
mod ladder;
mod lit;
mod pipeline;
mod race;
mod renderer;
mod report;
mod scene;
mod scenes;
mod suspects;
mod symptoms;
#[cfg(test)]
mod tests;

use anyhow::{Result, bail};
use climb::Outcome;
use renderer::Renderer;
use std::io::stdout;
use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = obey().inspect_err(|error| eprintln!("error: {error:#}"));
    ExitCode::from(outcome.unwrap_or(Outcome::Failed) as u8)
}

fn obey() -> Result<Outcome> {
    let out = &mut stdout();
    match &Vec::from_iter(std::env::args_os().skip(1))[..] {
        [job, folder, first, last, program, arguments @ ..] if job == "check" => {
            let renderer = Renderer::new(program, arguments);
            let [first, last] = [first, last].map(|name| name.to_string_lossy());
            climb::climb(&renderer, [&first, &last], folder.as_ref(), out)
        }
        [job, ch03, ch04, ch09, program, arguments @ ..] if job == "race" => {
            race::race(Renderer::new(program, arguments), [ch03, ch04, ch09], out)?;
            Ok(Outcome::Passed)
        }
        _ => bail!("this program is run by `cargo xtask workshop check`"),
    }
}
