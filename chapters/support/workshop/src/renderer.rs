//! The reader's program, which may do anything at all.

use crate::scene::Scene;
use anyhow::{Context, Result, bail, ensure};
use ch00_canvas::Frame;
use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Of what a program prints, so many bytes are kept.
const LONGEST_OUTPUT: u64 = 1 << 16;

pub(crate) struct Renderer {
    program: OsString,
    /// These come last, but for the flags of a scene's look.
    arguments: Vec<OsString>,
}

/// What came of running it.
pub(crate) struct Run<T> {
    pub(crate) printed: String,
    /// An error is the program's fault, in words for its author.
    pub(crate) result: Result<T>,
}

impl Renderer {
    pub(crate) fn new(program: &OsStr, arguments: &[OsString]) -> Self {
        Self { program: program.into(), arguments: arguments.into() }
    }

    /// The command that draws a scene, which it writes into `folder` as `NAME.obj`, into `NAME.png`.
    pub(crate) fn command(&self, scene: &Scene, folder: &Path, name: &str) -> io::Result<Command> {
        let png = folder.join(format!("{name}.png"));
        let mut command =
            self.with(&[scene.write(folder, name)?, vec!["--png".into(), png.into()]].concat());
        command.args(scene.look_flags().split_whitespace());
        Ok(command)
    }

    pub(crate) fn with(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&self.program);
        command.args(words).args(&self.arguments);
        command
    }

    pub(crate) fn draw(&self, scene: &Scene, patience: Duration) -> io::Result<Run<Frame>> {
        let folder = tempfile::tempdir()?;
        let Run { printed, result } = run(self.command(scene, folder.path(), "scene")?, patience)?;
        let result = result.and_then(|()| picture(&folder.path().join("scene.png"), scene));
        Ok(Run { printed, result })
    }
}

pub(crate) fn run(mut command: Command, patience: Duration) -> io::Result<Run<()>> {
    let (mut reader, writer) = io::pipe()?;
    let started = command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn();
    let name = command.get_program().display().to_string();
    let mut child = started.map_err(|why| io::Error::other(format!("cannot run {name}: {why}")))?;
    drop(command);
    // It must not block on a full pipe, and nor must we, if it leaves the pipe to a child of its own.
    let (sender, output) = channel();
    thread::spawn(move || {
        let mut printed = Vec::new();
        _ = reader.by_ref().take(LONGEST_OUTPUT).read_to_end(&mut printed);
        _ = sender.send(printed);
        _ = io::copy(&mut reader, &mut io::sink());
    });

    let start = Instant::now();
    while child.try_wait()?.is_none() && start.elapsed() < patience {
        thread::sleep(Duration::from_millis(2));
    }
    let status = child.try_wait()?;
    child.kill()?;
    child.wait()?;
    let printed = output.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
    let printed = String::from_utf8_lossy(&printed).into_owned();
    let verdict = || match status {
        Some(status) if status.success() => Ok(()),
        Some(_) if printed.contains("panicked at") => bail!("Your program panicked."),
        Some(status) => bail!("Your program failed ({status})."),
        None => bail!(
            "Your program did not finish in {} seconds. Is there an endless loop, or a very long one?",
            patience.as_secs()
        ),
    };
    Ok(Run { result: verdict(), printed })
}

fn picture(path: &Path, scene: &Scene) -> Result<Frame> {
    let bytes =
        fs::read(path).ok().context("Your program wrote no picture to the file after --png.")?;
    let image = span_image::Decoder::default().decode(&bytes);
    let image = image.context("What your program wrote is not a PNG file")?;
    let Scene { width, height, .. } = *scene;
    ensure!(
        (image.width, image.height) == (width, height),
        "Your picture is {}x{}, and --size asks for {width}x{height}.",
        image.width,
        image.height
    );
    let mut frame = Frame::new(width, height);
    frame.pixels_mut().iter_mut().zip(image.pixels).for_each(|(to, from)| *to = from & 0xff_ffff);
    Ok(frame)
}
