//! Many depths to a pixel, and one colour to a surface.

use crate::Grid;
use crate::shares::{PixelShader, Shares};
use ch00_canvas::Frame;
use ch03_zbuffer::{DepthSpan, Shader, Visibility, ZBuffer};
use ch10_light::{Encoding, SurfaceNumbers};

// ANCHOR: multisample
/// Draws spans that lie on the grid, with a shader that knows only whole pixels. Returns how
/// often it had to shade.
pub fn multisample(
    spans: impl Iterator<Item = DepthSpan>,
    grid: &Grid,
    shader: &impl Shader,
    encoding: Encoding,
    frame: &mut Frame,
) -> usize {
    let mut samples = Frame::new(grid.size().0, grid.size().1);
    ZBuffer::default().draw(spans, &SurfaceNumbers, &mut samples);

    let mut by_pixel = PixelShader { shader, shaded: 0 };
    let mut shares = Shares::default();
    for line in 0..frame.height() {
        for (x, pixel) in frame.row_mut(line).iter_mut().enumerate() {
            for y in line * grid.down()..(line + 1) * grid.down() {
                let surfaces = &samples.row(y)[x * grid.across()..][..grid.across()];
                surfaces.iter().for_each(|&surface| shares.add(surface, 1));
            }
            *pixel = shares.mix(encoding, |surface| by_pixel.color(surface, x, line));
        }
    }
    by_pixel.shaded
}
// ANCHOR_END: multisample
