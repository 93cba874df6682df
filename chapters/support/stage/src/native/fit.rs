//! Scaling a frame to the window.

use ch00_canvas::Frame;

/// Where a frame lies in the window: centred, and enlarged by a whole number or shrunk to fit.
pub(super) struct Fit {
    enlarge: usize,
    shrink: usize,
    pub(super) size: (usize, usize),
    corner: (usize, usize),
}

impl Fit {
    pub(super) fn new(frame: &Frame, room: (usize, usize)) -> Self {
        let (width, height) = (frame.width().max(1), frame.height().max(1));
        let (enlarge, shrink) = match (room.0 / width).min(room.1 / height) {
            0 if room.0 * height < room.1 * width => (room.0, width),
            0 => (room.1, height),
            times => (times, 1),
        };
        let size = (frame.width() * enlarge / shrink, frame.height() * enlarge / shrink);
        Self { enlarge, shrink, size, corner: ((room.0 - size.0) / 2, (room.1 - size.1) / 2) }
    }

    pub(super) fn to_frame(&self, x: f32, y: f32) -> [f64; 2] {
        [(x, self.corner.0), (y, self.corner.1)]
            .map(|(at, from)| (at as f64 - from as f64) * self.scale())
    }

    /// How many of the frame's pixels make one of the window's.
    pub(super) fn scale(&self) -> f64 {
        self.shrink as f64 / self.enlarge as f64
    }

    /// Where the centre of one of the frame's pixels is in the window.
    pub(super) fn to_window(&self, (x, y): (i32, i32)) -> (i32, i32) {
        let place =
            |at: i32, from: usize| ((f64::from(at) + 0.5) / self.scale()) as i32 + from as i32;
        (place(x, self.corner.0), place(y, self.corner.1))
    }

    pub(super) fn copy(&self, frame: &Frame, screen: &mut Frame) {
        let source = |at: usize| (2 * at + 1) * self.shrink / (2 * self.enlarge);
        let columns = Vec::from_iter((0..self.size.0).map(source));
        for y in 0..self.size.1 {
            let line = frame.row(source(y));
            let target = &mut screen.row_mut(self.corner.1 + y)[self.corner.0..];
            target.iter_mut().zip(&columns).for_each(|(pixel, &x)| *pixel = line[x]);
        }
    }
}
