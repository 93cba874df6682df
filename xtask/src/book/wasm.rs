//! Builds `book/figures` as WebAssembly, with whichever toolchain can be had for that.

use crate::workspace::{Workspace, output};
use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::read::GzEncoder;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has both the compiler and the target's library in this version.
const CONDA_RUST: &str = "1.96.0";
/// Programs of `book/figures`. A page with a figure downloads one of them.
const MODULES: [&str; 4] = ["scenes", "maps", "light", "game"];
const MOST_BYTES_GZIPPED: u64 = 1_000_000;

pub(super) const ADVICE: &str = "rustup target add wasm32-unknown-unknown";

pub(super) enum Toolchain {
    Active,
    /// One that micromamba put into this folder.
    Conda(PathBuf),
}

impl Toolchain {
    /// Installs one if need be, and says so.
    pub(super) fn find(workspace: &Workspace) -> Option<Self> {
        let folder = workspace.target.join("wasm-toolchain");
        let has_conda = || folder.join("lib/rustlib").join(TARGET).exists();
        if !has_target() && !has_conda() {
            eprintln!("The live figures need Rust's WebAssembly target: trying `{ADVICE}`");
            let succeeds =
                |command: &mut Command| command.status().is_ok_and(|status| status.success());
            succeeds(Command::new("rustup").args(["target", "add", TARGET]));
            if !has_target() && Command::new("micromamba").arg("--version").output().is_ok() {
                eprintln!("Installing Rust {CONDA_RUST} into {} with micromamba", folder.display());
                let packages =
                    [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
                let create = ["create", "--yes", "--quiet", "--channel=conda-forge", "--prefix"];
                succeeds(Command::new("micromamba").args(create).arg(&folder).args(packages));
            }
        }
        if has_target() { Some(Self::Active) } else { has_conda().then_some(Self::Conda(folder)) }
    }

    /// Returns the folder that holds the modules and their bindings.
    pub(super) fn build(&self, workspace: &Workspace) -> Result<PathBuf> {
        eprintln!("Compiling the chapters for the browser");
        let mut cargo = workspace.cargo();
        if let Self::Conda(folder) = self {
            cargo
                .env("RUSTC", folder.join("bin").join(format!("rustc{}", env::consts::EXE_SUFFIX)));
        }
        cargo.args(["build", "--package=span-figures", "--profile=wasm", "--target", TARGET]);
        cargo.arg(format!("--config=target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']"));
        cargo.arg("--features=modules");
        cargo.args(MODULES.map(|module| format!("--bin={module}")));
        output(&mut cargo).context("book/figures does not compile for the browser")?;

        let built = workspace.target.join(TARGET).join("wasm");
        let folder = built.join("bound");
        for module in MODULES {
            let mut bindgen = Bindgen::new();
            bindgen.input_path(built.join(format!("{module}.wasm"))).web(true)?.typescript(true);
            bindgen.remove_name_section(true).omit_default_module_path(false).generate(&folder)?;

            let size = gzipped_size(&folder.join(format!("{module}_bg.wasm")))?;
            ensure!(
                size <= MOST_BYTES_GZIPPED,
                "the module {module} is {size} bytes gzipped, and may be {MOST_BYTES_GZIPPED}"
            );
        }
        Ok(folder)
    }
}

fn has_target() -> bool {
    let libraries =
        output(Command::new("rustc").args(["--print=target-libdir", "--target", TARGET]));
    libraries.is_ok_and(|folder| Path::new(&folder).exists())
}

fn gzipped_size(file: &Path) -> Result<u64> {
    let mut packed = GzEncoder::new(fs::File::open(file)?, Compression::default());
    Ok(io::copy(&mut packed, &mut io::sink())?)
}
