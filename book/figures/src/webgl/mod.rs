//! Chapter 6's graphics card, in a browser.
//!
//! Our texels are blue, green, red and alpha in memory, and line 0 is the top one. WebGL takes them
//! for red first and the bottom line first, but makes the same mistakes as it hands the frame back.

mod setup;

use ch00_canvas::{Color, Frame};
use ch03_zbuffer::Texture;
use ch06_overlays::{Card, Rect, Source, Vertex};
use setup::{ATLAS, TABLE};
use std::collections::BTreeMap;
use std::ops::Range;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::{Int32Array, Uint8Array};
use web_sys::{
    WebGl2RenderingContext as Gl, WebGlBuffer, WebGlUniformLocation, WebGlVertexArrayObject,
    WebglLoseContext,
};

/// The table is a texture of this many entries across.
const TABLE_WIDTH: usize = 256;

struct WebGl {
    gl: Gl,
    view: Option<WebGlUniformLocation>,
    /// Each with the record of how its vertices are laid out.
    buffers: BTreeMap<Source, (Option<WebGlBuffer>, Option<WebGlVertexArrayObject>)>,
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
            let (buffer, layout) = (gl.create_buffer(), gl.create_vertex_array());
            gl.bind_vertex_array(layout.as_ref());
            gl.bind_buffer(Gl::ARRAY_BUFFER, buffer.as_ref());
            for (location, numbers, offset) in [(0, 2, 0), (1, 2, 8), (2, 1, 16)] {
                let stride = size_of::<Vertex>() as i32;
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_i_pointer_with_i32(location, numbers, Gl::INT, stride, offset);
            }
            (buffer, layout)
        });
        gl.bind_vertex_array(layout.as_ref());
        gl.bind_buffer(Gl::ARRAY_BUFFER, buffer.as_ref());
    }

    /// Fills the texture of a unit: a part of it if there is a `corner`, or else all of it anew.
    fn fill(&mut self, unit: u32, corner: Option<[i32; 2]>, size: [usize; 2], data: &JsValue) {
        let (gl, target, [width, height]) = (&self.gl, Gl::TEXTURE_2D, size.map(|n| n as i32));
        let (stored, format, kind) = match unit {
            ATLAS => (Gl::RGBA8, Gl::RGBA, Gl::UNSIGNED_BYTE),
            _ => (Gl::RGBA32I, Gl::RGBA_INTEGER, Gl::INT),
        };
        let most = gl.get_parameter(Gl::MAX_TEXTURE_SIZE).ok().and_then(|most| most.as_f64());
        if most.is_some_and(|most| f64::from(width.max(height)) > most) {
            self.fault = Some(format!("this card takes no texture of {width}x{height}"));
            return;
        }
        gl.active_texture(unit);
        let data = Some(data.unchecked_ref());
        let outcome = match corner {
            None => gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_array_buffer_view(
                target, 0, stored as i32, width, height, 0, format, kind, data,
            ),
            Some([x, y]) => gl.tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_array_buffer_view(
                target, 0, x, y, width, height, format, kind, data,
            ),
        };
        if outcome.is_err() {
            self.fault = Some("the card refused a texture".into());
        }
    }

    fn fill_atlas(&mut self, corner: Option<[i32; 2]>, picture: &Texture) {
        let texels = (0..picture.height()).flat_map(|y| picture.row(y));
        let bytes = Vec::from_iter(texels.map(|texel| texel.to_le_bytes())).into_flattened();
        let size = [picture.width(), picture.height()];
        self.fill(ATLAS, corner, size, &Uint8Array::from(&bytes[..]));
    }

    fn fill_table(&mut self, corner: Option<[i32; 2]>, entries: &[Rect]) {
        let numbers = entries.iter().flat_map(|it| [it.left, it.top, it.width(), it.height()]);
        let size = [entries.len().min(TABLE_WIDTH), entries.len().div_ceil(TABLE_WIDTH)];
        self.fill(TABLE, corner, size, &Int32Array::from(&Vec::from_iter(numbers)[..]));
    }

    fn clear(&mut self, view: Rect, background: Color) {
        let (gl, size @ (width, height)) = (&self.gl, (view.width(), view.height()));
        if std::mem::replace(&mut self.frame_size, size) != size {
            gl.renderbuffer_storage(Gl::RENDERBUFFER, Gl::RGBA8, width, height);
            gl.viewport(0, 0, width, height);
        }
        gl.uniform4i(self.view.as_ref(), view.left, view.top, width, height);
        let [first, second, third, _] = background.to_le_bytes().map(|n| f32::from(n) / 255.0);
        gl.clear_color(first, second, third, 1.0);
        gl.clear(Gl::COLOR_BUFFER_BIT);
    }

    /// Waits until the card has finished.
    fn read_back(&mut self, frame: &mut Frame) -> Result<(), String> {
        let (gl, (width, height)) = (&self.gl, self.frame_size);
        let mut bytes = vec![0; 4 * frame.pixels().len()];
        let (format, kind) = (Gl::RGBA, Gl::UNSIGNED_BYTE);
        let read =
            gl.read_pixels_with_opt_u8_array(0, 0, width, height, format, kind, Some(&mut bytes));
        for (pixel, bytes) in frame.pixels_mut().iter_mut().zip(bytes.as_chunks().0) {
            *pixel = u32::from_le_bytes(*bytes) & 0xff_ffff;
        }
        match (self.fault.take(), gl.get_error()) {
            (Some(fault), _) => Err(fault),
            _ if gl.is_context_lost() => Err("the browser has taken WebGL2 away".into()),
            (_, Gl::NO_ERROR) if read.is_ok() => Ok(()),
            (_, error) => Err(format!("WebGL2 reports error {error}")),
        }
    }
}

impl Card for WebGl {
    fn send_buffer(&mut self, buffer: Source, vertices: &[Vertex]) {
        let usage = if buffer == Source::Sprites { Gl::STREAM_DRAW } else { Gl::STATIC_DRAW };
        let numbers = Int32Array::from(vertices.as_flattened());
        self.bind(buffer);
        self.gl.buffer_data_with_array_buffer_view(Gl::ARRAY_BUFFER, &numbers, usage);
    }

    fn patch_buffer(&mut self, buffer: Source, first: usize, vertices: &[Vertex]) {
        let (offset, numbers) =
            (first * size_of::<Vertex>(), Int32Array::from(vertices.as_flattened()));
        self.bind(buffer);
        self.gl.buffer_sub_data_with_f64_and_array_buffer_view(
            Gl::ARRAY_BUFFER,
            offset as f64,
            &numbers,
        );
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
            self.gl.draw_arrays(Gl::TRIANGLES, vertices.start as i32, vertices.len() as i32);
        }
        self.read_back(frame)
        // ANCHOR_END: draw
    }
}

impl Drop for WebGl {
    /// A page may have only a few contexts, and the garbage collector is in no hurry.
    fn drop(&mut self) {
        if let Ok(Some(extension)) = self.gl.get_extension("WEBGL_lose_context") {
            extension.unchecked_into::<WebglLoseContext>().lose_context();
        }
    }
}
