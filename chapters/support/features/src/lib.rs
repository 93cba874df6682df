//! No code, only a manifest. Cargo works out a dependency's features afresh for each command, and
//! where they differ it compiles that dependency again, with every chapter above it. The stage and
//! `xtask` both depend on this crate, which asks for all that any command would.
