//! A camera taken to every part of the maze. Tests run with overflow checks on.

use super::{FIELD_OF_VIEW, NEAR, build, plan, walk};
use crate::{View, draw_world};
use ch00_canvas::Frame;
use ch01_projection::Lens;
use ch04_sbuffer::SBuffer;
use glam::{DVec2, dvec2, dvec3};

const UNPAINTED: u32 = u32::MAX;

#[test]
fn no_pixel_is_left_unpainted_wherever_the_walker_can_stand() {
    let (world, mut sbuffer, mut frames) = (build::world(), SBuffer::default(), 0);
    for (n, (cell, _)) in (0..).zip(plan::cells()) {
        let (corner, middle) = (cell.as_dvec2(), cell.as_dvec2() + 0.5);
        let odd = f64::from(n) * 47.3;
        let pressed_into_a_corner = walk::walk(middle, DVec2::from_angle(odd) * 2.0);
        // Round numbers put edges exactly on pixel centres, and the eye exactly over an edge.
        let stances = [
            (middle, f64::from(n % 8) * 45.0),
            (corner, f64::from(n % 4) * 90.0),
            (corner + dvec2(0.5, 0.0), odd),
            (pressed_into_a_corner, odd * 3.0),
        ];
        for (at, heading) in stances.into_iter().filter(|&(at, _)| walk::fits(at)) {
            for (width, height) in [(64, 36), (33, 45)] {
                let lens = Lens::new(width, height, FIELD_OF_VIEW, NEAR);
                let view = View::new(dvec3(at.x, walk::eye_height(at), at.y), heading, lens);
                let mut frame = Frame::new(width, height);
                frame.clear(UNPAINTED);
                draw_world(&mut frame, &world, &view, &mut sbuffer);
                assert!(frame.pixels().iter().all(|pixel| pixel >> 24 == 0), "{at} {heading}");
                frames += 1;
            }
        }
    }
    assert!(frames > 1000, "only {frames} frames");
}

#[test]
fn an_eye_inside_a_wall_or_level_with_a_floor_is_no_cause_for_panic() {
    let (world, mut sbuffer, mut frame) = (build::world(), SBuffer::default(), Frame::new(33, 21));
    for step in 0..200 {
        let at = dvec2(-2.0, 23.0) + dvec2(0.125, -0.125) * f64::from(step);
        for height in [0.0, 0.25, 0.25 + 1e-13, 2.0, -1e9, 1e300] {
            let lens = Lens::new(33, 21, [60.0, 0.01, 179.9][step as usize % 3], NEAR);
            let view = View::new(dvec3(at.x, height, at.y), f64::from(step) * 45.0, lens);
            draw_world(&mut frame, &world, &view, &mut sbuffer);
        }
    }
}
