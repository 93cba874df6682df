//! Whole frames, from the mesh to the last pixel: every method of the book, each step of chapter 9,
//! and two other rasterizers.

#[cfg(feature = "peers")]
mod peers;

use ch00_canvas::Frame;
use ch01_projection::Model;
use ch01_projection::viewer::{Order, Shading, View};
use ch03_zbuffer::viewer::Scan;
use ch03_zbuffer::{BranchlessZBuffer, Painter, Visibility};
use ch07_bsp::{Gaps, Piece, Tree, balanced, draw_near_first};
use ch09_speed::{Method, Rasterizer, Simd, Subject, Tuning};
use span_race::{Fit, Heat, Kind, Work};

fn main() {
    span_race::run(|heat| {
        if heat.order() != Order::Given {
            return;
        }
        let mut tuning = Tuning::default();
        tuning.threads = 1;
        if heat.kind != Kind::Grid {
            scanned(heat, "chapter 3", Fit::Identical, Order::Given, BranchlessZBuffer::default());
            scanned(heat, "painter", Fit::Judged, Order::FarFirst, Painter);
            bsp(heat);
        }
        tuned(heat, "tuned z-buffer", Method::ZBuffer, tuning);
        tuned(heat, "tuned S-buffer", Method::SBuffer, tuning);
        if heat.kind == Kind::Scene {
            heat.time("fill", Fit::Unjudged, || Some(fill));
        }
        if heat.kind == Kind::Scene && heat.shading() == Shading::Flat {
            steps(heat, tuning);
            profile(heat, tuning);
            #[cfg(feature = "peers")]
            peers::enter(heat);
        }
    });
}

fn subject(model: &Model, shading: Shading) -> Subject {
    if shading == Shading::Textured { Subject::textured(model) } else { Subject::flat(model) }
}

fn fill(frame: &mut Frame) -> Work {
    frame.clear(std::hint::black_box(0x203040));
    Work::default()
}

fn scanned(heat: &mut Heat, name: &str, fit: Fit, order: Order, mut method: impl Visibility) {
    let Heat { model, shot, .. } = *heat;
    let shading = heat.shading();
    let (mut scan, mut spans) = (Scan::new(model), None);
    let draw = |frame: &mut Frame| {
        scan.cut(model, &shot, shading, order);
        let spans = Some(*spans.get_or_insert_with(|| scan.spans().count()));
        Work { pixels_shaded: Some(scan.paint(&mut method, View::Shaded, frame)), spans }
    };
    heat.time(name, fit, || Some(draw));
}

/// A model whose tree is refused is left out.
fn bsp(heat: &mut Heat) {
    let Heat { model, shot, .. } = *heat;
    let shading = heat.shading();
    let (mut scan, mut gaps) = (Scan::new(model), Gaps::default());
    heat.time("BSP", Fit::Judged, || {
        let tree = Tree::build(Piece::triangles(&model.mesh), balanced).ok()?;
        Some(move |frame: &mut Frame| {
            let mut count = 0;
            scan.start_in_order(model, &shot, shading);
            draw_near_first(&tree, &shot, &mut gaps, |triangle, spans| {
                count += spans.len();
                if !spans.is_empty() {
                    scan.add(model, &shot, triangle, spans);
                }
            });
            Work {
                pixels_shaded: Some(scan.paint(&mut Painter, View::Shaded, frame)),
                spans: Some(count),
            }
        })
    });
}

fn tuned(heat: &mut Heat, name: &str, method: Method, tuning: Tuning) {
    let Heat { model, shot, .. } = *heat;
    let shading = heat.shading();
    heat.time(name, Fit::Identical, || {
        let (subject, mut rasterizer) = (subject(model, shading), Rasterizer::new(tuning));
        Some(move |frame: &mut Frame| {
            let height = frame.height();
            rasterizer.set_up(&subject, &shot, Some(shot.camera.to_lamp()));
            let tally = rasterizer.fill(method, &subject, |line| model.sky(line, height), frame);
            Work { pixels_shaded: None, spans: Some(tally.spans) }
        })
    });
}

/// Each adds one thing to the one before.
fn steps(heat: &mut Heat, best: Tuning) {
    let mut tuning = best;
    (tuning.band, tuning.rejects_early) = (heat.shot.lens.size().1, false);
    let widths = [
        ("new set-up", Simd::Off),
        ("128 bits", Simd::Bits128),
        ("256 bits", Simd::Bits256),
        ("512 bits", Simd::Bits512),
    ];
    for (name, simd) in widths.into_iter().filter(|&(_, simd)| simd <= Simd::widest()) {
        tuning.simd = simd;
        tuned(heat, name, Method::ZBuffer, tuning);
    }
    tuning.band = best.band;
    tuned(heat, "bands", Method::ZBuffer, tuning);
    tuned(heat, "all cores", Method::ZBuffer, Tuning::default());
}

/// The first half of a frame alone, before and after.
fn profile(heat: &mut Heat, tuning: Tuning) {
    let Heat { model, shot, .. } = *heat;
    let shading = heat.shading();
    let mut scan = Scan::new(model);
    let (subject, mut rasterizer) = (subject(model, shading), Rasterizer::new(tuning));
    let before = |_: &mut Frame| {
        scan.cut(model, &shot, shading, Order::Given);
        Work::default()
    };
    heat.time("chapter 3's spans", Fit::Unjudged, || Some(before));
    let after = |_: &mut Frame| {
        rasterizer.set_up(&subject, &shot, Some(shot.camera.to_lamp()));
        Work::default()
    };
    heat.time("tuned set-up", Fit::Unjudged, || Some(after));
}
