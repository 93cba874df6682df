//! MTL files, and the names that lead to them and from them.

use std::path::Path;

use span_obj::{Error, Model};

use crate::{CORNERS, read_files};

/// One triangle of the material `m`, whose library goes on with `statements`.
fn with_material(statements: &str) -> Result<Model, Error> {
    let obj = format!("mtllib a.mtl\nusemtl m\n{CORNERS}f 1 2 3");
    let mtl = format!("newmtl m\n{statements}");
    read_files(&[("in/a.obj", &*obj), ("in/a.mtl", &mtl), ("in/moved.png", "")])
}

#[test]
fn agrees_with_tobj() {
    let statements = "Ka 1 1 1\nKd 0.25 0.5 0.75\nmap_Ks shine.png\nmap_Kd old oak.png\nillum 2";
    let mtl = format!("newmtl m\n{statements}");
    let theirs = &tobj::load_mtl_buf(&mut mtl.as_bytes()).unwrap().0[0];
    let ours = &with_material(statements).unwrap().materials[0];
    assert_eq!((&ours.name, ours.color), (&theirs.name, theirs.diffuse));
    assert_eq!(ours.texture, Some(Path::new("in").join(theirs.diffuse_texture.as_ref().unwrap())));
}

#[test]
fn faces_take_the_latest_material_and_missing_ones_warn_once() {
    let names = ["Material #2 # blue", "gone", "#f00", "", "gone", "Material #2", "(null)", "None"];
    let faces = names.map(|name| format!("usemtl {name}\nf 1 2 3\n")).concat();
    let obj = format!("{CORNERS}{faces}mtllib lost.mtl a.mtl\nmtllib ./lost.mtl");
    let mtl = "newmtl Material #1\nnewmtl #f00\nKd 2 0 0\nnewmtl Material #2 #grey\nKd 0.5";
    let model = read_files(&[("a.obj", &*obj), ("a.mtl", mtl)]).unwrap();

    let used: Vec<_> = model.triangles.iter().map(|t| t.material).collect();
    assert_eq!(used, [Some(0), None, Some(1), None, None, Some(0), None, None]);
    let materials: Vec<_> = model.materials.iter().map(|m| (&*m.name, m.color)).collect();
    assert_eq!(materials, [("Material #2", Some([0.5; 3])), ("#f00", Some([1.0, 0.0, 0.0]))]);
    let expected = [
        "a.obj:20: cannot read materials `lost.mtl`: entity not found",
        "a.obj:6: material `gone` is not defined",
    ];
    assert_eq!(model.warnings, expected);
}

#[test]
fn libraries_are_found_however_they_are_named() {
    for (written, file) in [
        ("my paint.mtl", "in/my paint.mtl"),
        ("lost one.MTL my paint.mtl # two", "in/my paint.mtl"),
        (r"lost.mtl  my\ paint.mtl", "in/my paint.mtl"),
        (r#""lost.mtl" "my paint.mtl""#, "in/my paint.mtl"),
        (r".\sub\\paint.mtl", "in/sub/paint.mtl"),
        (r"C:\Models\paint.mtl", "in/paint.mtl"),
        ("/models/paint.mtl", "/models/paint.mtl"),
        ("paint.mtl", "in/paint.MTL"),
        ("paint", "in/paint"),
    ] {
        let obj = format!("mtllib {written}\nusemtl m\n{CORNERS}f 1 2 3");
        let model = read_files(&[("in/A.OBJ", &*obj), (file, "newmtl m\nmap_Kd t.png")]).unwrap();
        let textures: Vec<_> = model.materials.into_iter().map(|m| m.texture).collect();
        assert_eq!(textures, [Some(Path::new(file).with_file_name("t.png"))], "{written}");
    }
}

#[test]
fn textures_are_found_behind_their_options() {
    for (written, file) in [
        ("-s 1 1 1 -o 0 0 0 old oak.png", "in/old oak.png"),
        ("-o 0 -clamp on -mm 0 1 2 by 4.png # planks", "in/2 by 4.png"),
        ("-bm 0.5 -dashed#1.png", "in/-dashed#1.png"),
        (r".\maps\OAK.PNG", "in/maps/OAK.PNG"),
        (r"D:\Textures\moved.PNG", "in/moved.png"),
    ] {
        let model = with_material(&format!("map_kd {written}")).unwrap();
        assert_eq!(model.materials[0].texture, Some(file.into()));
        assert!(model.warnings.is_empty(), "{:?}", model.warnings);
    }
    assert_eq!(with_material("map_Kd .").unwrap().materials[0].texture, None);
}

#[test]
fn what_cannot_be_followed_is_a_warning() {
    let model = with_material("Kd spectral a.rfl\nmap_Kd -t 4 4 t.png\nnewmtl m\nKd 1").unwrap();
    let expected = [
        "a.mtl:2: spectral and CIE XYZ colours are left out",
        "a.mtl:3: texture option `-t` is ignored",
        "a.mtl:4: material `m` is defined twice: the first is used",
    ];
    assert_eq!(model.warnings.iter().map(|w| &w["in/".len()..]).collect::<Vec<_>>(), expected);
    assert_eq!(model.materials[0].color, None);
}

#[test]
fn a_broken_color_is_blamed_on_its_library() {
    let error = with_material("Kd 0,8 0,8 0,8").unwrap_err().to_string();
    assert!(error.contains("a.mtl:2: `0,8` has a comma"), "{error}");
}

#[test]
fn the_library_of_the_models_own_name_stands_in_for_one_that_is_not_found() {
    for (mtllib, warnings) in [("", 0), ("mtllib old.mtl", 2)] {
        let obj = format!("{mtllib}\nusemtl m\n{CORNERS}f 1 2 3");
        let model = read_files(&[("in/a.obj", &*obj), ("in/a.mtl", "newmtl m\nKd 1")]).unwrap();
        assert_eq!((model.materials[0].color, model.warnings.len()), (Some([1.0; 3]), warnings));
    }
    let obj = format!("mtllib b.mtl\nusemtl m\n{CORNERS}f 1 2 3");
    let model = read_files(&[("a.obj", &*obj), ("a.mtl", "newmtl m"), ("b.mtl", "")]).unwrap();
    assert!(model.materials.is_empty());
}

#[test]
fn names_that_are_not_utf_8_get_a_warning() {
    let obj = [b"# \xd1\nusemtl \xd1\xf2\n", CORNERS.as_bytes(), b"f 1 2 3"].concat();
    let warnings = read_files(&[("a.obj", obj)]).unwrap().warnings;
    assert!(warnings[0].starts_with("a.obj:2: the file is not UTF-8"), "{warnings:?}");
}
