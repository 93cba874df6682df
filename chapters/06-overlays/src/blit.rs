//! Copying a quad's picture into the frame.

use crate::{Atlas, Quad, Rect};
use ch00_canvas::Frame;
use ch03_zbuffer::Texture;
use ch05_walls::{Mapping, Trapezoid, draw_wall, over};

/// Draws a quad into a frame whose top left corner is that of `view`.
/// Panics if the atlas lacks the quad's picture.
pub fn blit(frame: &mut Frame, view: Rect, quad: &Quad, atlas: &Atlas) {
    copy(frame, quad.area.within(view), atlas.texture(), atlas.table()[quad.picture as usize]);
}

// ANCHOR: blit
/// Fills an `area` of the frame with a `part` of a texture.
pub(crate) fn copy(frame: &mut Frame, area: Rect, texture: &Texture, part: Rect) {
    let seen = area.intersection(Rect::new(0, 0, frame.width() as i32, frame.height() as i32));
    if seen.is_empty() {
        return;
    }
    if (area.width(), area.height()) != (part.width(), part.height()) {
        return stretch(frame, area, texture, part);
    }
    let (across, down) = (part.left - area.left, part.top - area.top);
    for y in seen.top..seen.bottom {
        let texels = &texture.row((y + down) as usize)[(seen.left + across) as usize..];
        let pixels = &mut frame.row_mut(y as usize)[seen.left as usize..seen.right as usize];
        for (pixel, &texel) in pixels.iter_mut().zip(texels) {
            *pixel = over(texel, *pixel);
        }
    }
}
// ANCHOR_END: blit

/// A picture at any other size is a wall whose two ends are equally far away.
fn stretch(frame: &mut Frame, area: Rect, texture: &Texture, part: Rect) {
    /// A centre that falls exactly between two texels takes the second, however the sums round.
    const NUDGE: f64 = 1e-7;
    let measure = |rect: Rect| [rect.left, rect.top, rect.width(), rect.height()].map(f64::from);
    let [left, top, width, height] = measure(area);
    let [x, y, across, down] = measure(part);
    let mapping = Mapping::new(across, down).shifted(x + NUDGE, y + NUDGE);
    draw_wall(frame, Trapezoid::rectangle(left, top, width, height), texture, &mapping);
}
