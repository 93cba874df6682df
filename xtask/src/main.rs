//! The project's chores, run as `cargo xtask JOB`: a module a job.

/// Like `println!`, but where that would panic, as after `| head`, it ends the program.
macro_rules! say {
    ($($words:tt)*) => {
        if let Err(why) = std::io::Write::write_all(&mut std::io::stdout(), (format!($($words)*) + "\n").as_bytes()) {
            eprintln!("error: cannot write to standard output: {why}");
            std::process::exit(1);
        }
    };
}

mod bench;
mod book;
mod e2e;
mod exercise;
mod flags;
#[cfg(test)]
mod layout;
mod watch;
mod workshop;
mod workspace;

use anyhow::Result;
use book::Strictness;
use clap::ArgMatches;
use flags::{bench_wishes, command, e2e_wishes, exercise_wish, workshop_wishes};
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
        Some(("workshop", flags)) => match flags.subcommand() {
            Some(("new", flags)) => {
                let folder = flags.get_one::<PathBuf>("DIR").expect("it is required");
                workshop::create(&workspace, folder, flags.get_flag("solution"))
            }
            Some(("check", flags)) => return workshop::check(&workspace, &workshop_wishes(flags)),
            _ => workshop::prove(&workspace),
        },
        Some(("bench", flags)) => bench::race(&workspace, &bench_wishes(flags)?),
        Some(("e2e", flags)) => e2e::run(&workspace, &e2e_wishes(flags)),
        _ => unreachable!("clap accepts no other job"),
    }
    .map(|()| true)
}
