//! The viewer drops hidden spans before they fill the memory, and the picture must not show it.

use ch00_canvas::{Color, Frame};
use ch01_projection::{Camera, Cull, DVec3, Lens, Shot, sort_far_to_near};
use ch03_zbuffer::{DepthSpan, Painter, Shader, Visibility, ZBuffer, triangle_spans};

struct Faces;

impl Shader for Faces {
    fn background(&self, _: i32) -> Color {
        0
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |_| span.surface + 1
    }
}

#[test]
fn either_method_draws_the_same_from_fewer_spans() {
    // Each triangle is a span on nearly every line, and leans in its own way.
    let triangle = |n: u32| {
        let [foot, top] = [n * 37 % 101, n * 53 % 103].map(|it| -4.0 - f64::from(it) / 100.0);
        format!("v -9 -3 {foot}\nv 9 -3 {foot}\nv 0 3 {top}\nf -3 -2 -1\n")
    };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tall.obj");
    std::fs::write(&file, String::from_iter((0..4400).map(triangle))).unwrap();

    let camera = Camera::look_at(DVec3::ZERO, DVec3::NEG_Z);
    let shot = Shot { camera, lens: Lens::new(1, 4096, 60.0, 1.0), cull: Cull::None };
    let mut triangles = Vec::new();
    shot.triangles(&span_models::open(&file).unwrap().mesh, |it| triangles.push(it));
    for method in ["zbuffer", "painter"] {
        if method == "painter" {
            sort_far_to_near(&mut triangles);
        }
        let spans = triangles.iter().flat_map(|it| triangle_spans(it, &shot.lens, it.source as _));
        let mut expected = Frame::new(1, 4096);
        match method {
            "painter" => Painter.draw(spans, &Faces, &mut expected),
            _ => ZBuffer::default().draw(spans, &Faces, &mut expected),
        };

        let flags = "--size=1x4096 --eye=0,0,0 --look-at=0,0,-1 --near=1 --view=faces --method";
        let words = flags.split(' ').chain([method, file.to_str().unwrap()]);
        let still = span_stage::still(&ch03_zbuffer::demo::program(), words).unwrap();
        assert!(still.frame == expected, "{method}");
        let kept = still.counters.iter().find(|(name, _)| *name == "spans").unwrap().1;
        assert!(kept < 4400 * 4096 / 4, "{method} kept {kept} spans");
    }
}
