//! As much of WebGL2 as we call, under its own names. The crates that declare all of it would add a
//! tenth to the first build of the modules.

#![allow(
    non_snake_case,
    clippy::too_many_arguments,
    reason = "the names and arguments are WebGL's"
)]

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub(super) type Canvas;
    pub(super) type Gl;
    pub(super) type LoseContext;

    #[wasm_bindgen(js_namespace = document)]
    pub(super) fn createElement(tag: &str) -> Canvas;
    #[wasm_bindgen(method)]
    pub(super) fn getContext(this: &Canvas, kind: &str) -> Option<Gl>;
    #[wasm_bindgen(method)]
    pub(super) fn loseContext(this: &LoseContext);
}

macro_rules! methods {
    ($($name:ident $(as $js:ident)? ($($argument:tt)*) $(-> $result:ty)?;)*) => {
        #[wasm_bindgen]
        extern "C" {$(
            #[wasm_bindgen(method $(, js_name = $js)?)]
            pub(super) fn $name(this: &Gl, $($argument)*) $(-> $result)?;
        )*}
    };
}

methods! {
    activeTexture(unit: u32);
    attachShader(program: &JsValue, shader: &JsValue);
    bindBuffer(target: u32, buffer: &JsValue);
    bindFramebuffer(target: u32, frame: &JsValue);
    bindRenderbuffer(target: u32, colors: &JsValue);
    bindTexture(target: u32, texture: &JsValue);
    bindVertexArray(layout: &JsValue);
    blendFunc(source: u32, destination: u32);
    bufferData(target: u32, numbers: &[i32], usage: u32);
    bufferSubData(target: u32, offset: f64, numbers: &[i32]);
    clear(mask: u32);
    clearColor(red: f32, green: f32, blue: f32, alpha: f32);
    compileShader(shader: &JsValue);
    createBuffer() -> JsValue;
    createFramebuffer() -> JsValue;
    createProgram() -> JsValue;
    createRenderbuffer() -> JsValue;
    createShader(kind: u32) -> JsValue;
    createTexture() -> JsValue;
    createVertexArray() -> JsValue;
    disable(feature: u32);
    drawArrays(shape: u32, first: i32, count: i32);
    enable(feature: u32);
    enableVertexAttribArray(location: u32);
    framebufferRenderbuffer(target: u32, place: u32, kind: u32, colors: &JsValue);
    getError() -> u32;
    getExtension(name: &str) -> Option<LoseContext>;
    getParameter(name: u32) -> JsValue;
    getShaderInfoLog(shader: &JsValue) -> Option<String>;
    getShaderParameter(shader: &JsValue, name: u32) -> JsValue;
    getUniformLocation(program: &JsValue, name: &str) -> JsValue;
    isContextLost() -> bool;
    linkProgram(program: &JsValue);
    readPixels(x: i32, y: i32, width: i32, height: i32, format: u32, kind: u32, to: &mut [u8]);
    renderbufferStorage(target: u32, format: u32, width: i32, height: i32);
    shaderSource(shader: &JsValue, source: &str);
    texParameteri(target: u32, name: u32, value: i32);
    uniform1i(place: &JsValue, value: i32);
    uniform4i(place: &JsValue, x: i32, y: i32, z: i32, w: i32);
    useProgram(program: &JsValue);
    vertexAttribIPointer(location: u32, count: i32, kind: u32, stride: i32, offset: i32);
    viewport(x: i32, y: i32, width: i32, height: i32);
    // A slice's type decides which kind of array WebGL is given, so each of these comes twice.
    texImageBytes as texImage2D(target: u32, level: i32, stored: u32, width: i32, height: i32,
        border: i32, format: u32, kind: u32, data: &[u8]);
    texImageInts as texImage2D(target: u32, level: i32, stored: u32, width: i32, height: i32,
        border: i32, format: u32, kind: u32, data: &[i32]);
    texSubImageBytes as texSubImage2D(target: u32, level: i32, x: i32, y: i32, width: i32,
        height: i32, format: u32, kind: u32, data: &[u8]);
    texSubImageInts as texSubImage2D(target: u32, level: i32, x: i32, y: i32, width: i32,
        height: i32, format: u32, kind: u32, data: &[i32]);
}

impl Gl {
    pub(super) const ARRAY_BUFFER: u32 = 0x8892;
    pub(super) const BLEND: u32 = 0x0be2;
    pub(super) const COLOR_ATTACHMENT0: u32 = 0x8ce0;
    pub(super) const COLOR_BUFFER_BIT: u32 = 0x4000;
    pub(super) const COMPILE_STATUS: u32 = 0x8b81;
    pub(super) const DITHER: u32 = 0x0bd0;
    pub(super) const FRAGMENT_SHADER: u32 = 0x8b30;
    pub(super) const FRAMEBUFFER: u32 = 0x8d40;
    pub(super) const INT: u32 = 0x1404;
    pub(super) const MAX_TEXTURE_SIZE: u32 = 0x0d33;
    pub(super) const NEAREST: u32 = 0x2600;
    pub(super) const NO_ERROR: u32 = 0x0000;
    pub(super) const ONE_MINUS_SRC_ALPHA: u32 = 0x0303;
    pub(super) const RENDERBUFFER: u32 = 0x8d41;
    pub(super) const RGBA: u32 = 0x1908;
    pub(super) const RGBA32I: u32 = 0x8d82;
    pub(super) const RGBA8: u32 = 0x8058;
    pub(super) const RGBA_INTEGER: u32 = 0x8d99;
    pub(super) const SRC_ALPHA: u32 = 0x0302;
    pub(super) const STATIC_DRAW: u32 = 0x88e4;
    pub(super) const STREAM_DRAW: u32 = 0x88e0;
    pub(super) const TEXTURE0: u32 = 0x84c0;
    pub(super) const TEXTURE1: u32 = 0x84c1;
    pub(super) const TEXTURE_2D: u32 = 0x0de1;
    pub(super) const TEXTURE_MAG_FILTER: u32 = 0x2800;
    pub(super) const TEXTURE_MIN_FILTER: u32 = 0x2801;
    pub(super) const TRIANGLES: u32 = 0x0004;
    pub(super) const UNSIGNED_BYTE: u32 = 0x1401;
    pub(super) const VERTEX_SHADER: u32 = 0x8b31;
}
