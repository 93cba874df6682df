//! The tree's order against rays, and its pictures against the z-buffer's.

use ch00_canvas::{Color, Frame};
use ch01_projection::{Camera, Cull, Lens, Mesh, Shot};
use ch02_fixed_math::Point;
use ch03_zbuffer::{Depth, DepthSpan, Shader, Visibility, ZBuffer, depth_spans};
use ch07_bsp::{
    Gaps, Order, Piece, Tally, TooLarge, Tree, balanced, draw_far_first, draw_near_first,
    fewest_cuts,
};
use glam::{DVec3, Vec2Swizzles, Vec3Swizzles, dvec2, dvec3};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const COSTS: [fn(Tally) -> usize; 3] = [balanced, fewest_cuts, |_| 0];
const SIZE: (usize, usize) = (96, 64);

fn mesh(triangles: &[[DVec3; 3]]) -> Mesh {
    let indices = (0..triangles.len() as u32).map(|n| [3 * n, 3 * n + 1, 3 * n + 2]);
    Mesh { positions: triangles.concat(), triangles: indices.collect(), uvs: Vec::new() }
}

fn in_order(tree: &Tree, eye: DVec3, order: Order) -> Vec<&Piece> {
    let mut walk = tree.walk(eye, order);
    std::iter::from_fn(|| walk.next_node(|_| true)).flat_map(|node| &node.pieces).collect()
}

/// How far along a ray it goes through the inside of a polygon or, on the map, a wall.
fn hit(piece: &Piece, eye: DVec3, ray: DVec3) -> Option<f64> {
    let corners = Vec::from_iter(piece.corners.iter().map(|corner| corner.position - eye));
    let distance = corners[0].dot(piece.plane.normal()) / ray.dot(piece.plane.normal());
    let turns = match corners[..] {
        [a, b] => vec![a.xz().perp_dot(ray.xz()), ray.xz().perp_dot(b.xz())],
        _ => (0..corners.len())
            .map(|n| corners[n].cross(corners[(n + 1) % corners.len()]).dot(ray))
            .collect(),
    };
    let is_inside = turns.iter().all(|&turn| turn > 1e-9) || turns.iter().all(|&turn| turn < -1e-9);
    (is_inside && distance > 1e-6).then_some(distance)
}

/// A ray meets the pieces in the walk's order, and meets just as many as it did before the cuts.
fn check_rays(
    pieces: &[Piece],
    tree: &Tree,
    eye: DVec3,
    rays: &[DVec3],
) -> Result<(), TestCaseError> {
    for &ray in rays {
        let mut expected = Vec::from_iter(pieces.iter().filter_map(|piece| hit(piece, eye, ray)));
        expected.sort_by(f64::total_cmp);
        for order in [Order::NearFirst, Order::FarFirst] {
            let found = in_order(tree, eye, order).into_iter().filter_map(|it| hit(it, eye, ray));
            let found = Vec::from_iter(found);
            prop_assert_eq!(found.len(), expected.len());
            prop_assert!(
                found.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-6),
                "{found:?}"
            );
            expected.reverse();
        }
    }
    Ok(())
}

struct Sources;

impl Shader for Sources {
    fn background(&self, _: i32) -> Color {
        0
    }

    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        |_| span.surface + 1
    }
}

fn by_zbuffer(mesh: &Mesh, shot: &Shot) -> Frame {
    let (mut frame, mut spans) = (Frame::new(SIZE.0, SIZE.1), Vec::new());
    shot.triangles(mesh, |triangle| {
        let depths = triangle.corners.map(|corner| shot.lens.near() / corner.position.z);
        spans.extend(depth_spans(
            triangle.outline().map(Point::snap),
            depths,
            triangle.source as u32,
            SIZE,
        ));
    });
    ZBuffer::default().draw(spans.into_iter(), &Sources, &mut frame);
    frame
}

/// The picture, and how many pixels were painted for it.
fn by_tree(tree: &Tree, shot: &Shot, order: Order) -> (Frame, usize) {
    let (mut frame, mut painted) = (Frame::new(SIZE.0, SIZE.1), 0);
    let paint = |_: &_, spans: &[DepthSpan]| {
        painted += spans.iter().map(|span| Sources.paint(span, &mut frame)).sum::<usize>();
    };
    match order {
        Order::FarFirst => draw_far_first(tree, shot, paint),
        Order::NearFirst => draw_near_first(tree, shot, &mut Gaps::default(), paint),
    };
    (frame, painted)
}

fn anywhere() -> impl Strategy<Value = DVec3> {
    [-5.0..5.0, -5.0..5.0, -5.0..5.0].prop_map(DVec3::from)
}

/// On a coarse grid, pieces often share a plane, an edge or a corner.
fn on_grid() -> impl Strategy<Value = DVec3> {
    anywhere().prop_map(|at| (at / 2.0).round() * 2.0)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn rays_meet_polygons_in_the_order_of_the_walk(
        triangles in prop::collection::vec([on_grid(), on_grid(), on_grid()], 0..16),
        (eye, cost) in (anywhere(), 0..3usize),
        rays in prop::collection::vec(anywhere(), 8),
    ) {
        let pieces = Piece::triangles(&mesh(&triangles));
        check_rays(&pieces, &Tree::build(pieces.clone(), COSTS[cost])?, eye, &rays)?;
    }

    #[test]
    fn rays_meet_walls_in_the_order_of_the_walk(
        walls in prop::collection::vec([on_grid(), on_grid()], 0..30),
        (eye, cost) in (anywhere(), 0..3usize),
        rays in prop::collection::vec(anywhere().prop_map(|ray| ray.with_y(0.0)), 8),
    ) {
        let pieces = (0..).zip(&walls).filter_map(|(n, ends)| Piece::wall(ends.map(|it| it.xz()), n));
        let pieces = Vec::from_iter(pieces);
        let tree = Tree::build(pieces.clone(), COSTS[cost])?;
        check_rays(&pieces, &tree, eye.with_y(0.0), &rays)?;
        for piece in in_order(&tree, eye, Order::NearFirst) {
            let [from, to] = piece.corners[..] else { panic!("a wall has two ends") };
            let along = |at: DVec3| at.xz().distance(walls[piece.source][0].xz());
            prop_assert!(from.uv.x < to.uv.x && (along(to.position) - to.uv.x).abs() < 1e-9);
        }
    }

    #[test]
    fn both_orders_draw_the_z_buffers_picture(
        triangles in prop::collection::vec([anywhere(), anywhere(), anywhere()], 1..20),
        (eye, target, is_culled) in (anywhere(), anywhere(), any::<bool>()),
    ) {
        let (mesh, lens) = (mesh(&triangles), Lens::new(SIZE.0, SIZE.1, 70.0, 0.1));
        let cull = if is_culled { Cull::Back } else { Cull::None };
        let shot = Shot { camera: Camera::look_at(1.5 * eye, target), lens, cull };
        let tree = Tree::build(Piece::triangles(&mesh), balanced)?;
        let [(near_first, painted), (far_first, _)] =
            [Order::NearFirst, Order::FarFirst].map(|order| by_tree(&tree, &shot, order));
        prop_assert!(near_first == far_first);
        prop_assert_eq!(painted, near_first.pixels().iter().filter(|&&source| source > 0).count());
        // A cut's new corner is snapped too, which moves an edge by up to 1/512 of a pixel.
        let expected = by_zbuffer(&mesh, &shot);
        let wrong = near_first.pixels().iter().zip(expected.pixels()).filter(|(a, b)| a != b);
        prop_assert!(wrong.count() <= 6);
    }

    #[test]
    fn gaps_are_a_row_of_flags(spans in prop::collection::vec((0..40, 1..12), 0..20)) {
        let (mut gaps, mut is_open) = (Gaps::default(), [true; 52]);
        gaps.reset((52, 1));
        for (start, length) in spans {
            let (end, mut kept, zero) = (start + length, Vec::new(), Depth::ZERO);
            let expected = Vec::from_iter((start..end).filter(|&x| is_open[x as usize]));
            prop_assert_eq!(gaps.any_open([start..end, 0..1]), !expected.is_empty());
            let span = DepthSpan { line: 0, start, end, depth: zero, step: zero, surface: 0 };
            gaps.cover(span, |part| kept.extend(part.start..part.end));
            prop_assert_eq!(kept, expected);
            is_open[span.pixels()].fill(false);
        }
    }
}

#[test]
fn in_one_plane_the_first_triangle_wins() {
    let triangle = [dvec3(-1.0, -1.0, 0.0), dvec3(1.0, -1.0, 0.0), dvec3(0.0, 1.0, 0.0)];
    let tree = Tree::build(Piece::triangles(&mesh(&[triangle; 3])), balanced).unwrap();
    let camera = Camera::look_at(dvec3(1.0, 0.0, 3.0), DVec3::ZERO);
    let shot = Shot { camera, lens: Lens::new(SIZE.0, SIZE.1, 60.0, 0.1), cull: Cull::None };
    for order in [Order::NearFirst, Order::FarFirst] {
        assert_eq!(by_tree(&tree, &shot, order).0.pixels().iter().max(), Some(&1));
    }
}

#[test]
fn a_deep_tree_needs_no_stack() {
    let work = || {
        let wall = |n| Piece::wall([dvec2(0.0, n as f64), dvec2(1.0, n as f64)], n);
        let tree = Tree::build((0..2000).filter_map(wall).collect(), |_| 0).unwrap();
        (tree.depth(), in_order(&tree, dvec3(0.0, 0.0, 1e6), Order::NearFirst)[0].source)
    };
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap();
    assert_eq!(thread.join().unwrap(), (2000, 1999));
}

#[test]
fn a_tree_that_would_explode_is_refused() {
    // Each of 1,000 walls crosses 1,000 others.
    let across = |n: usize| {
        let at = (n / 2) as f64;
        let ends = [dvec2(-1.0, at), dvec2(1000.0, at)];
        Piece::wall(if n.is_multiple_of(2) { ends } else { ends.map(|end| end.yx()) }, n)
    };
    let grid = (0..2000).filter_map(across).collect();
    assert_eq!(Tree::build(grid, balanced).err(), Some(TooLarge::Pieces));

    // No wall of a round tower has any other in front of it.
    let corner = |n: usize| dvec2(n as f64, (n * n) as f64 / 1000.0);
    let tower = (0..50_000).filter_map(|n| Piece::wall([corner(n), corner(n + 1)], n)).collect();
    assert_eq!(Tree::build(tower, balanced).err(), Some(TooLarge::Work));
}
