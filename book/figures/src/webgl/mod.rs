//! Chapter 6's graphics card, in a browser.
//!
//! Our texels are blue, green, red and alpha in memory, and line 0 is the top one. WebGL takes them
//! for red first and the bottom line first, but makes the same mistakes as it hands the frame back.

mod gl;
mod setup;

use ch00_canvas::{Color, Frame};
use ch03_zbuffer::Texture;
use ch06_overlays::{Card, Rect, Source, Vertex};
use gl::Gl;
use setup::{ATLAS, TABLE};
use std::collections::BTreeMap;
use std::ops::Range;
use wasm_bindgen::JsValue;

/// The table is a texture of this many entries across.
const TABLE_WIDTH: usize = 256;

struct WebGl {
    gl: Gl,
    view: JsValue,
    /// Each with the record of how its vertices are laid out.
    buffers: BTreeMap<Source, (JsValue, JsValue)>,
    frame_size: (i32, i32),
    fault: Option<String>,
}

pub(crate) fn open() -> Result<(Box<dyn Card>, &'static str), String> {
    let (gl, view) = setup::context()?;
    let card = WebGl { gl, view, buffers: BTreeMap::new(), frame_size: (0, 0), fault: None };
    Ok((Box::new(card), "WebGL2"))
}

impl WebGl {
    /// Makes a buffer the one that later calls mean.
    fn bind(&mut self, source: Source) {
        let gl = &self.gl;
        let (buffer, layout) = self.buffers.entry(source).or_insert_with(|| {
            let (buffer, layout) = (gl.createBuffer(), gl.createVertexArray());
            gl.bindVertexArray(&layout);
            gl.bindBuffer(Gl::ARRAY_BUFFER, &buffer);
            for (location, numbers, offset) in [(0, 2, 0), (1, 2, 8), (2, 1, 16)] {
                let stride = size_of::<Vertex>() as i32;
                gl.enableVertexAttribArray(location);
                gl.vertexAttribIPointer(location, numbers, Gl::INT, stride, offset);
            }
            (buffer, layout)
        });
        gl.bindVertexArray(layout);
        gl.bindBuffer(Gl::ARRAY_BUFFER, buffer);
    }

    /// Makes a unit's texture the one that later calls mean, unless the card takes none so large.
    fn select(&mut self, unit: u32, size: [usize; 2]) -> Option<[i32; 2]> {
        let [width, height] = size.map(|n| n as i32);
        let most = self.gl.getParameter(Gl::MAX_TEXTURE_SIZE).as_f64();
        if most.is_some_and(|most| f64::from(width.max(height)) > most) {
            self.fault = Some(format!("this card takes no texture of {width}x{height}"));
            return None;
        }
        self.gl.activeTexture(unit);
        Some([width, height])
    }

    /// Fills a part of the atlas if there is a `corner`, or else all of it anew.
    fn fill_atlas(&mut self, corner: Option<[i32; 2]>, picture: &Texture) {
        let size = [picture.width(), picture.height()];
        let Some([width, height]) = self.select(ATLAS, size) else { return };
        let texels = (0..picture.height()).flat_map(|y| picture.row(y));
        let bytes = Vec::from_iter(texels.map(|texel| texel.to_le_bytes())).into_flattened();
        let (format, kind) = (Gl::RGBA, Gl::UNSIGNED_BYTE);
        match corner {
            None => self.gl.texImageBytes(
                Gl::TEXTURE_2D,
                0,
                Gl::RGBA8,
                width,
                height,
                0,
                format,
                kind,
                &bytes,
            ),
            Some([x, y]) => self.gl.texSubImageBytes(
                Gl::TEXTURE_2D,
                0,
                x,
                y,
                width,
                height,
                format,
                kind,
                &bytes,
            ),
        }
    }

    fn fill_table(&mut self, corner: Option<[i32; 2]>, entries: &[Rect]) {
        let size = [entries.len().min(TABLE_WIDTH), entries.len().div_ceil(TABLE_WIDTH)];
        let Some([width, height]) = self.select(TABLE, size) else { return };
        let numbers = entries.iter().flat_map(|it| [it.left, it.top, it.width(), it.height()]);
        let numbers = Vec::from_iter(numbers);
        let (format, kind) = (Gl::RGBA_INTEGER, Gl::INT);
        match corner {
            None => self.gl.texImageInts(
                Gl::TEXTURE_2D,
                0,
                Gl::RGBA32I,
                width,
                height,
                0,
                format,
                kind,
                &numbers,
            ),
            Some([x, y]) => self.gl.texSubImageInts(
                Gl::TEXTURE_2D,
                0,
                x,
                y,
                width,
                height,
                format,
                kind,
                &numbers,
            ),
        }
    }

    fn clear(&mut self, view: Rect, background: Color) {
        let (gl, size @ (width, height)) = (&self.gl, (view.width(), view.height()));
        if std::mem::replace(&mut self.frame_size, size) != size {
            gl.renderbufferStorage(Gl::RENDERBUFFER, Gl::RGBA8, width, height);
            gl.viewport(0, 0, width, height);
        }
        gl.uniform4i(&self.view, view.left, view.top, width, height);
        let [first, second, third, _] = background.to_le_bytes().map(|n| f32::from(n) / 255.0);
        gl.clearColor(first, second, third, 1.0);
        gl.clear(Gl::COLOR_BUFFER_BIT);
    }

    /// Waits until the card has finished.
    fn read_back(&mut self, frame: &mut Frame) -> Result<(), String> {
        let (gl, (width, height)) = (&self.gl, self.frame_size);
        let mut bytes = vec![0; 4 * frame.pixels().len()];
        let (format, kind) = (Gl::RGBA, Gl::UNSIGNED_BYTE);
        gl.readPixels(0, 0, width, height, format, kind, &mut bytes);
        for (pixel, bytes) in frame.pixels_mut().iter_mut().zip(bytes.as_chunks().0) {
            *pixel = u32::from_le_bytes(*bytes) & 0xff_ffff;
        }
        match (self.fault.take(), gl.getError()) {
            (Some(fault), _) => Err(fault),
            _ if gl.isContextLost() => Err("the browser has taken WebGL2 away".into()),
            (_, Gl::NO_ERROR) => Ok(()),
            (_, error) => Err(format!("WebGL2 reports error {error}")),
        }
    }
}

impl Card for WebGl {
    fn send_buffer(&mut self, buffer: Source, vertices: &[Vertex]) {
        let usage = if buffer == Source::Sprites { Gl::STREAM_DRAW } else { Gl::STATIC_DRAW };
        self.bind(buffer);
        self.gl.bufferData(Gl::ARRAY_BUFFER, vertices.as_flattened(), usage);
    }

    fn patch_buffer(&mut self, buffer: Source, first: usize, vertices: &[Vertex]) {
        let offset = first * size_of::<Vertex>();
        self.bind(buffer);
        self.gl.bufferSubData(Gl::ARRAY_BUFFER, offset as f64, vertices.as_flattened());
    }

    fn send_atlas(&mut self, atlas: &Texture) {
        self.fill_atlas(None, atlas);
    }

    fn patch_atlas(&mut self, place: Rect, picture: &Texture) {
        self.fill_atlas(Some([place.left, place.top]), picture);
    }

    fn send_table(&mut self, table: &[Rect]) {
        self.fill_table(None, table);
    }

    fn patch_table(&mut self, picture: usize, place: Rect) {
        let corner = [picture % TABLE_WIDTH, picture / TABLE_WIDTH].map(|n| n as i32);
        self.fill_table(Some(corner), &[place]);
    }

    fn draw(
        &mut self,
        calls: &[(Source, Range<usize>)],
        view: Rect,
        background: Color,
        frame: &mut Frame,
    ) -> Result<(), String> {
        // ANCHOR: draw
        self.clear(view, background);
        for (buffer, vertices) in calls {
            self.bind(*buffer);
            self.gl.drawArrays(Gl::TRIANGLES, vertices.start as i32, vertices.len() as i32);
        }
        self.read_back(frame)
        // ANCHOR_END: draw
    }
}

impl Drop for WebGl {
    /// A page may have only a few contexts, and the garbage collector is in no hurry.
    fn drop(&mut self) {
        if let Some(extension) = self.gl.getExtension("WEBGL_lose_context") {
            extension.loseContext();
        }
    }
}
