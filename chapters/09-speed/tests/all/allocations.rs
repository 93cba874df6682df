//! Counts what a frame allocates. Chapter 13's tests use this file too.

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use std::process::Command;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

const TIMES: usize = 150;

/// The allocator counts for the whole program, so the test of this name is run again, by itself.
/// `prepare` takes a number of threads, and returns what draws two frames.
pub(crate) fn alone<Draw: FnMut()>(test: &str, prepare: impl Fn(usize) -> Draw) {
    if std::env::var_os("SPAN_ALONE").is_none() {
        let mut again = Command::new(std::env::current_exe().unwrap());
        let output = again.args(["--exact", test]).env("SPAN_ALONE", "1").output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        return assert!(said.contains("1 passed"), "{said}");
    }
    // With threads, rayon's own queue takes a block for every 63 rounds of jobs. And a thread's
    // lists grow when it first gets a fuller band, which is at most once a band but at any time.
    for (threads, least_without) in [(1, TIMES - 1), (2, TIMES / 2)] {
        let mut draw = prepare(threads);
        let counts = [(); TIMES].map(|()| {
            let region = Region::new(ALLOCATOR);
            draw();
            region.change().allocations + region.change().reallocations
        });
        assert!(counts[0] > 0, "the first frame's allocations were not counted");
        let without = counts.iter().filter(|&&count| count == 0).count();
        assert!(without >= least_without, "on {threads} threads: {counts:?}");
    }
}
