//! The figures of "A game of your own". They draw with the plain program in `examples/`, and one
//! of them is that program's game.

#[path = "../examples/game.rs"]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "its `main` is left out"))]
mod game;
mod matrix;
mod playing;
mod workbench;

use span_stage::Program;

/// The scenes and controls of `span-game`.
pub fn program() -> Program {
    let scenes = [playing::scene(), matrix::scene()].into_iter().chain(workbench::scenes());
    Program::new("span-game", "Moves things with matrices, and plays a game with them.", scenes)
}
