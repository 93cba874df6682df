use crate::outcome::{list, point, short};
use crate::{Case, Check, Dice, Grid, Outcome, scenes};
use ch01_projection::{Lens, Vertex, clip_triangle};
use glam::{DVec3, Vec3Swizzles, dvec2, dvec3};

type Answer = fn([DVec3; 3], f64) -> Vec<DVec3>;

/// Against the lesson's clipper.
pub fn clip() -> Check<Answer> {
    let drop: Answer =
        |all, near| if all.iter().any(|it| it.z < near) { vec![] } else { all.into() };
    let pitfalls: Vec<(_, Answer)> = vec![
        ("Huge shards cross the screen.", |all, _| all.into()),
        ("The floor vanishes near me.", drop),
    ];
    Check { reference, pitfalls, case, program }
}

/// The lens is so wide that only its near plane cuts.
fn reference(triangle: [DVec3; 3], near: f64) -> Vec<DVec3> {
    let kept = clip_triangle(&Lens::new(2, 2, 179.999_999, near), triangle.map(vertex));
    outline(&Vec::from_iter(kept.iter().map(|corner| corner.position)))
}

fn vertex(position: DVec3) -> Vertex {
    Vertex { position, ..Vertex::default() }
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let near = dice.number(1..=dice.size.min(3));
    let triangle = dice.until(|dice| {
        let rise = dice.size - 1;
        let all @ [a, b, c] = [(); 3]
            .map(|()| dvec3(dice.number(-6..=6), dice.number(-rise..=rise), dice.number(-3..=7)));
        let is_awkward = dice.size < 3 && all.iter().any(|corner| corner.z == near);
        ((b - a).xz().perp_dot((c - a).xz()).abs() > 20.0 && !is_awkward).then_some(all)
    });
    let given = format!(
        "the triangle {} and near = {near}\nThe grids are seen from above, with the plane dashed.",
        list(triangle.map(point))
    );
    Case::new(given, move |answer: Answer| {
        let corners = answer(triangle, near);
        let grid = Grid::from_fn(13, 11, |x, y| {
            let at = dvec2(f64::from(x) - 5.999, 7.001 - f64::from(y));
            match (covers(&corners, at), (at.y - near).abs() <= 0.5) {
                (true, _) => '#',
                (false, true) => '-',
                (false, false) => '.',
            }
        });
        let numbers = outline(&corners).into_iter().flat_map(|corner| corner.to_array());
        Outcome::numbers(list(corners.into_iter().map(point)), numbers, grid)
    })
}

fn covers(corners: &[DVec3], at: glam::DVec2) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = edges.filter(|(a, b)| {
        (a.z < at.y) != (b.z < at.y) && a.x + (b.x - a.x) * (at.y - a.z) / (b.z - a.z) < at.x
    });
    crossed.count() % 2 == 1
}

/// The same list for any way of writing one polygon: with repeats, from any corner, either way round.
fn outline(corners: &[DVec3]) -> Vec<DVec3> {
    let mut corners = corners.to_vec();
    corners.dedup_by(|a, b| a.distance(*b) < 1e-7);
    if corners.len() > 1 && corners[0].distance(corners[corners.len() - 1]) < 1e-7 {
        corners.pop();
    }
    if corners.len() < 3 {
        return Vec::new();
    }
    let rank = |corner: DVec3| corner.to_array().map(|it| short(it).to_bits());
    let first = (0..corners.len()).min_by_key(|&i| rank(corners[i])).unwrap_or(0);
    corners.rotate_left(first);
    if rank(corners[1]) > rank(corners[corners.len() - 1]) {
        corners[1..].reverse();
    }
    corners
}

fn program(answer: Answer) -> span_stage::Program {
    let scenes = scenes::painted(&["hall", "island"], move |list, sitting, frame| {
        let clip = |lens: &Lens, triangle: [Vertex; 3]| {
            answer(triangle.map(|it| it.position), lens.near()).into_iter().map(vertex).collect()
        };
        super::paint(list, sitting, frame, clip, Lens::project)
    });
    scenes::program(scenes.into_iter().map(|scene| scene.preset("camera", "fly")))
}
