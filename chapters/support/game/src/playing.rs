//! The game as a demo: all of its state is one flag.

use crate::game::{Game, draw};
use ch00_canvas::Frame;
use glam::{DVec2, dvec2, dvec3};
use span_stage::{Action, Control, Counters, Demo, Input, Scene, Settings, draw_text};

const STATE: &str = "state";
const PAUSE: [Action; 1] = [Action::new("pause", "P")];

pub(crate) fn scene() -> Scene {
    let help = "where the aeroplane is and drifts, the score, its balloons, and its tumble";
    Scene::new("game", "fly through the rings", |_| Ok(Box::new(Playing { is_running: false })))
        .control(Control::numbers(STATE, help, "X,Y,Z,DX,DY,SCORE,BALLOONS,TUMBLE"))
}

struct Playing {
    is_running: bool,
}

fn read(settings: &Settings) -> Game {
    let Some(numbers) = settings.numbers(STATE) else { return Game::START };
    let [x, y, z, dx, dy, score, balloons, tumble] = numbers.map(|it: f64| it.clamp(-1e5, 1e5));
    Game {
        at: dvec3(x, y, z.min(0.0)),
        drift: dvec2(dx, dy),
        score: score as u32,
        balloons: (balloons as u32).min(Game::START.balloons),
        tumble,
    }
}

fn is_over(game: &Game) -> bool {
    game.balloons == 0 && game.tumble == 0.0
}

impl Demo for Playing {
    fn draw(&mut self, settings: &Settings, frame: &mut Frame) -> Counters {
        let game = read(settings);
        draw(&game.parts(), game.camera(), frame);
        let words = match game.score {
            _ if game.at.z == 0.0 => "Steer to take off".into(),
            score if is_over(&game) => format!("Rings: {score}. Steer to fly again"),
            score => format!("Rings: {score}"),
        };
        let left = (frame.width() as i32 - words.len() as i32 * span_stage::GLYPH_SIZE.0) / 2;
        draw_text(frame, left, 10, 0x0c1830, &words);
        vec![("rings", game.score as usize), ("balloons", game.balloons as usize)]
    }

    fn update(&mut self, input: &Input, settings: &mut Settings) {
        // A finger is a joystick, whose middle is the picture's.
        let (width, height) = settings.size("size");
        let middle = dvec2(width as f64, height as f64) / 2.0;
        let stick = |at: [f64; 2]| (DVec2::from(at) - middle) / middle.y * dvec2(2.0, -2.0);
        let steer = input.pointer.map_or(input.arrows.into(), |pointer| stick(pointer.at));
        self.is_running |= steer != DVec2::ZERO;
        if self.is_running {
            let mut game = read(settings);
            game.update(steer.clamp(DVec2::NEG_ONE, DVec2::ONE), input.seconds);
            self.is_running = !is_over(&game);
            let Game { at, drift, score, balloons, tumble } = game;
            let numbers =
                [at.x, at.y, at.z, drift.x, drift.y, score.into(), balloons.into(), tumble];
            // Rounding could carry it through a ring that it has not been judged at.
            settings.set_rounded(STATE, &numbers.map(|it| (it * 1e3).trunc() / 1e3), 3);
        }
    }

    fn is_moving(&self, _: &Settings) -> bool {
        self.is_running
    }

    fn actions(&self, _: &Settings) -> &'static [Action] {
        &PAUSE
    }

    fn act(&mut self, _: &str, _: &mut Settings) {
        self.is_running = false;
    }

    fn has_handle_near(&self, _: [f64; 2], _: f64, _: &Settings) -> bool {
        self.is_running
    }

    fn keys(&self, _: &Settings) -> &'static str {
        "Arrows, or hold on one side: steer   P: pause"
    }
}
