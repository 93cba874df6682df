use super::lit;
use crate::grid::{EMPTY, letter};
use crate::outcome::{list, point};
use crate::{Case, Check, Dice, Grid, Outcome};
use ch10_light::{LitModel, Nearest, blend};
use glam::{DMat3, DVec2, DVec3, Vec3Swizzles, dvec2, dvec3};
use std::rc::Rc;

type Answer = fn([DVec3; 3], DVec2) -> DVec3;

/// Against the place where the point's ray meets the triangle, in the camera's space.
pub fn weights() -> Check<Answer> {
    let pitfalls: Vec<(_, Answer)> = vec![
        ("It bends where triangles meet.", on_screen),
        (slip!("The far corners have gained weight. Divide by z."), |corners, at| {
            whole(on_screen(corners, at) * distances(corners))
        }),
        (slip!("After the division by z they no longer add up to 1."), |corners, at| {
            on_screen(corners, at) / distances(corners)
        }),
        (slip!("A corner's weight comes from the edge that lies opposite it."), |corners, at| {
            whole(on_screen(corners, at).zxy() / distances(corners))
        }),
    ];
    Check { reference, pitfalls, case, program }
}

fn reference(corners: [DVec3; 3], at: DVec2) -> DVec3 {
    let [a, b, c] = corners.map(|corner| corner.with_z(1.0) * corner.z);
    whole(DMat3::from_cols(a, b, c).inverse() * at.extend(1.0))
}

fn on_screen(corners: [DVec3; 3], at: DVec2) -> DVec3 {
    reference(corners.map(|corner| corner.with_z(1.0)), at)
}

fn distances(corners: [DVec3; 3]) -> DVec3 {
    corners.map(|corner| corner.z).into()
}

fn whole(parts: DVec3) -> DVec3 {
    parts / parts.element_sum()
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let outline = match dice.size {
        ..=2 => [dvec2(0.0, 0.0), dvec2(8.0, 0.0), dvec2(0.0, 8.0)],
        _ => dice.until(|dice| {
            let [a, b, c] = [(); 3].map(|()| dvec2(dice.number(0..=8), dice.number(0..=8)));
            ((b - a).perp_dot(c - a).abs() >= 16.0).then_some([a, b, c])
        }),
    };
    let corners = outline.map(|corner| corner.extend(dice.number(1..=1 + dice.size)));
    let at = blend(outline, super::any_shares(dice).into());
    let given = format!(
        "the corners a, b, c = {} and the point {}\n\
         The grids show which corner weighs the most at each pixel.",
        list(corners.map(point)),
        point(at)
    );
    let flat = DMat3::from_cols_array_2d(&outline.map(|it| [it.x, it.y, 1.0])).inverse();
    Case::new(given, move |answer: Answer| {
        let heaviest = |x, y| {
            let centre = dvec2(f64::from(x) + 0.5, f64::from(y) + 0.5);
            if (flat * centre.extend(1.0)).min_element() < -1e-9 {
                return EMPTY;
            }
            // A rounding error must not settle a tie.
            letter((answer(corners, centre) + dvec3(2e-9, 1e-9, 0.0)).max_position())
        };
        let here = answer(corners, at);
        Outcome::numbers(point(here), here.to_array(), Grid::from_fn(8, 8, heaviest))
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let prepare = move |model: &_| -> lit::Draw {
        let model = LitModel::new(model, Nearest::sampler);
        Box::new(move |job, shadows, frame| {
            lit::draw(&model, job, shadows, frame, &|shader, triangle, mut fragment| {
                let centre = dvec2(fragment.pixel.0.into(), fragment.pixel.1.into()) + 0.5;
                let weights = answer(triangle.corners.map(|it| it.position), centre);
                // It may be a clipped piece. Its uv say where its corners lie in the whole.
                let uv = blend(triangle.corners.map(|it| it.uv), weights);
                fragment.weights = dvec3(1.0 - uv.x - uv.y, uv.x, uv.y);
                shader.shade(&fragment)
            });
        })
    };
    lit::program("still-life", &[], Rc::new(prepare))
}
