//! Counts what a frame allocates. Chapter 13's tests use this file too.

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use std::process::Command;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

/// The allocator counts for the whole program, so the test of this name is run again, by itself.
/// `prepare` takes a number of threads, and returns what draws two frames.
pub(crate) fn alone<Draw: FnMut()>(test: &str, prepare: impl Fn(usize) -> Draw) {
    if std::env::var_os("SPAN_ALONE").is_none() {
        let mut again = Command::new(std::env::current_exe().unwrap());
        let output = again.args(["--exact", test]).env("SPAN_ALONE", "1").output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        return assert!(said.contains("1 passed"), "{said}");
    }
    // Rayon's own queue takes a block for every 63 rounds of jobs, and a thread's lists may still
    // grow when it first gets the fullest band.
    for (threads, most) in [(1, 0), (2, 20)] {
        let mut draw = prepare(threads);
        let mut allocations = |times| {
            let region = Region::new(ALLOCATOR);
            (0..times).for_each(|_| draw());
            region.change().allocations + region.change().reallocations
        };
        assert!(allocations(if threads == 1 { 1 } else { 60 }) > 0);
        let steady = allocations(50);
        assert!(steady <= most, "on {threads} threads: {steady}");
    }
}
