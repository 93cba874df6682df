//! The project's chores, run as `cargo xtask JOB`: a module a job.

mod bench;
mod book;
mod e2e;
mod exercise;
mod flags;
#[cfg(test)]
mod layout;
mod watch;
mod workspace;

use anyhow::Result;
use book::Strictness;
use clap::ArgMatches;
use flags::{bench_wishes, command, exercise_wish};
use std::path::PathBuf;
use std::process::ExitCode;
use workspace::Workspace;

fn main() -> ExitCode {
    match obey(&command().get_matches()) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(error) => eprintln!("error: {error:#}"),
    }
    ExitCode::FAILURE
}

/// Returns `false` for a failure that has been reported already.
fn obey(matches: &ArgMatches) -> Result<bool> {
    let workspace = Workspace::find()?;
    match matches.subcommand() {
        Some(("book", flags)) if flags.get_flag("build-only") => {
            let lenient = flags.get_flag("lenient");
            book::build(&workspace, if lenient { Strictness::Lenient } else { Strictness::Strict })
        }
        Some(("book", flags)) => {
            book::serve(&workspace, *flags.get_one("port").expect("it has a default"))
        }
        Some(("exercise", flags)) => {
            let name = flags.get_one::<String>("NAME").map(String::as_str);
            return exercise::obey(&workspace, name, exercise_wish(flags));
        }
        Some(("bench", flags)) => {
            bench::race(&workspace, &bench_wishes(flags)?, flags.get_flag("record"))
        }
        Some(("e2e", flags)) => {
            let filter = flags.get_one::<String>("FILTER").map(String::as_str);
            e2e::run(&workspace, filter, flags.get_one::<PathBuf>("corpus").map(PathBuf::as_path))
        }
        _ => unreachable!("clap accepts no other job"),
    }
    .map(|()| true)
}
