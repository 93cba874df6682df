//! The project's chores, run as `cargo xtask JOB`: a module a job.

mod bench;
mod book;
mod e2e;
mod workspace;

use anyhow::Result;
use book::Strictness;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::path::PathBuf;
use std::process::ExitCode;
use workspace::Workspace;

fn main() -> ExitCode {
    let Err(error) = obey(&command().get_matches()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn command() -> Command {
    let switch = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let port = Arg::new("port").long("port").value_name("N").value_parser(value_parser!(u16));
    let book = Command::new("book")
        .about("Builds the book, opens it in the browser, and rebuilds it on every change")
        .arg(switch("build-only").help("leave a static site in target/book, and stop"))
        .arg(switch("lenient").help("show problems as boxes in the page, as serving always does"))
        .arg(port.default_value("3000").help("where to serve; if it is taken, any free port"));
    let bench = Command::new("bench")
        .about("Races the z-buffer against the S-buffer, and adds the times to the book's chart")
        .arg(Arg::new("FILTER").help("only the scenes that match this regular expression"))
        .arg(switch("record").help("store the run as the book's own, in book/benchmarks.json"));
    let e2e = Command::new("e2e")
        .about("Tests the book in Chromium, the windows under Xvfb, and maps against Tiled")
        .arg(
            Arg::new("corpus")
                .long("corpus")
                .value_name("DIR")
                .value_parser(value_parser!(PathBuf))
                .help("also test every TMX map and every PWAD in this folder"),
        )
        .arg(Arg::new("FILTER").help("only the tests whose names match this regular expression"));
    Command::new("xtask")
        .bin_name("cargo xtask")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([book, bench, e2e])
}

fn obey(matches: &ArgMatches) -> Result<()> {
    let workspace = Workspace::find()?;
    match matches.subcommand() {
        Some(("book", flags)) if flags.get_flag("build-only") => {
            let lenient = flags.get_flag("lenient");
            book::build(&workspace, if lenient { Strictness::Lenient } else { Strictness::Strict })
        }
        Some(("book", flags)) => {
            book::serve(&workspace, *flags.get_one("port").expect("it has a default"))
        }
        Some(("bench", flags)) => {
            let filter = flags.get_one::<String>("FILTER").map(String::as_str);
            bench::race(&workspace, filter, flags.get_flag("record"))
        }
        Some(("e2e", flags)) => {
            let filter = flags.get_one::<String>("FILTER").map(String::as_str);
            e2e::run(&workspace, filter, flags.get_one::<PathBuf>("corpus").map(PathBuf::as_path))
        }
        _ => unreachable!("clap accepts no other job"),
    }
}
