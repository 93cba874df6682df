//! "A game of your own": its pictures, its worked numbers, and whether it can be won and lost.

use super::questions::open;
use span_stage::{Input, Session, encode_png};

const FRAME: f64 = 1.0 / 60.0;

/// X, Y, Z, DX, DY, SCORE, BALLOONS, TUMBLE.
fn state(session: &Session) -> [f64; 8] {
    session.settings().numbers("state").unwrap()
}

fn steer(session: &mut Session, arrows: [f64; 2]) {
    let mut input = Input::default();
    (input.arrows, input.seconds) = (arrows, FRAME);
    session.update(input, None, 0.0);
}

/// Takes off, and returns the seconds until the last balloon is gone, and the score.
fn play(pilot: impl Fn([f64; 8]) -> [f64; 2]) -> (f64, f64) {
    let mut session = open("span-game --size 8x8");
    steer(&mut session, [0.0, 1.0]);
    let mut seconds = 0.0;
    while state(&session)[6] > 0.0 && seconds < 600.0 {
        let arrows = pilot(state(&session));
        steer(&mut session, arrows);
        seconds += FRAME;
    }
    (seconds, state(&session)[5])
}

/// The ring's place, by the formula, and the angle of a blade as it is passed.
fn ring(n: f64) -> ([f64; 2], f64) {
    let wave = |pace: f64| (n * pace).sin() * ((n - 1.0) / 4.0).min(1.0);
    ([6.0 * wave(2.2), 5.5 + 2.5 * wave(1.3)], n * -1.2)
}

#[test]
fn pictures() {
    for (name, flags) in [
        ("game", "--state 1,5,-165,6,0,5,2,0"),
        ("placed", "--scene placed"),
        ("carried", "--scene carried"),
    ] {
        let session = open(&format!("span-game --size 320x180 {flags}"));
        insta::assert_binary_snapshot!(&format!("{name}.png"), encode_png(session.frame()));
    }
}

#[test]
fn the_gable_goes_where_the_book_says() {
    let note =
        |flags| open(&format!("span-game --scene matrix {flags}")).report().notes.remove(0).1;
    assert!(note("").ends_with("= (6, 4)"));
    assert!(note("--x-tip 5,2 --y-tip 4,1").ends_with("= (3.5, 1.5)"));
}

#[test]
fn a_good_pilot_lasts_about_a_minute_and_an_idle_one_seconds() {
    let (idle, _) = play(|_| [0.0; 2]);
    let (good, score) = play(|[x, y, z, dx, dy, ..]| {
        let ([hub_x, hub_y], blade) = ring((-z / 30.0).floor() + 1.0);
        let ways = [hub_x - blade.sin() - x - dx / 6.0, hub_y + blade.cos() - y - dy / 6.0];
        ways.map(|way| if way.abs() < 0.2 { 0.0 } else { way.signum() })
    });
    assert!(idle < 15.0 && (45.0..120.0).contains(&good), "{idle}, and {good} for {score} rings");
}

#[test]
fn a_blade_costs_a_balloon_and_the_gap_beside_it_does_not() {
    let ([x, y], blade) = ring(6.0);
    let balloons_after = |along: f64, across: f64| {
        let x = x + along * blade.cos() - across * blade.sin();
        let y = y + along * blade.sin() + across * blade.cos();
        let mut session = open(&format!("span-game --size 8x8 --state {x},{y},-179.9,0,0,5,3,0"));
        steer(&mut session, [0.0, 1.0]);
        state(&session)[6]
    };
    let places = [(1.5, 0.0), (0.0, 1.5), (0.0, -1.5), (0.0, 2.8)];
    assert_eq!(places.map(|(along, across)| balloons_after(along, across)), [2.0, 3.0, 3.0, 2.0]);
}

#[test]
fn it_waits_for_the_first_key_and_after_a_pause() {
    let mut session = open("span-game --size 8x8");
    steer(&mut session, [0.0; 2]);
    assert!(!session.is_moving() && session.command() == "cargo run -p span-game -- --size 8x8");
    steer(&mut session, [1.0, 0.0]);
    assert!(session.is_moving() && session.press("P"));
    let paused = state(&session);
    steer(&mut session, [0.0; 2]);
    assert_eq!(state(&session), paused);
}
