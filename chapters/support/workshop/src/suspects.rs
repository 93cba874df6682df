//! The mistakes that the checker knows. Most it makes itself, to see if it gets the same pictures.

use crate::judge::Judge;
use crate::pipeline::{Corner, Pipeline, RIGHT, TO_LAMP, brightness, cut, on_screen, seen};
use crate::scene::Scene;
use crate::symptoms::{self, Spot};
use Diagnosis::{Maybe, Pitfall, Slip};
use Test::{Pixel, Whole};
use ch00_canvas::Frame;
use glam::{DVec2, DVec3, dvec2, dvec3};
use span_feedback::gallery;

/// A suspect may leave this part of the wrong pixels unexplained.
const DOUBT: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Diagnosis {
    /// Its title in the gallery.
    Pitfall(&'static str),
    /// What to say of a mistake that has no picture there.
    Slip(&'static str),
    /// Both, where other causes are as likely as the pitfall.
    Maybe(&'static str, &'static str),
}

impl Diagnosis {
    pub(crate) fn words(self) -> String {
        let describe = |title: &str| gallery::describe(title).expect("it is in the gallery");
        match self {
            Pitfall(title) => describe(title),
            Slip(words) => words.into(),
            Maybe(words, title) => format!("{words}\n{}", describe(title)),
        }
    }
}

pub(crate) enum Test {
    /// A renderer that makes the mistake.
    Twin(Pipeline),
    /// True of every picture.
    Whole(fn(&Frame) -> bool),
    /// True of the wrong pixels.
    Pixel(fn(&Spot) -> bool),
}

pub(crate) type Suspect = (Diagnosis, Test);

/// The mistake behind these pictures, if it is one of the suspects.
pub(crate) fn diagnose(suspects: &[Suspect], pictures: &[(&Scene, Frame)]) -> Option<Diagnosis> {
    // What some mistakes make of a triangle depends on where it is clipped, which we cannot know.
    let unclipped = pictures.iter().filter(|(scene, _)| is_in_view(scene));
    best_fit(suspects, pictures).or_else(|| best_fit(suspects, &Vec::from_iter(unclipped.cloned())))
}

pub(crate) fn is_in_view(scene: &Scene) -> bool {
    let mut corners = scene.faces.iter().flat_map(|face| face.corners);
    corners.all(|corner| is_inside(scene, (RIGHT.to_camera)(scene, corner)))
}

/// The twin whose pictures are most like these, or else the first other suspect that fits.
fn best_fit(suspects: &[Suspect], pictures: &[(&Scene, Frame)]) -> Option<Diagnosis> {
    // As a part of its picture, so that a small scene counts for as much as a large one.
    let unexplained = |test: &Test, limit: f64| {
        let part = |(scene, picture): &(&Scene, Frame)| {
            let count = match test {
                Test::Twin(pipeline) => {
                    Judge { scene, pipeline }.wrong(picture).into_iter().filter(|&it| it).count()
                }
                Whole(holds) if holds(picture) => 0,
                Whole(_) => usize::MAX,
                Pixel(explains) => symptoms::unexplained(scene, picture, *explains),
            };
            count as f64 / picture.pixels().len() as f64
        };
        pictures
            .iter()
            .map(part)
            .try_fold(0.0, |sum, part| Some(sum + part).filter(|&it| it < limit))
    };
    let limit = unexplained(&Test::Twin(RIGHT), f64::INFINITY)? * DOUBT;
    let fitting = suspects.iter().filter_map(|(diagnosis, test)| {
        let left = unexplained(test, limit).filter(|_| limit > 0.0)?;
        Some((*diagnosis, if matches!(test, Test::Twin(_)) { left } else { f64::INFINITY }))
    });
    fitting.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(diagnosis, _)| diagnosis)
}

/// The right pipeline, but for these stages.
macro_rules! twin {
    ($($stage:ident: $wrong:expr),+) => { Test::Twin(Pipeline { $($stage: $wrong,)+ ..RIGHT }) };
}

const MIRRORED: Suspect = (
    Pitfall("Left and right are swapped."),
    twin!(project: |scene, point| project(scene, point.with_x(-point.x))),
);
const UPSIDE_DOWN: Suspect = (
    Pitfall("It is upside down."),
    twin!(project: |scene, point| project(scene, point.with_y(-point.y))),
);
const TURNED: Suspect = (
    Slip(
        "It is both mirrored and upside down. Either you divide by a negative z, since the eye looks\n\
         along -z, or the camera's right is up x forward, and that has turned its up round too.",
    ),
    twin!(project: |scene, point| project(scene, point.with_z(-point.z))),
);
const BY_WIDTH: Suspect = (
    Slip("Your d comes from the frame's width. The field of view is from top to bottom."),
    twin!(project: |scene, point| zoomed(scene, point, scene.centre().x / scene.centre().y)),
);
const DEGREES: Suspect = (
    Slip("You take the tangent of degrees. It wants radians: see `to_radians`."),
    twin!(project: |scene, p| on_screen(scene, p, scene.centre().y / (scene.fov / 2.0).tan() / p.z)),
);
const RED_BLUE: Suspect =
    (Pitfall("Red and blue are swapped."), twin!(color: |color| color.swap_bytes() >> 8));
const UNLIT: Suspect = (Slip("The colours are right, but not lit."), twin!(light: |_, _, _| 1.0));
const Z_FIGHTING: Suspect =
    (Pitfall("Close surfaces flicker through each other."), Pixel(symptoms::is_close_behind));
const CRACKS: Suspect = (Pitfall("There are cracks between triangles."), Pixel(symptoms::is_crack));
pub(crate) const DOUBLE_HITS: Diagnosis = Pitfall("Edges are painted twice.");

const ONE_WAY_ROUND: Diagnosis = Slip(
    "You draw a triangle only if its corners run one way round. With --cull none, both ways count.",
);

pub(crate) const TRIANGLE: &[Suspect] = &[
    MIRRORED,
    UPSIDE_DOWN,
    TURNED,
    BY_WIDTH,
    DEGREES,
    RED_BLUE,
    (
        Pitfall("Far things are larger."),
        twin!(project: |scene, point| {
            zoomed(scene, point, point.z * point.z / scene.eye.distance_squared(scene.look_at))
        }),
    ),
    (
        Slip("Your places are measured from the middle of the frame. Add half its size."),
        twin!(project: |scene, point| project(scene, point) - scene.centre()),
    ),
    (ONE_WAY_ROUND, twin!(keeps: |_, front, to_eye| front.dot(to_eye) > 0.0)),
    (ONE_WAY_ROUND, twin!(keeps: |_, front, to_eye| front.dot(to_eye) < 0.0)),
    (
        Slip(
            "You have painted nothing yet. Your function is `draw`, in src/render.rs: start it with\n\
             `frame.clear(0)`, and then project the corners and fill the triangle.",
        ),
        Whole(|picture| picture.pixels().iter().all(|&pixel| pixel == 0xff00ff)),
    ),
    (
        Slip("No pixel is black, as this view's background must be. Start with `frame.clear(0)`."),
        Whole(|picture| !picture.pixels().contains(&0)),
    ),
    (
        Maybe(
            "Your pictures are all background. Print where your corners land, and mind that a corner is\n\
             -z ahead, and that faces are numbered from 1. If you have a z-buffer already:",
            "Nothing is drawn at all.",
        ),
        Whole(|picture| picture.pixels().iter().all(|&pixel| pixel == 0)),
    ),
    (
        Slip(
            "The shape is right, and the colour is not. With --view faces, it is the face's number.",
        ),
        Pixel(|spot| spot.yours() != 0 && !spot.covers().is_empty()),
    ),
    (Pitfall("Pieces vanish when anything moves."), Pixel(symptoms::is_behind_ghost)),
];

pub(crate) const CAMERA: &[Suspect] = &[
    MIRRORED,
    UPSIDE_DOWN,
    TURNED,
    DEGREES,
    (
        Slip("Your camera is still at the origin, and looks along -z."),
        twin!(to_camera: |_, point| point.with_z(-point.z)),
    ),
    (
        Slip("Your camera moves, and does not turn: it still looks along -z."),
        twin!(to_camera: |scene, point| (point - scene.eye) * dvec3(1.0, 1.0, -1.0)),
    ),
    (
        Slip("Your camera turns, and does not move. Subtract the eye before the dot products."),
        twin!(to_camera: |scene, point| scene.axes().transpose() * point),
    ),
    (
        Slip("Your camera's right is too short when it looks up or down. Normalise it."),
        twin!(project: |scene, p| zoomed(scene, p, scene.axes().z_axis.cross(DVec3::Y).length())),
    ),
    (
        Slip("Your camera's up is the world's. It leans with the camera: right x forward."),
        twin!(to_camera: |scene, p| (RIGHT.to_camera)(scene, p).with_y((p - scene.eye).y)),
    ),
    (
        Slip("Your field of view is still 90 degrees. d is half the height, over tan(fov / 2)."),
        twin!(project: |scene, point| on_screen(scene, point, scene.centre().y / point.z)),
    ),
    (
        Pitfall("The model folds up when I zoom in."),
        twin!(rank: |_, _| DVec3::ZERO, project: |scene, point| {
            let wrapped = (point * scene.d() + 32768.0).rem_euclid(DVec3::splat(65536.0)) - 32768.0;
            on_screen(scene, wrapped, 1.0 / point.z)
        }),
    ),
];

const SHARDS: Diagnosis = Pitfall("Huge shards cross the screen.");

pub(crate) const NEAR: &[Suspect] = &[
    (SHARDS, twin!(rank: |_, _| DVec3::ZERO, clip: |_, corners| corners.into())),
    (SHARDS, twin!(rank: |_, _| DVec3::ZERO, clip: unless_out_of_view)),
    (
        Pitfall("The floor vanishes near me."),
        twin!(clip: |scene, corners| if_all(corners, |point| point.z >= scene.near)),
    ),
    (
        Pitfall("The floor vanishes near me."),
        twin!(clip: |_, corners| if_all(corners, |point| point.z > 0.0)),
    ),
    (
        Slip("You drop a triangle if a corner is out of the frame. Draw the part that is in it."),
        twin!(clip: |scene, corners| if_all(corners, |point| is_inside(scene, point))),
    ),
    (
        Slip("You clip close to the eye, wherever the near plane is. Clip at `near`."),
        twin!(clip: |_, corners| cut(corners, 0.01)),
    ),
];

pub(crate) const BACK_FACES: &[Suspect] = &[
    (
        Pitfall("It is inside out."),
        twin!(keeps: |scene, front, to_eye| !scene.culls_back || front.dot(to_eye) < 0.0),
    ),
    (Slip("You draw both sides, whatever --cull says."), twin!(keeps: |_, _, _| true)),
    (
        Slip(
            "You compare the normal with the camera's forward direction, which is right only in the\n\
             middle of the frame. Compare it with the step from the triangle to the eye.",
        ),
        twin!(keeps: |scene, front, _| !scene.culls_back || front.dot(scene.axes().z_axis) < 0.0),
    ),
];

pub(crate) const LIGHT: &[Suspect] = &[
    RED_BLUE,
    UNLIT,
    (
        Slip("Your lamp stands still in the world. Its three numbers are in camera space."),
        twin!(light: |_, front, to_eye| brightness(seen(front, to_eye), TO_LAMP)),
    ),
    (
        Slip(
            "You light a triangle by its front, also where its back is seen. Turn the normal round.",
        ),
        twin!(light: |scene, front, _| brightness(front, scene.axes() * TO_LAMP)),
    ),
    (
        Slip("Your normals point away from the eye. A cross product in camera space does that."),
        twin!(light: |scene, front, eye| brightness(-seen(front, eye), scene.axes() * TO_LAMP)),
    ),
    (
        Slip("Half of the light is ambient, and you have none."),
        twin!(light: |scene, front, to_eye| (RIGHT.light)(scene, front, to_eye) * 2.0 - 1.0),
    ),
    (
        Slip(
            "A surface that faces away from the lamp takes light away. Keep n . l from going below 0.",
        ),
        twin!(light: |scene, front, eye| 0.5 + 0.5 * seen(front, eye).dot(scene.axes() * TO_LAMP)),
    ),
];

const HALF_A_PIXEL: Diagnosis = Pitfall("It is shifted by half a pixel.");
const WHOLE_PIXELS: Diagnosis = Pitfall("It wobbles as it turns.");

pub(crate) const CENTRES: &[Suspect] = &[
    (HALF_A_PIXEL, twin!(project: |scene, point| project(scene, point) + 0.5)),
    (HALF_A_PIXEL, twin!(project: |scene, point| project(scene, point) - 0.5)),
    (HALF_A_PIXEL, twin!(project: |scene, point| project(scene, point) + dvec2(0.5, -0.5))),
    (HALF_A_PIXEL, twin!(project: |scene, point| project(scene, point) - dvec2(0.5, -0.5))),
    (HALF_A_PIXEL, twin!(project: |scene, point| project(scene, point) + dvec2(0.5, 0.0))),
    (HALF_A_PIXEL, twin!(project: |scene, point| project(scene, point) - dvec2(0.5, 0.0))),
    (HALF_A_PIXEL, twin!(project: |scene, point| project(scene, point) + dvec2(0.0, 0.5))),
    (HALF_A_PIXEL, twin!(project: |scene, point| project(scene, point) - dvec2(0.0, 0.5))),
    (WHOLE_PIXELS, twin!(project: |scene, point| project(scene, point).round())),
    (WHOLE_PIXELS, twin!(project: |scene, point| project(scene, point).floor() + 0.5)),
    (
        Slip(
            "Your triangles are too fat, as chapter 1's are: they take pixels whose centres they miss.\n\
             The cure is at 02-fixed-math.html#whose-pixel",
        ),
        Pixel(|spot| spot.yours() != 0),
    ),
];

pub(crate) const MESH: &[Suspect] = &[CRACKS];

pub(crate) const DEPTH: &[Suspect] = &[
    (
        Slip("Whatever you draw last is in front. Keep a depth for each pixel, and compare."),
        twin!(rank: |face, _| DVec3::splat(face as f64)),
    ),
    (
        Slip("Whatever you draw first is in front. Do all your pixels get the same depth?"),
        twin!(rank: |face, _| DVec3::splat(-(face as f64))),
    ),
    (Pitfall("Far things hide near ones."), twin!(rank: |_, z| -z.recip())),
    (Pitfall("Far things hide near ones."), twin!(rank: |_, z| z)),
    (
        Pitfall("A whole triangle jumps in front."),
        twin!(rank: |_, z| DVec3::splat(-z.element_sum())),
    ),
    (Pitfall("Surfaces cross in the wrong place."), twin!(rank: |_, z| -z)),
    (Pitfall("A crossing is one pixel out."), Pixel(symptoms::is_beside_crossing)),
    (Pitfall("Surfaces do not cross at all."), Pixel(symptoms::is_won_at_one_end)),
    Z_FIGHTING,
];

pub(crate) const TEXTURE: &[Suspect] = &[
    RED_BLUE,
    UNLIT,
    (Pitfall("It bends where triangles meet."), twin!(perspective: |_| DVec3::ONE)),
    (Pitfall("The texture is upside down."), twin!(uv: |_, uv| uv.with_y(1.0 - uv.y))),
    (
        Slip("Your texture is mirrored: u counts from the left."),
        twin!(uv: |_, uv| uv.with_x(-uv.x)),
    ),
    (Slip("You have swapped u and v: u goes across."), twin!(uv: |_, uv| dvec2(uv.y, uv.x))),
    (
        Slip("Your texture does not repeat: beyond 0 and 1, it keeps its last texel."),
        twin!(uv: |_, uv| uv.clamp(DVec2::ZERO, DVec2::splat(0.9999))),
    ),
    (
        Slip(
            "Your texture does not repeat below 0, where a cast to usize gives 0. Try `rem_euclid`.",
        ),
        twin!(uv: |_, uv| uv.max(DVec2::ZERO)),
    ),
    (
        Slip("Your texture is half a texel out. Round u * width down, and not to the nearest."),
        twin!(uv: |it, uv| uv + 0.5 / dvec2(it.texture.width() as f64, it.texture.height() as f64)),
    ),
];

pub(crate) const LARGE: &[Suspect] = &[
    (
        Slip("A face's number needs all three bytes of a colour."),
        twin!(color: |face| face & 0xffff),
    ),
    CRACKS,
];

fn project(scene: &Scene, point: DVec3) -> DVec2 {
    (RIGHT.project)(scene, point)
}

fn zoomed(scene: &Scene, point: DVec3, factor: f64) -> DVec2 {
    on_screen(scene, point, factor * scene.d() / point.z)
}

fn if_all(corners: [Corner; 3], is_fit: impl Fn(DVec3) -> bool) -> Vec<Corner> {
    if corners.iter().all(|corner| is_fit(corner.0)) { corners.into() } else { Vec::new() }
}

/// How far inside each of the five planes round the view a point is.
fn margins(scene: &Scene, point: DVec3) -> [f64; 5] {
    let (seen, reach) = (point * scene.d(), scene.centre() * point.z);
    [point.z - scene.near, reach.x + seen.x, reach.x - seen.x, reach.y + seen.y, reach.y - seen.y]
}

fn is_inside(scene: &Scene, point: DVec3) -> bool {
    margins(scene, point).iter().all(|&margin| margin >= 0.0)
}

fn unless_out_of_view(scene: &Scene, corners: [Corner; 3]) -> Vec<Corner> {
    let is_outside = |plane: usize| corners.iter().all(|it| margins(scene, it.0)[plane] < 0.0);
    if_all(corners, |_| !(0..5).any(is_outside))
}
