//! The command line, made from a program's declaration.

use crate::control::{Control, Kind, Value};
use crate::program::Files;
use crate::{Program, UsageError};
use clap::builder::PossibleValue;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, Command, value_parser};
use std::ffi::OsString;
use std::path::PathBuf;

/// What the command line asks for.
pub(super) struct Request {
    pub(super) scene: usize,
    pub(super) files: Vec<PathBuf>,
    /// The scene's controls, as `(name, text)`.
    pub(super) flags: Vec<(&'static str, String)>,
    pub(super) png: Option<PathBuf>,
    pub(super) frames: Option<u32>,
}

impl Request {
    pub(super) fn parse(
        program: &Program,
        arguments: impl Iterator<Item = OsString>,
    ) -> anyhow::Result<Self> {
        let matches = command(program).no_binary_name(true).try_get_matches_from(arguments)?;
        let files: Vec<PathBuf> = matches.get_many("FILE").into_iter().flatten().cloned().collect();
        let scene = choose_scene(program, matches.get_one("scene"), !files.is_empty())?;

        let mut flags = Vec::new();
        for Control { name, .. } in all_controls(program) {
            if matches.value_source(name) != Some(ValueSource::CommandLine) {
                continue;
            }
            if !program.scenes[scene].controls.iter().any(|control| control.name == name) {
                let scene = program.scenes[scene].name;
                return Err(UsageError::new(format!("the scene '{scene}' has no --{name}")).into());
            }
            let texts = matches.get_raw(name).into_iter().flatten();
            flags.extend(texts.map(|text| (name, text.to_string_lossy().into_owned())));
        }
        let (png, frames) = (matches.get_one("png").cloned(), matches.get_one("frames").copied());
        Ok(Self { scene, files, flags, png, frames })
    }
}

fn choose_scene(
    program: &Program,
    name: Option<&String>,
    has_files: bool,
) -> Result<usize, UsageError> {
    let unfit = if has_files { Files::Refused } else { Files::Needed };
    let found = program
        .scenes
        .iter()
        .position(|scene| scene.files != unfit && name.is_none_or(|name| name == scene.name));
    found.ok_or_else(|| {
        let who = name.map_or(program.name.to_owned(), |name| format!("the scene '{name}'"));
        UsageError::new(format!("{who} {} FILE", if has_files { "takes no" } else { "needs a" }))
    })
}

/// One control for each name that any scene uses, with every scene's options. The default is kept
/// where the scenes agree on it.
fn all_controls(program: &Program) -> Vec<Control> {
    let mut all: Vec<Control> = Vec::new();
    for control in program.scenes.iter().flat_map(|scene| &scene.controls) {
        let Some(known) = all.iter_mut().find(|known| known.name == control.name) else {
            all.push(control.clone());
            continue;
        };
        known.default.take_if(|default| Some(&*default) != control.default.as_ref());
        if let (Kind::Choice(known), Kind::Choice(options)) = (&mut known.kind, &control.kind) {
            for option in options {
                if !known.iter().any(|(name, _)| *name == option.0) {
                    known.push(*option);
                }
            }
        }
    }
    all
}

pub(super) fn command(program: &Program) -> Command {
    let scenes = program.scenes.iter().map(|s| PossibleValue::new(s.name).help(s.about));
    let flag =
        |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    Command::new(program.name)
        .about(program.about)
        .args_override_self(true)
        .arg(
            Arg::new("FILE")
                .num_args(1..)
                .action(ArgAction::Append)
                .value_parser(value_parser!(PathBuf))
                .help("your own files"),
        )
        .arg(flag("scene", "NAME").value_parser(scenes.collect::<Vec<_>>()).help("what to show"))
        .arg(
            flag("png", "OUT")
                .value_parser(value_parser!(PathBuf))
                .help("no window: draw one frame and save it"),
        )
        .arg(
            flag("frames", "N")
                .value_parser(value_parser!(u32).range(1..=1_000_000))
                .help("no window: draw N frames; print the median time and the counters as JSON"),
        )
        .args(all_controls(program).iter().map(argument))
}

fn argument(control: &Control) -> Arg {
    let help = match control.default.as_ref().and_then(spelled) {
        Some(default) => format!("{} [default: {default}]", control.help),
        None => control.help.to_owned(),
    };
    let flag = Arg::new(control.name).long(control.name).help(help);
    match &control.kind {
        Kind::Switch => flag.action(ArgAction::SetTrue),
        Kind::Choice(options) => {
            let options = options.iter().map(|&(name, help)| PossibleValue::new(name).help(help));
            flag.value_name("NAME").value_parser(options.collect::<Vec<_>>())
        }
        Kind::Number { .. } => flag.value_name("NUMBER").allow_hyphen_values(true),
        Kind::Numbers(shape) => flag.value_name(shape).allow_hyphen_values(true),
        Kind::Size => flag.value_name("WxH"),
        Kind::Texts(shape) => flag.value_name(shape).action(ArgAction::Append),
    }
}

/// A value as it is typed after its flag.
pub(super) fn spelled(value: &Value) -> Option<String> {
    match value {
        Value::Choice(name) => Some((*name).to_owned()),
        Value::Numbers(all) => Some(all.iter().map(f64::to_string).collect::<Vec<_>>().join(",")),
        Value::Size(width, height) => Some(format!("{width}x{height}")),
        Value::Switch(_) | Value::Texts(_) => None,
    }
}
