//! The reader's files as a model: images, and OBJ's materials. `gltf.rs` has the other format.

use ch00_canvas::{Color, Frame};
use ch01_projection::{DVec2, DVec3, Model};
use span_mesh::Alpha;
use span_stage::{encode_png, still};
use std::cell::RefCell;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub(crate) const RED: Color = 0xff0000;
pub(crate) const BLUE: Color = 0x0000ff;
pub(crate) const CLAY: Color = 0xf0dcc0;
/// From (0, 0) to (1, 1), with the whole texture on it.
const SQUARE: &str = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n\
    vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl m\nf 1/1 2/2 3/3 4/4\n";

/// Opens the first of the files, and returns its warnings too.
pub(crate) fn read(files: &[(&str, &[u8])]) -> anyhow::Result<(Model, String)> {
    let fetch = |path: &Path| {
        let file = files.iter().find(|(name, _)| Path::new(name) == path);
        Ok(file.ok_or(ErrorKind::NotFound)?.1.to_vec())
    };
    let warnings = RefCell::new(String::new());
    let warn = |words: String| warnings.borrow_mut().extend([&words, "\n"]);
    let model = span_models::read(&[files[0].0.into()], &fetch, &warn)?;
    span_models::opacity_warning(&model).into_iter().for_each(warn);
    Ok((model, warnings.take()))
}

/// One row of texels.
pub(crate) fn png(texels: &[Color]) -> Vec<u8> {
    let mut frame = Frame::new(texels.len(), 1);
    frame.pixels_mut().copy_from_slice(texels);
    encode_png(&frame)
}

/// The texel that a repeating texture shows at this x and y of a model that lies in one plane.
pub(crate) fn texel_at(model: &Model, x: f64, y: f64) -> Color {
    let on = |index: usize| {
        let [a, b, c] = model.mesh.corners(index).map(|it| it.truncate() - DVec2::new(x, y));
        let areas = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        let weights = Some(areas / areas.element_sum()).filter(|it| it.min_element() >= 0.0)?;
        let uv: DVec2 = (0..3).map(|i| model.mesh.uvs[index][i] * weights[i]).sum();
        let image = &model.images[model.skins[index].image? as usize];
        let cell = |t: f64, count: usize| (t.rem_euclid(1.0) * count as f64) as usize;
        Some(image.pixels[cell(uv.y, image.height) * image.width + cell(uv.x, image.width)])
    };
    (0..model.skins.len()).find_map(on).unwrap() & 0xff_ffff
}

/// Eight texels across the unit square, as `r` and `b`.
pub(crate) fn stripes(model: &Model) -> String {
    let texel = |i| texel_at(model, (f64::from(i) + 0.5) / 8.0, 0.4);
    (0..8).map(|i| if texel(i) == RED { 'r' } else { 'b' }).collect()
}

fn square(material: &str) -> (Model, String) {
    let mtl = format!("newmtl m\n{material}");
    let image = png(&[RED, BLUE]);
    read(&[("a.obj", SQUARE.as_bytes()), ("a.mtl", mtl.as_bytes()), ("a.png", &image)]).unwrap()
}

#[test]
fn a_texture_is_scaled_moved_and_clamped() {
    for (options, expected) in [
        ("", "rrrrbbbb"),
        ("-s 2 3", "rrbbrrbb"),
        ("-o 0.25", "rrbbbbrr"),
        ("-o 0.25 0 0 -s 2 1 1", "rbbrrbbr"),
        ("-s 4 4 -o -1 -1 -clamp on", "rrrbbbbb"),
        ("-s 4 4 -o -1 -1 -clamp off", "rbrbrbrb"),
    ] {
        let (model, warnings) = square(&format!("map_Kd {options} a.png"));
        assert_eq!((&*stripes(&model), &*warnings), (expected, ""), "{options}");
        assert!(model.skins.iter().all(|skin| skin.face == 1));
    }
}

#[test]
fn a_flat_face_has_the_colour_of_its_own_part_of_the_texture() {
    let color = |options| square(&format!("map_Kd {options} a.png")).0.skins[1].color;
    assert_eq!([color("-s 0.4"), color("-s 0 0 -o 0.75 0.5")], [RED, BLUE]);
    let [red, green, blue] = ch00_canvas::color::channels(color("-s 5 5"));
    assert!(red.abs_diff(128) < 8 && green == 0 && blue.abs_diff(128) < 8, "{red}, {blue}");
}

#[test]
fn a_face_without_its_texture_is_never_black() {
    let color = |material| square(material).0.skins[0].color;
    assert_eq!(color("Kd 0 0 0\nmap_Kd gone.png"), CLAY);
    assert_eq!(color("Kd 0.02 0 0.05\nmap_Kd a.mtl"), CLAY);
    assert_eq!([color("Kd 1 0 0\nmap_Kd gone.png"), color("Kd 0 0 0")], [RED, 0]);
}

#[test]
fn blenders_colours_are_amounts_of_light_and_others_are_not() {
    let color = |header: &str| {
        let mtl = format!("{header}\nnewmtl m\nKd 0.5 0 1");
        read(&[("a.obj", SQUARE.as_bytes()), ("a.mtl", mtl.as_bytes())]).unwrap().0.skins[0].color
    };
    for header in ["# Blender MTL File: 'None'", "\u{feff}# Blender 4.2.1 LTS MTL File: 'a.blend'"]
    {
        assert_eq!(color(header), 0xbc00ff);
    }
    assert_eq!(color("# 3ds Max Wavefront OBJ Exporter"), 0x8000ff);
}

#[test]
fn opacity_is_kept_and_warned_of() {
    for (material, opacity, is_clear) in [
        ("d 0.25", 0.25, true),
        ("Tr 0.25", 0.75, true),
        ("Tr 0.9\nd 1", 1.0, false),
        ("d 1\nTr 0.9", 1.0, false),
        ("Tr 1", 1.0, false),
        ("map_d a.png", 1.0, true),
        ("map_Kd a.png\nmap_d a.png", 1.0, false),
    ] {
        let (model, warnings) = square(material);
        let kept = model.details.materials[model.details.material_of[0] as usize];
        assert_eq!((kept.opacity, kept.alpha == Alpha::Blend), (opacity, is_clear), "{material}");
        assert_eq!(warnings.contains("2 see-through triangles"), is_clear, "{material}");
    }
}

/// Two texels, red and then blue at half opacity, with the top row first.
const TGA: &[u8] = b"\0\0\x02\0\0\0\0\0\0\0\0\0\x02\0\x01\0\x20\x28\0\0\xff\xff\xff\0\0\x80";

#[test]
fn a_tga_is_known_by_its_name_and_a_refusal_lists_the_formats() {
    let (model, warnings) = read(&[("skin.TGA", TGA)]).unwrap();
    assert_eq!(model.images[0].pixels, [0xffff_0000, 0x8000_00ff]);
    assert!(warnings.contains("see-through"));
    for name in ["skin.png", "skin.tiff"] {
        let error = format!("{:#}", read(&[(name, TGA)]).unwrap_err());
        assert!(error.starts_with(name) && error.ends_with("BMP, TGA or WebP"), "{error}");
    }
}

#[test]
fn other_formats_are_refused_with_what_to_do() {
    for (name, bytes) in [("a.STL", &[0; 84][..]), ("a.ply", b"ply\n"), ("a.obj", b"solid a\n")] {
        let error = format!("{:#}", read(&[(name, bytes)]).unwrap_err());
        assert!(error.ends_with("export it as glTF or OBJ"), "{error}");
    }
}

#[test]
fn normals_and_a_normal_map_are_kept_and_turn_with_the_model() {
    let obj = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvn 0 0 2\nvn nan nan nan\n\
        usemtl m\nf 1/1/1 2/1/-2 3/1/2";
    let files =
        [("a.obj", obj.as_bytes()), ("a.mtl", b"newmtl m\nnorm a.png"), ("a.png", &png(&[BLUE]))];
    let (mut model, _) = read(&files).unwrap();
    span_models::turn_z_up(&mut model);
    assert_eq!(model.mesh.positions[2], DVec3::NEG_Z);
    assert_eq!(model.details.normals[0].map(|it| it.as_dvec3()), [DVec3::Y, DVec3::Y, DVec3::ZERO]);
    let map = model.details.materials[0].normal_map.unwrap();
    assert_eq!(model.details.maps[map as usize].pixels, [0xff00_00ff]);
    assert!(model.images.is_empty() && model.mesh.uvs.len() == 1);
}

#[test]
fn a_name_is_found_in_any_letter_case_and_z_can_be_up() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| -> PathBuf {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    };
    let lying = "mtllib PAINT.mtl\nv 0 0 0\nv 1 0 0\nv 0 0 1\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1";
    let model = write("a.obj", lying.as_bytes());
    write("Paint.MTL", b"newmtl m\nmap_Kd maps\\\xc3\x89T\xc3\x89.png");
    write("Maps/\u{e9}t\u{e9}.PNG", &png(&[RED]));
    let middle = |up| {
        let flags = ["--size=9x9", "--eye=0.2,0.2,2", "--look-at=0.2,0.2,0", "--up", up];
        let arguments = flags.iter().map(Into::into).chain([model.clone()]);
        still(&ch01_projection::demo::program(), arguments).unwrap().frame.row(4)[4]
    };
    assert_eq!(middle("z"), 0xcc0000);
    assert_ne!(middle("y"), 0xcc0000);
}
