//! OpenGL on llvmpipe, with no window.

use anyhow::{Context, Result, ensure};
use glow::HasContext;
use khronos_egl as egl;

/// From the extension `EGL_MESA_platform_surfaceless`.
const SURFACELESS: egl::Enum = 0x31dd;

const ADVICE: &str = "this race needs Mesa's llvmpipe, through EGL. On Debian or Ubuntu, \
    `apt install libegl1 libegl-mesa0 libgl1-mesa-dri`. For a current Mesa on any Linux, \
    `micromamba create -p DIR -c conda-forge mesalib libegl libgl`, and add `--mesa DIR`";

/// The context, which stays current until the program ends, and Mesa's words for itself.
pub fn open() -> Result<(glow::Context, String)> {
    connect().context(ADVICE)
}

fn connect() -> Result<(glow::Context, String)> {
    // SAFETY: the system's libEGL is trusted, and is never unloaded. This platform takes no
    // display.
    let library =
        Box::leak(Box::new(unsafe { egl::DynamicInstance::<egl::EGL1_5>::load_required() }?));
    let display = unsafe {
        library.get_platform_display(SURFACELESS, egl::DEFAULT_DISPLAY, &[egl::ATTRIB_NONE])
    }?;
    library.initialize(display)?;
    library.bind_api(egl::OPENGL_API)?;
    let wanted =
        [egl::SURFACE_TYPE, egl::PBUFFER_BIT, egl::RENDERABLE_TYPE, egl::OPENGL_BIT, egl::NONE];
    let config = library.choose_first_config(display, &wanted)?.context("EGL has no OpenGL")?;
    let version = [egl::CONTEXT_MAJOR_VERSION, 3, egl::CONTEXT_MINOR_VERSION, 3, egl::NONE];
    let context = library.create_context(display, config, None, &version)?;
    library.make_current(display, None, None, Some(context))?;

    let address =
        |name: &str| library.get_proc_address(name).map_or(std::ptr::null(), |it| it as *const _);
    // SAFETY: the context is current on this thread, and these are its functions.
    let gl = unsafe { glow::Context::from_loader_function(address) };
    let [renderer, version] =
        [glow::RENDERER, glow::VERSION].map(|it| unsafe { gl.get_parameter_string(it) });
    ensure!(renderer.contains("llvmpipe"), "EGL gave {renderer}");
    let version = &version[version.find("Mesa").unwrap_or(0)..];
    Ok((gl, format!("{renderer} of {version}")))
}
