//! Copying a quad's picture into the frame.

use crate::{Quad, Rect};
use ch00_canvas::Frame;
use ch03_zbuffer::Texture;
use ch05_walls::{Mapping, Trapezoid, draw_wall, over};

/// Draws a quad into a frame whose top left corner is that of `view`.
/// Panics if `pictures` lacks the quad's picture.
// ANCHOR: blit
pub fn blit(frame: &mut Frame, view: Rect, quad: &Quad, pictures: &[Texture]) {
    let (area, picture) = (quad.area.within(view), &pictures[quad.picture as usize]);
    if (area.width(), area.height()) != (picture.width() as i32, picture.height() as i32) {
        return stretch(frame, area, picture);
    }
    let seen = area.intersection(Rect::new(0, 0, frame.width() as i32, frame.height() as i32));
    if seen.is_empty() {
        return;
    }
    for y in seen.top..seen.bottom {
        let texels = &picture.row((y - area.top) as usize)[(seen.left - area.left) as usize..];
        let pixels = &mut frame.row_mut(y as usize)[seen.left as usize..seen.right as usize];
        for (pixel, &texel) in pixels.iter_mut().zip(texels) {
            *pixel = over(texel, *pixel);
        }
    }
}
// ANCHOR_END: blit

/// A picture at any other size is a wall whose two ends are equally far away.
fn stretch(frame: &mut Frame, area: Rect, picture: &Texture) {
    let [left, top, width, height] =
        [area.left, area.top, area.width(), area.height()].map(f64::from);
    let once = Mapping::new(picture.width() as f64, picture.height() as f64);
    draw_wall(frame, Trapezoid::rectangle(left, top, width, height), picture, &once);
}
