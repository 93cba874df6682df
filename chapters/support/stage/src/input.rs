//! What the keys and the pointer did since the last frame.

/// The state of the keys and the mouse, and the time that has passed.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Input {
    /// Seconds since the last frame. Scale all motion by it.
    pub seconds: f64,
    /// The arrow keys (or W, A, S, D), each -1, 0 or 1: right is +x and up is +y.
    pub arrows: [f64; 2],
    /// Notches that the wheel turned; away from the reader is positive.
    pub wheel: f64,
    /// The mouse, while its main button is held on the picture.
    pub pointer: Option<Pointer>,
    /// Where the mouse is, held or not, in the frame's pixels. A finger has no such place.
    pub hover: Option<[f64; 2]>,
    /// How far it was dragged with one of its other buttons.
    pub slide: [f64; 2],
}

/// A held mouse button, in the frame's pixels.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Pointer {
    /// Where it is.
    pub at: [f64; 2],
    /// How far it moved since the last frame.
    pub moved: [f64; 2],
    /// Whether the button went down in this frame.
    pub pressed: bool,
}
