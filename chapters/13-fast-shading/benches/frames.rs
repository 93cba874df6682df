//! Whole frames of real scenes, with each method at its best; and what each of this chapter's steps
//! buys.

use ch09_speed::Simd;
use span_race::{Commands, race_commands};

fn main() {
    let runners = |all: &[(&str, &str)]| {
        Vec::from_iter(all.iter().map(|&(name, flags)| (name.into(), flags.into())))
    };
    let unlit = runners(&[
        ("tuned z-buffer", "--threads 1"),
        ("tuned S-buffer", "--threads 1 --method sbuffer"),
        ("BSP", "--method bsp"),
    ]);
    let mut lit = runners(&[
        ("chapter 12", "--code plain"),
        ("128 bits", "--threads 1 --simd 128"),
        ("tuned z-buffer", "--threads 1"),
        ("tuned S-buffer", "--threads 1 --method sbuffer"),
        ("no mipmaps", "--threads 1 --filter bilinear"),
        ("all cores", ""),
    ]);
    lit.retain(|(name, _)| name != "128 bits" || Simd::widest() > Simd::Bits128);

    let (chapter_9, chapter_13) = (ch09_speed::demo::program(), ch13_fast_shading::demo::program());
    let unlit =
        |name, shared| Commands { name, program: &chapter_9, shared, ideal: "", runners: &unlit };
    let races = [
        unlit("flat", "--size 1280x720 --cull back --shading flat"),
        unlit("textured", "--size 1280x720 --cull back --shading textured"),
        Commands {
            name: "lit",
            program: &chapter_13,
            shared: "--size 1280x720 --normal-maps off --glass opaque",
            ideal: "--code plain",
            runners: &lit,
        },
    ];
    race_commands(&["knot", "island", "yard", "city", "layers"], &races);
}
