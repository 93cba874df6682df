//! Getting a WebGL2 context ready to draw quads. It is done once.

use super::gl::{Gl, createElement};
use wasm_bindgen::JsValue;

/// The texture units, in the order of their numbers.
const TEXTURES: [&str; 2] = ["atlas", "table"];
pub(super) const ATLAS: u32 = Gl::TEXTURE0;
pub(super) const TABLE: u32 = Gl::TEXTURE1;

/// The context, and the place of the shaders' `view`.
pub(super) fn context() -> Result<(Gl, JsValue), String> {
    let gl = createElement("canvas").getContext("webgl2").ok_or("this browser has no WebGL2")?;
    let program = gl.createProgram();
    let shaders = [
        (Gl::VERTEX_SHADER, include_str!("quad.vert")),
        (Gl::FRAGMENT_SHADER, include_str!("quad.frag")),
    ];
    for (kind, source) in shaders {
        let shader = gl.createShader(kind);
        if shader.is_null() {
            return Err("WebGL2 has stopped".into());
        }
        gl.shaderSource(&shader, source);
        gl.compileShader(&shader);
        if gl.getShaderParameter(&shader, Gl::COMPILE_STATUS).is_falsy() {
            let why = gl.getShaderInfoLog(&shader).unwrap_or_default();
            return Err(format!("a shader does not compile: {why}"));
        }
        gl.attachShader(&program, &shader);
    }
    gl.linkProgram(&program);
    gl.useProgram(&program);

    for (unit, name) in (0..).zip(TEXTURES) {
        gl.activeTexture(Gl::TEXTURE0 + unit);
        gl.bindTexture(Gl::TEXTURE_2D, &gl.createTexture());
        for filter in [Gl::TEXTURE_MIN_FILTER, Gl::TEXTURE_MAG_FILTER] {
            gl.texParameteri(Gl::TEXTURE_2D, filter, Gl::NEAREST as i32);
        }
        gl.uniform1i(&gl.getUniformLocation(&program, name), unit as i32);
    }

    // The picture is read back and never shown, so it goes into a frame of our own.
    let (colors, kind) = (gl.createRenderbuffer(), Gl::RENDERBUFFER);
    gl.bindRenderbuffer(kind, &colors);
    gl.bindFramebuffer(Gl::FRAMEBUFFER, &gl.createFramebuffer());
    gl.framebufferRenderbuffer(Gl::FRAMEBUFFER, Gl::COLOR_ATTACHMENT0, kind, &colors);

    // Chapter 5's `over`.
    gl.enable(Gl::BLEND);
    gl.blendFunc(Gl::SRC_ALPHA, Gl::ONE_MINUS_SRC_ALPHA);
    gl.disable(Gl::DITHER);
    let view = gl.getUniformLocation(&program, "view");
    Ok((gl, view))
}
