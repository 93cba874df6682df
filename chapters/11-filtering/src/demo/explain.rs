//! Who has how much of a pixel.

use crate::footprint;
use crate::viewer::Smoothing;
use ch00_canvas::Frame;
use ch01_projection::DVec2;
use ch03_zbuffer::{DepthSpan, Shader};
use ch10_light::viewer::{Method, Viewed};
use ch10_light::{NOTHING, SurfaceNumbers};
use span_stage::Answer;

pub(super) fn explain(
    smoothing: &Smoothing,
    viewed: &Viewed,
    spans: &mut dyn Iterator<Item = DepthSpan>,
    (x, line): (i32, i32),
    frame: &Frame,
) -> Answer {
    // The pixel's samples, as a small frame of their own.
    let [across, down] = smoothing.samples();
    let (left, top) = (x * across, line * down);
    let mut inside = spans.filter_map(|span| {
        let part = span.start.max(left)..span.end.min(left + across);
        let part = (!part.is_empty() && (top..top + down).contains(&span.line))
            .then(|| span.part(part))?;
        Some(DepthSpan {
            line: part.line - top,
            start: part.start - left,
            end: part.end - left,
            ..part
        })
    });
    let mut samples = Frame::new(across as usize, down as usize);
    let is_by_method = smoothing.grid.across() == 1;
    let method = if is_by_method { smoothing.job.settings.get() } else { Method::ZBuffer };
    method.draw(&mut inside, &SurfaceNumbers, &mut samples);
    let mut owners = samples.pixels().to_vec();
    owners.sort_unstable();
    let shares = Vec::from_iter(owners.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())));

    let name =
        |surface| if surface == NOTHING { "the background".into() } else { viewed.name(surface) };
    let verdict = match (&shares[..], owners.len()) {
        ([(only, _)], 1) => format!("Its one sample falls on {}.", name(*only)),
        ([(only, _)], all) => format!("All {all} of its samples fall on {}.", name(*only)),
        (_, all) => {
            format!("{} surfaces share its {all} samples, and it shows their mean.", shares.len())
        }
    };
    let mut answer = Answer::new(&["surface", "share", "texels to a pixel"], verdict);
    let (job_x, job_line) = smoothing.in_job((x, line));
    for &(surface, count) in &shares {
        let share = format!("{:.0}%", 100.0 * count as f64 / owners.len() as f64);
        let (color, texels) = match surface {
            NOTHING => (viewed.background(job_line), None),
            _ => (
                viewed.color(surface, job_x, job_line),
                texels(smoothing, viewed, surface, (x, line)),
            ),
        };
        answer.claim(color, false, [name(surface), share, texels.unwrap_or_default()]);
    }
    let cells = ["together", "100%", ""].map(String::from);
    answer.claim(frame.row(line as usize)[x as usize], true, cells);
    answer
}

/// How far one pixel reaches on the surface's texture, across and down.
fn texels(
    smoothing: &Smoothing,
    viewed: &Viewed,
    surface: u32,
    pixel: (i32, i32),
) -> Option<String> {
    let (x, line) = smoothing.in_job(pixel);
    let fragment = viewed.lit.fragment(surface, x, line);
    let image = smoothing.job.model.images.get(fragment.triangle.image? as usize)?;
    let enlargement = f64::from(smoothing.samples()[0]) / smoothing.grid.across() as f64;
    let size = DVec2::new(image.width as f64, image.height as f64) * enlargement;
    let [across, down] = footprint(&fragment).map(|step| (step * size).length());
    Some(format!("{across:.1} across, {down:.1} down"))
}
