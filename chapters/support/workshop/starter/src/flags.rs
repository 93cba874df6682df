//! The command line, through which the workshop asks for pictures.

use clap::{Arg, Command, value_parser};
use glam::DVec3;
use std::path::PathBuf;

pub(crate) fn command() -> Command {
    let flag = |name: &'static str, shape: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(shape).help(help).allow_hyphen_values(true)
    };
    let model = Arg::new("model").help("an OBJ or glTF file; left out, a built-in island");
    Command::new("renderer").args_override_self(true).args([
        model.value_parser(value_parser!(PathBuf)),
        flag("size", "WxH", "the frame, in pixels").value_parser(size).default_value("960x540"),
        flag("eye", "X,Y,Z", "where the eye is").value_parser(point),
        flag("look-at", "X,Y,Z", "what it looks at").value_parser(point),
        flag("fov", "DEG", "the field of view, from top to bottom")
            .value_parser(value_parser!(f64))
            .default_value("60"),
        flag("near", "D", "the near plane").value_parser(value_parser!(f64)),
        flag("cull", "NAME", "which triangles to leave out")
            .value_parser(["none", "back"])
            .default_value("none"),
        flag("view", "NAME", "what a pixel shows")
            .value_parser(["shaded", "faces"])
            .default_value("shaded"),
        flag("shading", "NAME", "the lamp's light, or the sun's")
            .value_parser(["textured", "lit"])
            .default_value("textured"),
        flag("sun", "X,Y,Z", "the direction towards the sun")
            .value_parser(direction)
            .default_value("1,2,1"),
        flag("filter", "NAME", "how a texture is read")
            .value_parser(["nearest", "trilinear"])
            .default_value("nearest"),
        flag("edges", "NAME", "whether edges are smoothed")
            .value_parser(["hard", "coverage"])
            .default_value("hard"),
        flag("glass", "NAME", "whether anything can be seen through")
            .value_parser(["opaque", "exact"])
            .default_value("opaque"),
        flag("png", "OUT", "no window: save one frame").value_parser(png),
        flag("frames", "N", "no window: draw N frames, and print their median time")
            .value_parser(value_parser!(u32).range(1..)),
    ])
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=8192).contains(side));
    let both = text.split_once('x').and_then(|(width, height)| side(width).zip(side(height)));
    both.ok_or("expected WxH, each from 1 to 8192")
}

fn point(text: &str) -> Result<DVec3, &'static str> {
    match text.split(',').map(str::parse).collect::<Result<Vec<f64>, _>>().as_deref() {
        Ok(&[x, y, z]) => Ok(DVec3::new(x, y, z)),
        _ => Err("expected three numbers, written X,Y,Z"),
    }
}

fn direction(text: &str) -> Result<DVec3, &'static str> {
    point(text)?.try_normalize().ok_or("expected a direction, such as 1,2,1")
}

/// A slip of the hand must not put a picture in the place of a model.
fn png(text: &str) -> Result<PathBuf, &'static str> {
    text.ends_with(".png").then(|| text.into()).ok_or("expected a name that ends in .png")
}
