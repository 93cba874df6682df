//! The plain program's drawing, with no window.

#[path = "../../examples/doom.rs"]
#[expect(dead_code, unreachable_pub, reason = "only its `main` is left out")]
mod program;

use ch00_canvas::Frame;
use ch08_doom::{Player, Survey, World, cloister, draw_world};
use span_wad::Wad;

#[test]
fn it_draws_what_draw_world_does_after_a_walk() {
    let wad = Wad::new([("cloister.wad".into(), cloister())]).unwrap();
    let mut world = World::new(&wad, "MAP01", &|warning| panic!("{warning}")).unwrap();
    let mut player = Player::new(&world);
    for _ in 0..30 {
        player.walk(&world, 4.0);
        player.pass_time(&mut world, 1.0 / 60.0);
    }
    let [from, to] = [world.start(), player.eye()].map(|eye| glam::DVec2::from(eye.at));
    assert!((from.distance(to) - 120.0).abs() < 1e-6, "from {from} to {to}");

    let [mut frame, mut expected] = [(); 2].map(|()| Frame::new(320, 180));
    program::draw(&world, player.eye(), &mut frame);
    insta::assert_binary_snapshot!("doom.png", span_stage::encode_png(&frame));
    draw_world(&mut expected, &world, player.eye(), &mut Survey::default());
    assert!(frame == expected);
}
