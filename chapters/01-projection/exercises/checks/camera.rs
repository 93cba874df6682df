use super::any_point;
use crate::outcome::point;
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch01_projection::{Camera, Lens, clip_triangle};
use glam::{DVec3, Vec3Swizzles, dvec2};

type Answer = fn(DVec3, DVec3, DVec3) -> DVec3;

/// Against the lesson's camera.
pub fn camera() -> Check<Answer> {
    let reference = |eye, target, at| Camera::look_at(eye, target).to_camera_space(at);
    Check { reference, pitfalls: Vec::new(), case, program }
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (eye, target) = dice.until(|dice| {
        let ends = match dice.size {
            // The sides of a 3, 4, 5 triangle keep the numbers round.
            1 => (DVec3::new(0.0, 4.0 * dice.number(-1..=1), 3.0), DVec3::ZERO),
            size => (any_point(dice, size), any_point(dice, size)),
        };
        (ends.0.xz() != ends.1.xz()).then_some(ends)
    });
    let at = any_point(dice, 5);
    let [eye_at, target_at, point_at] = [eye, target, at].map(point);
    let given = format!("the eye {eye_at}, the target {target_at} and the point {point_at}");
    Case::new(given, move |answer: Answer| {
        let (seen, mut grid, centre) =
            (answer(eye, target, at), Grid::new(17, 13), dvec2(8.5, 6.5));
        grid.plot(centre, '+');
        grid.plot(centre + dvec2(seen.x, -seen.y), 'o');
        Outcome::numbers(point(seen), seen.to_array(), grid)
    })
}

fn program(answer: Answer) -> span_stage::Program {
    let scenes = scenes::painted(&["island"], move |list, sitting, frame| {
        let camera = sitting.shot.camera;
        let project = |lens: &Lens, at| {
            let in_world = camera.eye() + camera.to_world_direction(at);
            lens.project(answer(camera.eye(), camera.target(), in_world))
        };
        super::paint(list, sitting, frame, clip_triangle, project)
    });
    scenes::program(scenes.into_iter().take(1).map(|scene| scene.preset("eye", "3,15,7")))
}
