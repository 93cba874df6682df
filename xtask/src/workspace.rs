//! Where things are, according to Cargo.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::path::PathBuf;
use std::process::{Command, Stdio};

#[derive(Deserialize)]
pub(crate) struct Workspace {
    #[serde(rename = "workspace_root")]
    pub(crate) root: PathBuf,
    #[serde(rename = "target_directory")]
    pub(crate) target: PathBuf,
}

impl Workspace {
    pub(crate) fn find() -> Result<Self> {
        let metadata = output(cargo().args(["metadata", "--format-version=1", "--no-deps"]))?;
        Ok(serde_json::from_str(&metadata)?)
    }

    /// Cargo, run from the root. The target folder is given whole, as it may have been relative.
    pub(crate) fn cargo(&self) -> Command {
        let mut cargo = cargo();
        cargo.current_dir(&self.root).env("CARGO_TARGET_DIR", &self.target);
        cargo
    }

    /// The folder that Cargo unpacked a dependency into.
    pub(crate) fn package_folder(&self, name: &str) -> Result<PathBuf> {
        #[derive(Deserialize)]
        struct Metadata {
            packages: Vec<Package>,
        }
        #[derive(Deserialize)]
        struct Package {
            name: String,
            manifest_path: PathBuf,
        }
        // Without the filter, Cargo would download the dependencies of every other platform.
        let host = output(Command::new("rustc").args(["--print", "host-tuple"]))?;
        let arguments = ["metadata", "--quiet", "--format-version=1", "--filter-platform", &host];
        let metadata: Metadata = serde_json::from_str(&output(self.cargo().args(arguments))?)?;
        let package = metadata.packages.into_iter().find(|package| package.name == name);
        let mut folder = package.with_context(|| format!("no package `{name}`"))?.manifest_path;
        folder.pop();
        Ok(folder)
    }
}

pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // `cargo run` describes xtask in these, and a build script that watches one would run again.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    cargo
}

/// The programs that a build leaves, or `None` if it fails.
pub(crate) fn executables(cargo: &mut Command, flags: &[&str]) -> Result<Option<Vec<PathBuf>>> {
    #[derive(Deserialize)]
    struct Artifact {
        executable: PathBuf,
    }
    cargo.arg("--message-format=json-render-diagnostics").args(flags).stdout(Stdio::piped());
    let output = cargo.spawn().context("cannot run cargo")?.wait_with_output()?;
    let messages = output.stdout.split(|&byte| byte == b'\n');
    let artifacts = messages.filter_map(|line| serde_json::from_slice::<Artifact>(line).ok());
    Ok(output.status.success().then(|| artifacts.map(|it| it.executable).collect()))
}

/// What a command prints, if it succeeds. Its complaints go straight to the terminal.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed ({})", output.status);
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
