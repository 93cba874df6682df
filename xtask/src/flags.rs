//! The command line, and what it asks of each job.

use crate::exercise::Wish;
use crate::workshop::{self, Entrant};
use crate::{bench, e2e};
use anyhow::Result;
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use std::ffi::OsString;
use std::path::PathBuf;

fn switch(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

pub(crate) fn command() -> Command {
    let port = Arg::new("port").long("port").value_name("N").value_parser(value_parser!(u16));
    let book = Command::new("book")
        .about("Builds the book, opens it in the browser, and rebuilds it on every change")
        .arg(switch("build-only").help("leave a static site in target/book, and stop"))
        .arg(switch("lenient").help("show problems as boxes in the page, as serving always does"))
        .arg(port.default_value("3000").help("where to serve; if it is taken, any free port"));
    let many = |name: &'static str, shape| {
        Arg::new(name)
            .long(name)
            .value_name(shape)
            .action(ArgAction::Append)
            .allow_hyphen_values(true)
    };
    let bench = Command::new("bench")
        .about("Races the methods against each other, and adds the times to the book's charts")
        .arg(Arg::new("FILTER").help("only the cases that match this regular expression"))
        .arg(switch("full").help("finer sweeps, and each time taken for much longer"))
        .arg(
            Arg::new("rounds")
                .long("rounds")
                .value_name("N")
                .value_parser(clap::value_parser!(u16).range(1..))
                .default_value("1")
                .help("do it all so many times, and keep each method's best: for a busy machine"),
        )
        .arg(many("model", "FILE").help("race on this model; without a FILTER, on nothing else"))
        .arg(
            many("eye", "X,Y,Z")
                .requires("model")
                .help("for each model in turn; left out, it frames the model"),
        )
        .arg(many("look-at", "X,Y,Z").requires("model").help("likewise"))
        .arg(many("texture", "IMAGE").requires("model").help("likewise; it goes on every face"))
        .arg(many("near", "D").requires("model").help("the near plane, for all models"))
        .arg(switch("record").help("store the run as the book's own, in book/"));
    let light = bench.clone().name("light").about("Races lit frames, and the ways to smooth edges");
    let frames =
        bench.clone().name("frames").about("Races whole frames, with each method at its best");
    let threads = many("threads", "N").value_parser(value_parser!(u16).range(1..=16));
    let mesa = bench
        .clone()
        .name("mesa")
        .about("Races chapters 9 and 13 against Mesa's llvmpipe")
        .mut_arg("full", |full| full.hide(true))
        .mut_arg("rounds", |it| {
            it.default_value("5").help("how many turns each method gets; its median counts")
        })
        .arg(threads.default_values(["1", "2"]).help("how many each side gets; may be repeated"))
        .arg(
            Arg::new("mesa")
                .long("mesa")
                .value_name("DIR")
                .value_parser(value_parser!(PathBuf))
                .help("a conda environment with Mesa in it, in the place of the system's"),
        );
    let bench = bench
        .subcommands([light, frames, mesa])
        .args_conflicts_with_subcommands(true)
        .disable_help_subcommand(true);
    let e2e = Command::new("e2e")
        .about("Tests the book in Chromium, the windows under Xvfb, and maps against Tiled")
        .arg(
            Arg::new("corpus")
                .long("corpus")
                .value_name("DIR")
                .value_parser(value_parser!(PathBuf))
                .help("also test every TMX map and every PWAD in this folder"),
        )
        .arg(
            Arg::new("kills")
                .long("kills")
                .value_name("N")
                .value_parser(value_parser!(u16).range(5..=200))
                .default_value("10")
                .help("how many times to kill the editor"),
        )
        .arg(
            Arg::new("on")
                .long("on")
                .value_name("NAME")
                .value_parser(["firefox", "webkit", "wine", "arm"])
                .conflicts_with_all(["corpus", "kills", "FILTER"])
                .help("instead, test on this other browser or system"),
        )
        .arg(Arg::new("FILTER").help("only the tests whose names match this regular expression"));
    let wishes = [
        switch("list").help("list them all, and say which are solved").conflicts_with("NAME"),
        switch("watch").help("check again whenever you save"),
        switch("hint").help("print a hint"),
        switch("solution").help("print a solution; your file stays as it is"),
        switch("reset").help("start again; your work is kept in a copy beside the file"),
        switch("window").help("draw the chapter's scene through your function"),
        switch("prove").help("for authors: test the exercises themselves"),
    ];
    let flags = Arg::new("FLAGS").last(true).num_args(1..).requires("window");
    let exercise = Command::new("exercise")
        .about("Checks an exercise, and shows what is wrong")
        .arg(Arg::new("NAME").help("left out, the next that is not solved"))
        .group(ArgGroup::new("wish").args(wishes.iter().map(Arg::get_id)))
        .args(wishes)
        .arg(flags.help("for the window, such as --scene cube or --png OUT"));
    Command::new("xtask")
        .bin_name("cargo xtask")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([book, exercise, workshop_command(), bench, e2e])
}

fn workshop_command() -> Command {
    let path = |name: &'static str| Arg::new(name).value_parser(value_parser!(PathBuf));
    let new = Command::new("new")
        .about("Makes a crate with all of a renderer but the rendering")
        .arg(path("DIR").required(true).help("a folder that is new or empty"))
        .arg(switch("solution").help("put our own renderer into it"));
    let arguments = Arg::new("ARGS").last(true).num_args(1..).value_parser(value_parser!(OsString));
    let check = Command::new("check")
        .about("Takes a renderer up the milestones, and shows what is wrong")
        .arg(path("DIR").help("its crate"))
        .arg(path("program").long("program").value_name("PATH").help("or any program"))
        .group(ArgGroup::new("entrant").args(["DIR", "program"]).required(true))
        .arg(Arg::new("from").long("from").value_name("NAME").help("the first milestone; no race"))
        .arg(Arg::new("until").long("until").value_name("NAME").help("the last milestone; no race"))
        .arg(switch("watch").help("check again whenever you save"))
        .arg(arguments.help("for the program, after the checker's own"));
    Command::new("workshop")
        .about("Starts a renderer of your own, and says how far it has come")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([new, check, Command::new("prove").about("For authors: tests the checker")])
}

pub(crate) fn workshop_wishes(flags: &ArgMatches) -> workshop::Wishes {
    let path = |name| flags.get_one::<PathBuf>(name).cloned();
    let entrant = path("DIR").map(Entrant::Crate).or(path("program").map(Entrant::Program));
    workshop::Wishes {
        entrant: entrant.expect("one of them is required"),
        arguments: flags.get_many("ARGS").into_iter().flatten().cloned().collect(),
        from: flags.get_one("from").cloned(),
        until: flags.get_one("until").cloned(),
        watch: flags.get_flag("watch"),
    }
}

pub(crate) fn bench_wishes(flags: &ArgMatches) -> Result<bench::Wishes> {
    let (word, flags) = flags.subcommand().unwrap_or(("", flags));
    let all = |name: &str| flags.get_many::<String>(name).into_iter().flatten();
    let mut models = Vec::new();
    for (index, file) in all("model").enumerate() {
        // Cargo runs a benchmark in the folder of its package.
        let mut words = vec![std::path::absolute(file)?.display().to_string()];
        if let Some(image) = all("texture").nth(index) {
            words.push(std::path::absolute(image)?.display().to_string());
        }
        for name in ["eye", "look-at"] {
            words.extend(all(name).nth(index).map(|value| format!("--{name}={value}")));
        }
        words.extend(all("near").map(|value| format!("--near={value}")));
        models.push(words);
    }
    Ok(bench::Wishes {
        suite: bench::Suite::named(word).unwrap_or(bench::Suite::Methods),
        record: flags.get_flag("record"),
        filter: all("FILTER").next().cloned(),
        full: flags.get_flag("full"),
        rounds: *flags.get_one("rounds").expect("it has a default"),
        threads: flags
            .try_get_many("threads")
            .ok()
            .flatten()
            .into_iter()
            .flatten()
            .copied()
            .collect(),
        mesa: flags
            .try_get_one::<PathBuf>("mesa")
            .ok()
            .flatten()
            .map(std::path::absolute)
            .transpose()?,
        models,
    })
}

pub(crate) fn e2e_wishes(flags: &ArgMatches) -> e2e::Wishes<'_> {
    e2e::Wishes {
        filter: flags.get_one::<String>("FILTER").map(String::as_str),
        corpus: flags.get_one::<PathBuf>("corpus").map(PathBuf::as_path),
        on: flags.get_one::<String>("on").map(String::as_str),
        kills: *flags.get_one("kills").expect("it has a default"),
    }
}

pub(crate) fn exercise_wish(flags: &ArgMatches) -> Wish {
    let passed_on = flags.get_many("FLAGS").into_iter().flatten().cloned();
    match flags.get_one::<clap::Id>("wish").map(clap::Id::as_str) {
        Some("list") => Wish::List,
        Some("watch") => Wish::Watch,
        Some("hint") => Wish::Hint,
        Some("solution") => Wish::Solution,
        Some("reset") => Wish::Reset,
        Some("window") => Wish::Window(passed_on.collect()),
        Some("prove") => Wish::Prove,
        _ => Wish::Check,
    }
}
