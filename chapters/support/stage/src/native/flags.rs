//! The command line, made from a program's declaration.

use crate::control::{Control, Kind, Value};
use crate::{Program, Request};
use clap::builder::PossibleValue;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, Command, value_parser};
use std::ffi::OsString;
use std::path::PathBuf;

/// What the command line asks for.
pub(super) struct CommandLine {
    pub(super) request: Request,
    pub(super) png: Option<PathBuf>,
    pub(super) frames: Option<u32>,
}

impl CommandLine {
    pub(super) fn parse(
        program: &Program,
        arguments: impl Iterator<Item = OsString>,
    ) -> anyhow::Result<Self> {
        let matches = command(program).no_binary_name(true).try_get_matches_from(arguments)?;
        let mut flags = Vec::new();
        for Control { name, .. } in all_controls(program) {
            if matches.value_source(name) == Some(ValueSource::CommandLine) {
                let texts = matches.get_raw(name).into_iter().flatten();
                flags.extend(texts.map(|text| (name.into(), text.to_string_lossy().into())));
            }
        }
        let files = matches.get_many("FILE").into_iter().flatten().cloned().collect();
        let request = Request { scene: matches.get_one("scene").cloned(), files, flags };
        let (png, frames) = (matches.get_one("png").cloned(), matches.get_one("frames").copied());
        Ok(Self { request, png, frames })
    }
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
    let help = match control.default.as_ref().and_then(Value::spelled) {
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
