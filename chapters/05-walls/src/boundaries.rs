//! The other way to find the texel column: walk along the texture, and ask where each texel ends.

use crate::{Column, Trapezoid, pixel};

impl Trapezoid {
    // ANCHOR: by_texel
    /// The screen x of the point that lies the fraction `u` of the way along the wall.
    #[inline]
    pub fn x_at(&self, u: f64) -> f64 {
        let z = self.lz + u * (self.rz - self.lz);
        self.left + u * self.rz / z * (self.right - self.left)
    }

    /// The columns of a wall `tw` texels long. Each takes its `u` from the middle of its texel.
    pub fn columns_by_texel(self, tw: u32, width: usize) -> impl Iterator<Item = Column> {
        let wall = self.ordered();
        let pixels = pixel::between(wall.left, wall.right, width);
        // Start at the first texel on screen, however many lie to the left of it.
        let mut texel = (wall.u_at(pixel::centre(pixels.start)) * f64::from(tw)) as u32;
        let end_of = move |texel| wall.x_at((f64::from(texel) + 1.0) / f64::from(tw));
        let mut end = end_of(texel);
        pixels.map(move |x| {
            while end <= pixel::centre(x) && texel < tw.saturating_sub(1) {
                texel += 1;
                end = end_of(texel);
            }
            wall.column_with(x, (f64::from(texel) + 0.5) / f64::from(tw))
        })
    }
    // ANCHOR_END: by_texel
}
