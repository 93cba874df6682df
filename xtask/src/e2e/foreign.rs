//! The tests, built for other systems and run in an emulator.

use super::{node, succeed};
use crate::workspace::Workspace;
use anyhow::Result;
use std::fs;
use std::process::Command;

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const ARM: &str = "aarch64-unknown-linux-gnu";

/// Rust's standard library gets its random numbers here, and Wine before version 9 lacks it.
const PROCESS_PRNG: &str = "#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return SystemFunction036(bytes, count);
}";

/// All but those of `xtask`, which would run Cargo in there.
fn tests(workspace: &Workspace, target: &str, linker: &str, runner: &str) -> Result<Command> {
    succeed(Command::new("rustup").args(["target", "add", target]))?;
    let mut cargo = workspace.cargo();
    cargo.args(["test", "--workspace", "--exclude=xtask", "--tests", "--no-fail-fast"]);
    cargo.arg(format!("--target={target}"));
    cargo.arg(format!("--config=target.{target}.linker='{linker}'"));
    cargo.arg(format!("--config=target.{target}.runner='{runner}'"));
    // Or the snapshots' library would ask Cargo.
    cargo.env("INSTA_WORKSPACE_ROOT", &workspace.root).env("INSTA_UPDATE", "no");
    Ok(cargo)
}

/// An emulated program cannot start another, so the tests that do say so in their names.
pub(super) fn arm(workspace: &Workspace) -> Result<()> {
    let mut cargo = tests(workspace, ARM, "aarch64-linux-gnu-gcc", "qemu-aarch64")?;
    cargo.args(["--", "--skip=as_a_process"]);
    succeed(cargo.env("QEMU_LD_PREFIX", "/usr/aarch64-linux-gnu"))
}

pub(super) fn wine(workspace: &Workspace) -> Result<()> {
    let gcc = "x86_64-w64-mingw32-gcc";
    let folder = workspace.target.join("wine");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("prng.c"), PROCESS_PRNG)?;
    let flags = ["-shared", "prng.c", "-o", "bcryptprimitives.dll"];
    succeed(Command::new(gcc).args(flags).current_dir(&folder))?;
    let run = |command: &mut Command| {
        command.env("WINEPREFIX", folder.join("prefix")).env("WINEPATH", &folder);
        succeed(command.env("WINEDEBUG", "-all").env("WINEDLLOVERRIDES", "mscoree,mshtml="))
    };
    run(&mut tests(workspace, WINDOWS, gcc, "wine")?)?;
    // A server that was started with no display would open no window.
    run(Command::new("wineserver").arg("--wait"))?;
    let programs = workspace.target.join(WINDOWS).join("debug");
    run(node(workspace, &["wine"], None)?.env("PROGRAMS", programs))
}
