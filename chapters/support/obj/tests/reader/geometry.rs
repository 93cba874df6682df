//! Vertices and faces, however they are spelled.

use crate::{CORNERS, read};

const HOUSE: &str = "\
v 0 0 0
v 2 0 0
v 2 1.5 0.125
v 1 2.5 0
v 0 1.5 0
v 1 1 -3
vt 0 0
vt 1 0.25
vt 0.5 1
vn 0 0 1
f 1/1/1 2/2/1 3/3/1 4/1/1 5/2/1
f 2/3/1 1/2/1 6/1/1
f -6/-1/-1 -2/-2/-1 -3/-3/-1 -1/-1/-1
";

#[test]
fn agrees_with_tobj() {
    let options = tobj::LoadOptions { triangulate: true, ..Default::default() };
    let (models, _) =
        tobj::load_obj_buf(&mut HOUSE.as_bytes(), &options, |_| unreachable!()).unwrap();
    let (theirs, ours) = (&models[0].mesh, read(HOUSE).unwrap());

    let positions = ours.triangles.iter().flat_map(|t| t.positions);
    let uvs = ours.triangles.iter().flat_map(|t| t.uvs.unwrap());
    assert_eq!(ours.triangles.len(), 6);
    assert_eq!(
        look_up(&ours.positions, positions),
        look_up(theirs.positions.as_chunks().0, theirs.indices.clone())
    );
    assert_eq!(
        look_up(&ours.uvs, uvs),
        look_up(theirs.texcoords.as_chunks().0, theirs.texcoord_indices.clone())
    );
}

fn look_up<T: Copy>(list: &[T], indices: impl IntoIterator<Item = u32>) -> Vec<T> {
    indices.into_iter().map(|i| list[i as usize]).collect()
}

#[test]
fn spelling_does_not_change_the_model() {
    let clean = read(HOUSE).unwrap();
    for (from, to) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \n\n\t"),
        (" ", "\t "),
        (" ", " \\\r\n"),
        (" ", "\\ \n"),
        ("\n", " # a remark\n"),
        ("\n", "#a remark\n"),
        ("\n", "\n# saved in C:\\models\\\n"),
        ("\n", " # not continued \\\n"),
        ("\n", "\n\u{feff}"),
        ("\n", "\no house\ng\ns off\nusemtl\n"),
        ("f ", "l 1 2\np 1\nf "),
        ("1.5", "+15E-1"),
        ("0.25", ".25 0"),
        ("-3\n", "-3 1\n"),
        ("v", "V"),
        ("-1/-1/-1\n", "6/3/1\0\0"),
    ] {
        assert!(HOUSE.contains(from));
        assert_eq!(read(HOUSE.replace(from, to)).as_ref(), Ok(&clean), "{from:?} as {to:?}");
    }
}

#[test]
fn encoding_does_not_change_the_model() {
    let marked = format!("\u{feff}{HOUSE}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let latin1 = [b"# \xa9 caf\xe9\no T\xfcr\xe9\n", HOUSE.as_bytes()].concat();
    for bytes in [marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1] {
        assert_eq!(read(bytes).unwrap(), read(HOUSE).unwrap());
    }
}

#[test]
fn negative_indices_count_back_from_the_face_and_positive_ones_may_point_ahead() {
    let model = read(format!("{CORNERS}f -3 -2 -1\nf 4 5 6\n{CORNERS}f -1 -2 -4")).unwrap();
    let triangles: Vec<_> = model.triangles.iter().map(|t| t.positions).collect();
    assert_eq!(triangles, [[0, 1, 2], [3, 4, 5], [5, 4, 2]]);
}

#[test]
fn each_face_has_its_own_attributes() {
    let faces = "f 1 2 3\nf 1/2 2/1 3/2\nf 1//1 2//1 3//1\nf 1/1 2 3/1";
    let model = read(format!("{CORNERS}vt 0.5\nvt -1 2\nvn 0 0 1\n{faces}")).unwrap();
    let uvs: Vec<_> = model.triangles.iter().map(|t| t.uvs).collect();
    assert_eq!(uvs, [None, Some([1, 0, 1]), None, None]);
    assert_eq!(model.uvs, [[0.5, 0.0], [-1.0, 2.0]]);
}

#[test]
fn degenerate_faces_keep_their_numbers() {
    let model = read(format!("{CORNERS}f 1 2\nf 1 1 1 1\nf\nf 1 2 3")).unwrap();
    assert_eq!(model.triangles.iter().map(|t| t.face).collect::<Vec<_>>(), [2, 2, 4]);
    assert_eq!(model.warnings, ["a.obj:4: faces with fewer than three corners are left out"]);
}

#[test]
fn vertex_colors_run_from_0_to_1() {
    for color in ["1 0.2 0", "1.001 0.2 -0.001", "255 51 0", "1 0.2 0 255"] {
        let model = read(format!("v 0 0 0\nv 1 0 0 {color}\nv 0 1 0 1\nf 1 2 3")).unwrap();
        assert_eq!(model.colors, [None, Some([1.0, 0.2, 0.0]), None], "{color}");
    }
}

#[test]
fn what_is_left_out_is_reported_once() {
    let model = read(format!("{CORNERS}f 1 2 3\nvx 1\nvx 2\nsurf 0 1\nb\x1bd")).unwrap();
    let expected = [
        "a.obj:5: unknown statement `vx`",
        "a.obj:7: free-form curves and surfaces are left out",
        "a.obj:8: unknown statement `b\u{fffd}d`",
    ];
    assert_eq!(model.warnings, expected);
}

#[test]
fn warnings_stop_after_a_hundred() {
    let noise: String = (0..200).map(|i| format!("x{i}\n")).collect();
    let model = read(format!("{noise}{CORNERS}f 1 2 3")).unwrap();
    assert_eq!(model.warnings[100..], ["a.obj:101: further warnings are left out"]);
}

#[test]
fn bad_normals_and_unused_bad_uvs_are_no_reason_to_refuse() {
    let faces = "f 1/2/1 2/2/1 3/2/-2\nf 1//9 2//1 3//1\nf 1//0 2//x 3//-7";
    let model =
        read(format!("{CORNERS}vt nan nan\nvt 1 1\nvn 0 0 1\nvn -1.#IND\n{faces}")).unwrap();
    assert_eq!(model.normals, [[0.0, 0.0, 1.0], [0.0; 3]]);
    assert_eq!(
        Vec::from_iter(model.triangles.iter().map(|it| it.normals)),
        [Some([0; 3]), None, None]
    );
}
