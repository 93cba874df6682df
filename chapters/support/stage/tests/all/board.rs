//! Dragging, clicking and stepping, on a board with two handles.

use span_stage::sketch::Axes;
use span_stage::*;

fn session() -> Session {
    let axes = Axes::new([0.0, 0.0], [10.0, 10.0]);
    let handles = [
        Handle::new("free", "", 0, axes, [1.0, 1.0]).within([0.0, 0.0], [9.0, 9.0], 0.1),
        Handle::new("rail", "", 0, axes, [20.0, 5.0]).within([10.0, 5.0], [30.0, 5.0], 1.0),
    ];
    let scene = Scene::board("board", "", 100, &handles, |_, _, _, _| vec![("steps", 3)]);
    let program =
        Program::new("p", "", [scene.control(Control::ask()).control(Control::steps(""))]);
    let mut session =
        Session::open(&program, &Request::default(), &|_| Ok(Vec::new()), &|_| {}).unwrap();
    session.draw();
    session
}

/// The flags after the button has been held at each of these places for so long, and let go.
fn after(path: &[[f64; 2]], seconds: f64) -> String {
    let (mut session, mut input) = (session(), Input::default());
    input.seconds = seconds;
    path.iter().copied().map(Some).chain([None]).for_each(|held| session.update(input, held, 4.0));
    session.command().replace("cargo run -p p -- ", "")
}

#[test]
fn a_short_press_that_stays_put_asks_and_moves_nothing() {
    assert_eq!(after(&[[50.5, 20.0], [53.0, 22.0]], 0.1), "--ask 50,20");
    assert_eq!(after(&[[-9.0, 500.0]], 0.1), "--ask 0,99");
    assert_eq!(after(&[[50.0, 20.0], [50.0, 20.0]], 0.5), "--free 5,2");
}

#[test]
fn a_drag_takes_the_handle_nearest_to_its_start_and_keeps_it_in_bounds() {
    assert_eq!(after(&[[12.0, 12.0], [199.0, 3.04]], 0.01), "--free 9,0.3");
    assert_eq!(after(&[[190.0, 60.0], [144.0, 0.0]], 0.01), "--rail 14 --hold rail");
}

#[test]
fn the_shortest_tap_of_a_key_moves_one_grain() {
    let (mut session, mut input) = (session(), Input::default());
    input.arrows = [1.0, 1.0];
    session.update(input, None, 0.0);
    assert_eq!(session.settings().numbers("free"), Some([1.1, 0.9]));
}

#[test]
fn the_last_step_is_no_flag_at_all() {
    let mut session = session();
    session.go_to_step(2);
    assert_eq!((session.progress(), session.settings().step()), (Some((2, 3)), Some(2)));
    session.go_to_step(3);
    assert_eq!((session.progress(), session.settings().step()), (Some((3, 3)), None));
}
