//! Getting a WebGL2 context ready to draw quads. It is done once.

use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlUniformLocation};

/// The texture units, in the order of their numbers.
const TEXTURES: [&str; 2] = ["atlas", "table"];
pub(super) const ATLAS: u32 = Gl::TEXTURE0;
pub(super) const TABLE: u32 = Gl::TEXTURE1;

/// The context, and the place of the shaders' `view`.
pub(super) fn context() -> Result<(Gl, Option<WebGlUniformLocation>), String> {
    let open = || {
        let canvas = web_sys::window()?.document()?.create_element("canvas").ok()?;
        let context = canvas.dyn_into::<HtmlCanvasElement>().ok()?.get_context("webgl2").ok()??;
        let gl: Gl = context.dyn_into().ok()?;
        Some((gl.create_program()?, gl))
    };
    let (program, gl) = open().ok_or("this browser has no WebGL2")?;
    let shaders = [
        (Gl::VERTEX_SHADER, include_str!("quad.vert")),
        (Gl::FRAGMENT_SHADER, include_str!("quad.frag")),
    ];
    for (kind, source) in shaders {
        let shader = gl.create_shader(kind).ok_or("WebGL2 has stopped")?;
        gl.shader_source(&shader, source);
        gl.compile_shader(&shader);
        if gl.get_shader_parameter(&shader, Gl::COMPILE_STATUS).is_falsy() {
            let why = gl.get_shader_info_log(&shader).unwrap_or_default();
            return Err(format!("a shader does not compile: {why}"));
        }
        gl.attach_shader(&program, &shader);
    }
    gl.link_program(&program);
    gl.use_program(Some(&program));

    for (unit, name) in (0..).zip(TEXTURES) {
        gl.active_texture(Gl::TEXTURE0 + unit);
        gl.bind_texture(Gl::TEXTURE_2D, gl.create_texture().as_ref());
        for filter in [Gl::TEXTURE_MIN_FILTER, Gl::TEXTURE_MAG_FILTER] {
            gl.tex_parameteri(Gl::TEXTURE_2D, filter, Gl::NEAREST as i32);
        }
        gl.uniform1i(gl.get_uniform_location(&program, name).as_ref(), unit as i32);
    }

    // The picture is read back and never shown, so it goes into a frame of our own.
    let (colors, kind) = (gl.create_renderbuffer(), Gl::RENDERBUFFER);
    gl.bind_renderbuffer(kind, colors.as_ref());
    gl.bind_framebuffer(Gl::FRAMEBUFFER, gl.create_framebuffer().as_ref());
    gl.framebuffer_renderbuffer(Gl::FRAMEBUFFER, Gl::COLOR_ATTACHMENT0, kind, colors.as_ref());

    // Chapter 5's `over`.
    gl.enable(Gl::BLEND);
    gl.blend_func(Gl::SRC_ALPHA, Gl::ONE_MINUS_SRC_ALPHA);
    gl.disable(Gl::DITHER);
    let view = gl.get_uniform_location(&program, "view");
    Ok((gl, view))
}
