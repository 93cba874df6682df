//! Threads that take jobs off one pile.

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::{Mutex, PoisonError};

/// `Bench` is what each thread keeps to itself.
#[derive(Debug)]
pub struct Crew<Bench> {
    /// A crew of one works on the caller's own thread.
    pool: Option<ThreadPool>,
    /// One for each thread.
    pub benches: Vec<Bench>,
}

impl<Bench: Default + Send> Crew<Bench> {
    /// Where threads cannot be had, as in a browser, it is a crew of one.
    pub fn new(threads: usize) -> Self {
        let wants_pool = threads > 1 && !cfg!(target_arch = "wasm32");
        let pool = wants_pool
            .then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok())
            .flatten();
        let count = pool.as_ref().map_or(1, ThreadPool::current_num_threads);
        Self { pool, benches: std::iter::repeat_with(Bench::default).take(count).collect() }
    }

    // ANCHOR: share
    /// Returns when every job is done.
    pub fn share<Job>(
        &mut self,
        jobs: impl ExactSizeIterator<Item = Job> + Send,
        work: impl Fn(&mut Bench, Job) + Sync,
    ) {
        // Waking a thread takes longer than a small job does.
        let pool = self.pool.as_ref().filter(|_| jobs.len() > 1);
        let pile = Mutex::new(jobs);
        let take = || pile.lock().unwrap_or_else(PoisonError::into_inner).next();
        let toil = |bench: &mut Bench| std::iter::from_fn(take).for_each(|job| work(bench, job));
        match pool {
            Some(pool) => pool.install(|| self.benches.par_iter_mut().for_each(toil)),
            None => toil(&mut self.benches[0]),
        }
    }
    // ANCHOR_END: share
}
