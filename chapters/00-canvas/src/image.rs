//! A picture that was not drawn here, but read or made beforehand.

/// The pixels of an image file, or of a built-in picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Pixels across.
    pub width: usize,
    /// Pixels down.
    pub height: usize,
    /// `0xAARRGGBB`, rows from the top down. Alpha 255 is opaque; colours are not premultiplied.
    pub pixels: Vec<u32>,
}
