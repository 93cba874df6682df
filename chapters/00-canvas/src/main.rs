//! Shows a frame in a window.

// ANCHOR: window
use ch00_canvas::{Frame, sunset};
use minifb::{Key, Window, WindowOptions};
use std::time::Instant;

fn main() -> Result<(), String> {
    let (width, height) = (720, 405);
    let mut frame = Frame::new(width, height);
    let mut window = Window::new("A canvas", width, height, WindowOptions::default())
        .map_err(|cause| format!("no window could be opened; is there a display? {cause}"))?;
    window.set_target_fps(60);

    let start = Instant::now();
    while window.is_open() && !window.is_key_down(Key::Escape) {
        sunset(&mut frame, start.elapsed().as_secs_f64());
        window.update_with_buffer(frame.pixels(), width, height).map_err(|e| e.to_string())?;
    }
    Ok(())
}
// ANCHOR_END: window
