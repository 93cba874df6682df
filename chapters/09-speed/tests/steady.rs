//! A frame like the last takes no memory. It is alone in its file, as it counts for the whole program.

use ch00_canvas::Frame;
use ch01_projection::demo::built_in;
use ch01_projection::{Cull, Lens, Shot};
use ch09_speed::{Method, Rasterizer, Tuning};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

#[test]
fn a_steady_frame_allocates_nothing() {
    let (model, camera) = built_in("city").unwrap();
    let shot = Shot { camera, lens: Lens::new(320, 180, 60.0, 0.1), cull: Cull::Back };
    let (subject, mut frame) =
        (ch09_speed::demo::subject(&model, "textured"), Frame::new(320, 180));
    // Rayon's own queue takes a block for every 63 rounds of jobs, which is 21 frames.
    for (method, threads, most) in
        [(Method::ZBuffer, 1, 0), (Method::SBuffer, 1, 0), (Method::ZBuffer, 2, 20)]
    {
        let mut tuning = Tuning::default();
        tuning.threads = threads;
        let mut rasterizer = Rasterizer::new(tuning);
        let mut allocations = |frames| {
            let region = Region::new(ALLOCATOR);
            for _ in 0..frames {
                rasterizer.set_up(&subject, &shot, None);
                rasterizer.fill(method, &subject, |_| 0, &mut frame);
            }
            region.change().allocations + region.change().reallocations
        };
        assert!(allocations(20) > 0);
        let steady = allocations(100);
        assert!(steady <= most, "{method:?} on {threads} threads: {steady}");
    }
}
