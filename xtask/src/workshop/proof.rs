//! `prove`: right renderers pass, and each wrong one stops where it should, and is told why.

use super::{RIVALS, folder, packages};
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;

/// Where each pitfall of chapters 1 to 4 and 10 to 12 first shows.
const PITFALLS: [(&str, &[&str]); 11] = [
    ("triangle", &["z-over-d", "mirrored", "upside-down", "red-blue", "clear-to-max", "no-clear"]),
    ("camera", &["overflow"]),
    ("near", &["no-clip", "drop"]),
    ("back-faces", &["inside-out"]),
    ("centres", &["half-pixel", "whole-pixels"]),
    ("mesh", &["cracks", "double-hits"]),
    ("depth", &["depth-reversed", "linear-z", "z-fighting", "one-end", "off-by-one"]),
    ("texture", &["affine", "v-flipped"]),
    ("sun", &["short-normals", "srgb-light", "acne", "peter-pan"]),
    ("smooth", &["no-half", "srgb-mean", "seams"]),
    ("glass", &["writes-depth", "by-centres", "dark-fringes", "thin-leaves"]),
];

/// No scene has a matrix for its model, a normal map, or a second texture.
const OUT_OF_REACH: [&str; 3] = ["squashed-normals", "green-down", "atlas"];

/// The last milestone of each lit chapter, and the flags that make it draw as chapter 3 does.
const LIT: [(&str, &str, &str); 3] = [
    ("ch10-light", "sun", "--shading textured"),
    ("ch11-filtering", "smooth", "--shading textured --filter nearest --edges hard"),
    ("ch12-glass", "glass", "--shading textured --filter nearest --edges hard"),
];

/// What the empty function can be made to do, and what the report must then say.
const MISHAPS: [(&str, &str); 4] = [
    ("1 +", "does not compile"),
    ("panic!(\"oh dear\")", "oh dear"),
    ("loop { println!(\"here\") }", "endless loop"),
    ("std::process::exit(0)", "wrote no picture"),
];

struct Prover<'a>(&'a Workspace);

pub(crate) fn prove(workspace: &Workspace) -> Result<()> {
    Prover(workspace).chapters()?;
    Prover(workspace).readers_crate()
}

impl Prover<'_> {
    /// What the command prints, and whether it succeeds.
    fn run(&self, job: &str, path: &Path, flags: &[&str]) -> Result<(String, bool)> {
        let mut xtask = Command::new(std::env::current_exe()?);
        xtask.arg("workshop").args(job.split(' ').map(OsStr::new)).arg(path).args(flags);
        let output = xtask.output()?;
        let printed =
            String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
        Ok((printed, output.status.success()))
    }

    fn fails(
        &self,
        (report, has_passed): (String, bool),
        milestone: &str,
        words: &str,
    ) -> Result<()> {
        let picture = folder(self.0).join("failure.png");
        let is_there = report.lines().any(|line| line == format!("FAIL {milestone}"));
        let is_shown = picture.exists() || report.contains("does not compile");
        ensure!(
            !has_passed && is_there && is_shown && report.contains(words),
            "it should fail at {milestone} with \"{words}\", and a picture:\n{report}"
        );
        Ok(())
    }

    fn chapters(&self) -> Result<()> {
        let ([ch03, ch04, ch09], [ch10, ch11, ch12]) = (RIVALS, LIT.map(|(name, ..)| name));
        let names = ["ch01-projection", "ch02-fixed-math", ch03, ch04, ch09, ch10, ch11, ch12];
        let programs = packages(self.0, names, &[])?;
        let check =
            |chapter: usize, flags: &[&str]| self.run("check --program", &programs[chapter], flags);
        self.fails(check(0, &[])?, "centres", "too fat")?;
        self.fails(check(1, &[])?, "depth", "A whole triangle jumps in front.")?;
        say!("chapter 1 stops at centres, and chapter 2 at depth");
        let plain = RIVALS.map(|name| (name, "large", ""));
        for (chapter, (name, last, arguments)) in (2..).zip(plain.into_iter().chain(LIT)) {
            let flags = format!("--until {last} -- {arguments}");
            let (report, has_passed) = check(chapter, &Vec::from_iter(flags.split_whitespace()))?;
            ensure!(has_passed && report.contains(&format!("pass {last}")), "{name}:\n{report}");
            say!("{name} passes, up to {last}");
        }

        let page = |name| fs::read_to_string(self.0.root.join("book/src").join(name));
        let gallery = page("pitfalls.md")? + &page("pitfalls-light.md")?;
        let figure = r"figure (ch(?:0[1-4]|1[0-2])\S+) .*--pitfall (\S+) .*\*\*(.+)\*\*";
        let figure = regex::Regex::new(figure)?;
        let mut count = 0;
        for (_, [name, pitfall, title]) in figure.captures_iter(&gallery).map(|it| it.extract()) {
            if OUT_OF_REACH.contains(&pitfall) {
                say!("{pitfall} is out of the scenes' reach");
                continue;
            }
            let chapter = names.iter().position(|it| *it == name).context("no such chapter")?;
            let place = PITFALLS.iter().find(|(_, all)| all.contains(&pitfall));
            let (milestone, _) = place.with_context(|| format!("{pitfall} has no milestone"))?;
            // `seams` sorts whole triangles too, which would stop it on the way there.
            let is_lit = LIT.iter().any(|(it, ..)| *it == name);
            let first = if is_lit { milestone } else { "triangle" };
            let flags = ["--from", first, "--until", milestone, "--", "--pitfall", pitfall];
            self.fails(check(chapter, &flags)?, milestone, title).context(pitfall.to_owned())?;
            let kept = folder(self.0).join("proof");
            fs::create_dir_all(&kept)?;
            fs::copy(folder(self.0).join("failure.png"), kept.join(format!("{pitfall}.png")))?;
            say!("{pitfall} fails at {milestone}, and is named");
            count += 1;
        }
        let listed: usize = PITFALLS.iter().map(|(_, all)| all.len()).sum();
        ensure!(count == listed, "the gallery has {count} of the {listed} pitfalls");
        Ok(())
    }

    fn readers_crate(&self) -> Result<()> {
        let outside = tempfile::tempdir()?;
        let [empty, solved] = ["my renderer", "solved"].map(|name| outside.path().join(name));
        ensure!(self.run("new", &empty, &[])?.1 && self.run("new", &solved, &["--solution"])?.1);
        let render = empty.join("src/render.rs");
        let start = fs::read_to_string(&render)?;
        self.fails(self.run("check", &empty, &[])?, "triangle", "painted nothing yet")?;
        for (code, words) in MISHAPS {
            fs::write(&render, start.replace("{}", &format!("{{ {code} }}")))?;
            self.fails(self.run("check", &empty, &[])?, "triangle", words)?;
        }
        say!("the starter fails; a compile error, a panic, a hang and no picture are all reported");

        let solution = fs::read_to_string(solved.join("src/render.rs"))?;
        fs::write(&render, &solution)?;
        fs::rename(solved.join("src/render"), empty.join("src/render"))?;
        let is_refused = !self.run("new", &empty, &[])?.1;
        ensure!(is_refused && fs::read_to_string(&render)? == solution, "`new` overwrites");
        let (report, has_passed) = self.run("check", &empty, &[])?;
        let row = regex::Regex::new(r"(?m)^\w+ +[\d.]+( +[\d.]+ \([\d.]+x\)){3}$")?;
        ensure!(has_passed && row.find_iter(&report).count() == 3, "the solution:\n{report}");
        say!("the solution passes, and races:\n{}", &report[report.rfind("Milli").unwrap_or(0)..]);
        Ok(())
    }
}
