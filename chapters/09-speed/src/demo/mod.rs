//! Chapter 9's program.

mod drawing;
mod lanes;
mod race;

pub use drawing::subject;

use ch01_projection::demo::mesh_scenes;
use ch03_zbuffer::demo::SCENES;
use span_stage::{Control, Program};

/// The scenes and controls of `ch09-speed`.
pub fn program() -> Program {
    let methods = [
        ("zbuffer", "this chapter's z-buffer"),
        ("sbuffer", "this chapter's S-buffer"),
        ("plain-zbuffer", "chapter 3's"),
        ("plain-sbuffer", "chapter 4's"),
        ("painter", "chapter 1's order"),
        ("bsp", "chapter 7's tree"),
    ];
    let widths = [
        ("512", "the widest instructions that there are: up to AVX-512"),
        ("256", "up to AVX2"),
        ("128", "SSE2, NEON, or WebAssembly's"),
        ("off", "a pixel at a time"),
    ];
    let rejections =
        [("early", "skip a triangle that is hidden in a band"), ("late", "test all its pixels")];
    let mut controls = ch07_bsp::demo::controls();
    controls.extend([
        Control::choice("method", "what decides what is in front", &methods),
        Control::number("threads", "how many to use; left out, one for each core", 1.0..=256.0),
        Control::choice("simd", "the bits that one instruction takes", &widths),
        Control::number("band", "the lines in a band", 1.0..=8192.0).default("16"),
        Control::choice("reject", "when the z-buffer finds what is hidden", &rejections),
        Control::steps("stop after this many bands; with another method, spans or triangles"),
    ]);
    let mut scenes = mesh_scenes(SCENES, &controls, |model| Box::new(drawing::Tuned::new(model)));
    scenes.splice(1..1, [race::scene(), lanes::scene()]);
    Program::new("ch09-speed", "Draws chapter 3's pictures, as fast as we can.", scenes)
}
