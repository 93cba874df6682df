//! The lesson's frame, as the flags ask for it.

use super::pitfalls::{self, Pitfall};
use crate::viewer::{Job, Method, Prepared, Technique, Viewed, explain_light};
use crate::{CREASE_DEGREES, Fragment, LitModel, LitShader, NOTHING, ShadowMap, SurfaceNumbers};
use crate::{blend, corner_normals, normal_matrix};
use ch00_canvas::Frame;
use ch03_zbuffer::{DepthSpan, triangle_spans};
use glam::{DMat3, DVec3, dvec3};
use span_stage::{Counters, Report, choices};

choices! {
    pub(super) enum Lighting for "lighting" {
        Pixels = "pixels": "at every pixel, from a blended normal (Phong)",
        Corners = "corners": "at the corners, and blended between them (Gouraud)",
        Faces = "faces": "at every pixel, from the triangle's own normal",
    }
}

#[derive(Default)]
pub(super) struct Drawing(Prepared<LitModel>);

impl Technique for Drawing {
    fn draw(
        &mut self,
        job: &Job,
        shadows: &mut ShadowMap,
        frame: &mut Frame,
    ) -> (Counters, Report) {
        let Job { settings, shot, .. } = job;
        let pitfall = settings.chosen();
        let model = self.0.get(settings, &["crease", "squash", "lighting"], || prepare(job));
        if job.needs_shadows() {
            shadows.bias = pitfalls::bias(pitfall);
            shadows.draw(&model.mesh, job.light.to_sun);
        }
        let mut viewed = Viewed::new(job, model, shadows);
        if settings.choice("view") == "shaded" {
            if settings.get::<Lighting>() == Lighting::Corners {
                viewed.shade = gouraud;
            }
            pitfalls::spoil(pitfall, &mut viewed);
        }

        let method: Method = settings.get();
        let spans = || {
            let numbered = viewed.triangles.iter().zip(0..);
            numbered.flat_map(|(triangle, surface)| triangle_spans(triangle, &shot.lens, surface))
        };
        let mut report = Report::default();
        report.answer = job.asked.map(|(x, line)| {
            let on_line = spans().filter(|span| span.line == line);
            let mut numbers = Frame::new(frame.width(), 1);
            method.draw(
                &mut on_line.map(|it| DepthSpan { line: 0, ..it }),
                &SurfaceNumbers,
                &mut numbers,
            );
            let surface = Some(numbers.row(0)[x as usize]).filter(|&surface| surface != NOTHING);
            explain_light(&viewed, surface, (x, line))
        });
        (viewed.counters(method.draw(&mut spans(), &viewed, frame)), report)
    }
}

fn prepare(job: &Job) -> LitModel {
    let (settings, pitfall) = (job.settings, job.settings.chosen());
    let mut model =
        LitModel::new(job.model, |image, encoding| pitfalls::sampler(pitfall, image, encoding));
    job.choose_maps(&mut model);

    if settings.is_given("crease") {
        let [crease] = settings.numbers("crease").unwrap_or([CREASE_DEGREES]);
        let normals = corner_normals(&model.mesh, crease);
        model.triangles.iter_mut().zip(normals).for_each(|(it, normals)| it.normals = normals);
    }
    if settings.number("squash") > 0.0 {
        let matrix = DMat3::from_diagonal(dvec3(1.0, 1.0 - settings.number("squash") / 100.0, 1.0));
        let is_spoiled = pitfall == Some(Pitfall::SquashedNormals);
        squash(&mut model, matrix, if is_spoiled { matrix } else { normal_matrix(matrix) });
    }
    if settings.get::<Lighting>() == Lighting::Faces {
        for triangle in &mut model.triangles {
            let [a, b, c] = triangle.positions;
            triangle.normals = [(b - a).cross(c - a).normalize_or_zero(); 3];
        }
    }
    model
}

fn squash(model: &mut LitModel, matrix: DMat3, for_normals: DMat3) {
    model.mesh.positions.iter_mut().for_each(|position| *position = matrix * *position);
    for triangle in &mut model.triangles {
        triangle.positions = triangle.positions.map(|position| matrix * position);
        triangle.normals = triangle.normals.map(|it| (for_normals * it).normalize_or_zero());
        triangle.tangents = triangle.tangents.map(|it| (matrix * it.truncate()).extend(it.w));
    }
}

/// The textbook's way works the corners out once a triangle. The picture is the same.
fn gouraud(lit: &LitShader, fragment: &Fragment) -> DVec3 {
    let Fragment { triangle, side, .. } = fragment;
    let (albedo, sunlit) = (lit.albedo(fragment), lit.shadows.sunlit(fragment.position()));
    let at_corner = |i: usize| {
        let to_eye = (lit.shot.camera.eye() - triangle.positions[i]).normalize_or_zero();
        lit.light.reflected(albedo, triangle.normals[i] * side, to_eye, sunlit)
    };
    blend([0, 1, 2].map(at_corner), fragment.weights)
}
