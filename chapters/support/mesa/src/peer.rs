//! llvmpipe's side of the race.
//!
//! Every `unsafe` here is a call of OpenGL on the thread whose context is current, with objects of
//! that context, and slices of the sizes that the call is told.

use crate::geometry::{Part, Vertex, parts};
use crate::{Case, Look, SHADOW_SIDE};
use anyhow::{Error, Result, ensure};
use ch00_canvas::Frame;
use ch01_projection::{Cull, Shot};
use ch10_light::{SunView, Wrap};
use glam::{DMat4, DVec3, DVec4, dvec4};
use glow::*;

const VERTEX: &str = include_str!("vertex.glsl");
const FRAGMENT: &str = include_str!("fragment.glsl");

pub struct Peer<'a> {
    gl: &'a Context,
    case: &'a Case,
    parts: Vec<Uploaded>,
    /// For parts with no texture, and for those with one.
    programs: [Program; 2],
    depth_only: Program,
    screen: Framebuffer,
    shadows: Framebuffer,
    textures: Vec<Texture>,
}

struct Uploaded {
    vertices: VertexArray,
    buffers: [Buffer; 2],
    count: i32,
    texture: Option<Texture>,
}

impl<'a> Peer<'a> {
    pub fn new(gl: &'a Context, case: &'a Case) -> Result<Self> {
        let origin = case.model.bounds().0;
        let is_lit = case.look == Look::Lit;
        let format = if is_lit { SRGB8_ALPHA8 } else { RGBA8 };
        let (eye, sun) = (from_eye(&case.shot, origin), from_sun(case, origin));
        let flags = if is_lit { "#define LIT\n" } else { "" };
        let programs = [
            program(gl, case, origin, flags, [eye, sun])?,
            program(gl, case, origin, &format!("{flags}#define TEXTURED\n"), [eye, sun])?,
        ];
        let depth_only = program(gl, case, origin, "#define DEPTH_ONLY\n", [sun, sun])?;

        let size = case.shot.lens.size();
        let colors = texture(gl, size, format, None)?;
        let depths = texture(gl, size, DEPTH_COMPONENT24, None)?;
        let map = texture(gl, (SHADOW_SIDE, SHADOW_SIDE), DEPTH_COMPONENT24, None)?;
        filter(gl, [LINEAR; 2], [Wrap::Clamp; 2]);
        let parts = parts(case, origin).into_iter().map(|part| upload(gl, case, &part, format));
        let peer = Self {
            gl,
            case,
            parts: parts.collect::<Result<_>>()?,
            programs,
            depth_only,
            shadows: framebuffer(gl, &[(DEPTH_ATTACHMENT, map)])?,
            screen: framebuffer(gl, &[(COLOR_ATTACHMENT0, colors), (DEPTH_ATTACHMENT, depths)])?,
            textures: vec![colors, depths, map],
        };
        unsafe {
            gl.active_texture(TEXTURE1);
            gl.bind_texture(TEXTURE_2D, Some(map));
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_COMPARE_MODE, COMPARE_REF_TO_TEXTURE as i32);
            gl.active_texture(TEXTURE0);
            gl.enable(DEPTH_TEST);
            gl.enable(FRAMEBUFFER_SRGB);
            gl.polygon_offset(2.0, 4096.0);
            if case.shot.cull == Cull::Back {
                gl.enable(CULL_FACE)
            } else {
                gl.disable(CULL_FACE)
            }
            ensure!(gl.get_error() == NO_ERROR, "OpenGL refused the model");
        }
        Ok(peer)
    }

    /// One frame, which stays in Mesa's own memory.
    pub fn draw(&self) {
        let Self { gl, case, .. } = self;
        let (width, height) = case.shot.lens.size();
        unsafe {
            if case.look == Look::Lit {
                gl.bind_framebuffer(FRAMEBUFFER, Some(self.shadows));
                gl.viewport(0, 0, SHADOW_SIDE as i32, SHADOW_SIDE as i32);
                gl.clear(DEPTH_BUFFER_BIT);
                gl.enable(POLYGON_OFFSET_FILL);
                gl.use_program(Some(self.depth_only));
                for part in &self.parts {
                    gl.bind_vertex_array(Some(part.vertices));
                    gl.draw_elements(TRIANGLES, part.count, UNSIGNED_INT, 0);
                }
                gl.disable(POLYGON_OFFSET_FILL);
            }
            gl.bind_framebuffer(FRAMEBUFFER, Some(self.screen));
            gl.viewport(0, 0, width as i32, height as i32);
            gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
            for part in &self.parts {
                gl.use_program(Some(self.programs[usize::from(part.texture.is_some())]));
                gl.bind_texture(TEXTURE_2D, part.texture);
                gl.bind_vertex_array(Some(part.vertices));
                gl.draw_elements(TRIANGLES, part.count, UNSIGNED_INT, 0);
            }
            gl.finish();
        }
    }

    /// The last frame.
    pub fn picture(&self) -> Frame {
        let (width, height) = self.case.shot.lens.size();
        let (mut bytes, mut frame) = (vec![0; 4 * width * height], Frame::new(width, height));
        let into = PixelPackData::Slice(Some(&mut bytes));
        unsafe {
            self.gl.read_pixels(0, 0, width as i32, height as i32, BGRA, UNSIGNED_BYTE, into)
        };
        let upright = bytes.as_chunks().0.chunks(width).rev().flatten();
        for (pixel, &bytes) in frame.pixels_mut().iter_mut().zip(upright) {
            *pixel = u32::from_le_bytes(bytes) & 0xff_ffff;
        }
        frame
    }
}

impl Drop for Peer<'_> {
    fn drop(&mut self) {
        let Self { gl, parts, textures, .. } = self;
        unsafe {
            for part in parts {
                gl.delete_vertex_array(part.vertices);
                part.buffers.into_iter().for_each(|buffer| gl.delete_buffer(buffer));
                textures.extend(part.texture);
            }
            [self.screen, self.shadows].into_iter().for_each(|it| gl.delete_framebuffer(it));
            textures.drain(..).for_each(|texture| gl.delete_texture(texture));
        }
    }
}

/// OpenGL's depth runs from -1 on the near plane to 1, which we put infinitely far away.
fn from_eye(Shot { camera, lens, .. }: &Shot, origin: DVec3) -> DMat4 {
    let scale = lens.d() / lens.centre();
    let clip = |at: DVec3| dvec4(at.x * scale.x, at.y * scale.y, at.z - 2.0 * lens.near(), at.z);
    matrix(origin, 1.0, |point| clip(camera.to_camera_space(point)))
}

fn from_sun(Case { model, light, .. }: &Case, origin: DVec3) -> DMat4 {
    let view = SunView::around(&model.mesh, light.to_sun, 2);
    let clip = |at: DVec3| dvec4(at.x - 1.0, 1.0 - at.y, 1.0 - 2.0 * at.z, 1.0);
    matrix(origin, view.reach(), |point| clip(view.project(point)))
}

/// That of an affine function, for points counted from `origin`.
fn matrix(origin: DVec3, step: f64, function: impl Fn(DVec3) -> DVec4) -> DMat4 {
    let [x, y, z] =
        DVec3::AXES.map(|axis| (function(origin + axis * step) - function(origin)) / step);
    DMat4::from_cols(x, y, z, function(origin))
}

fn program(
    gl: &Context,
    case: &Case,
    origin: DVec3,
    flags: &str,
    matrices: [DMat4; 2],
) -> Result<Program> {
    let Case { shot: Shot { camera, .. }, light, .. } = case;
    unsafe {
        let program = gl.create_program().map_err(Error::msg)?;
        for (kind, text) in [(VERTEX_SHADER, VERTEX), (FRAGMENT_SHADER, FRAGMENT)] {
            let shader = gl.create_shader(kind).map_err(Error::msg)?;
            gl.shader_source(shader, &format!("#version 330\n{flags}{text}"));
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        ensure!(gl.get_program_link_status(program), "{}", gl.get_program_info_log(program));
        gl.use_program(Some(program));
        let place = |name| gl.get_uniform_location(program, name);
        for (name, matrix) in ["camera", "from_sun"].into_iter().zip(matrices) {
            gl.uniform_matrix_4_f32_slice(
                place(name).as_ref(),
                false,
                &matrix.as_mat4().to_cols_array(),
            );
        }
        for (name, vector) in [
            ("eye", camera.eye() - origin),
            ("to_lamp", camera.to_lamp()),
            ("to_sun", light.to_sun),
            ("sun", light.sun),
            ("sky", light.sky),
            ("ground", light.ground),
        ] {
            gl.uniform_3_f32_slice(place(name).as_ref(), &vector.as_vec3().to_array());
        }
        gl.uniform_1_i32(place("shadows").as_ref(), 1);
        Ok(program)
    }
}

/// Leaves it bound.
fn texture(
    gl: &Context,
    (width, height): (usize, usize),
    format: u32,
    texels: Option<&[u32]>,
) -> Result<Texture> {
    let bytes = texels.map(|texels| Vec::from_iter(texels.iter().flat_map(|it| it.to_le_bytes())));
    let layout = if format == DEPTH_COMPONENT24 { DEPTH_COMPONENT } else { BGRA };
    let (width, height, data) =
        (width as i32, height as i32, PixelUnpackData::Slice(bytes.as_deref()));
    unsafe {
        let texture = gl.create_texture().map_err(Error::msg)?;
        gl.bind_texture(TEXTURE_2D, Some(texture));
        gl.tex_image_2d(
            TEXTURE_2D,
            0,
            format as i32,
            width,
            height,
            0,
            layout,
            UNSIGNED_BYTE,
            data,
        );
        Ok(texture)
    }
}

/// Says how the bound texture is read.
fn filter(gl: &Context, [far, near]: [u32; 2], wrap: [Wrap; 2]) {
    let [across, down] = wrap.map(|wrap| if wrap == Wrap::Clamp { CLAMP_TO_EDGE } else { REPEAT });
    let names = [TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER, TEXTURE_WRAP_S, TEXTURE_WRAP_T];
    for (name, value) in names.into_iter().zip([far, near, across, down]) {
        unsafe { gl.tex_parameter_i32(TEXTURE_2D, name, value as i32) };
    }
}

fn framebuffer(gl: &Context, textures: &[(u32, Texture)]) -> Result<Framebuffer> {
    unsafe {
        let framebuffer = gl.create_framebuffer().map_err(Error::msg)?;
        gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
        for &(attachment, texture) in textures {
            gl.framebuffer_texture_2d(FRAMEBUFFER, attachment, TEXTURE_2D, Some(texture), 0);
        }
        Ok(framebuffer)
    }
}

fn upload(gl: &Context, case: &Case, part: &Part, format: u32) -> Result<Uploaded> {
    let image = part.image.map(|image| &case.model.images[image as usize]);
    let texture =
        image.map(|it| texture(gl, (it.width, it.height), format, Some(&it.pixels))).transpose()?;
    let numbers =
        Vec::from_iter(part.vertices.as_flattened().iter().flat_map(|it| it.to_ne_bytes()));
    let indices = Vec::from_iter(part.indices.iter().flat_map(|it| it.to_ne_bytes()));
    unsafe {
        if texture.is_some() && case.look == Look::Lit {
            gl.generate_mipmap(TEXTURE_2D);
            filter(gl, [LINEAR_MIPMAP_LINEAR, LINEAR], part.wrap);
        } else if texture.is_some() {
            filter(gl, [NEAREST; 2], part.wrap);
        }
        let vertices = gl.create_vertex_array().map_err(Error::msg)?;
        gl.bind_vertex_array(Some(vertices));
        let buffers =
            [gl.create_buffer().map_err(Error::msg)?, gl.create_buffer().map_err(Error::msg)?];
        for (buffer, (kind, bytes)) in
            buffers.into_iter().zip([(ARRAY_BUFFER, numbers), (ELEMENT_ARRAY_BUFFER, indices)])
        {
            gl.bind_buffer(kind, Some(buffer));
            gl.buffer_data_u8_slice(kind, &bytes, STATIC_DRAW);
        }
        for (location, count) in (0..).zip([3, 3, 3, 2]) {
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_f32(
                location,
                count,
                FLOAT,
                false,
                size_of::<Vertex>() as i32,
                12 * location as i32,
            );
        }
        Ok(Uploaded { vertices, buffers, count: part.indices.len() as i32, texture })
    }
}
