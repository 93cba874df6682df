//! glTF files, each made here from a few lines of JSON and one buffer.

use crate::files::{BLUE, CLAY, RED, png, read, stripes, texel_at};
use ch01_projection::{DVec3, Model};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use span_mesh::Alpha;

/// The unit square's corners, each with its uv after it, and then the views of [`FILE`].
fn buffer() -> Vec<u8> {
    let corners = [[0.0f32, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    let floats = corners.iter().flat_map(|&[x, y]| [x, y, 0.0, x, 1.0 - y]);
    let mut bytes = Vec::from_iter(floats.flat_map(f32::to_le_bytes));
    bytes.extend([0, 1, 2, 0, 2, 3, 0, 0]);
    bytes.extend([0u16, 1, 3, 2].map(u16::to_le_bytes).concat());
    bytes.extend([[255, 0, 0, 0]; 4].concat());
    bytes.extend([[0, 0, 127, 127]; 4].concat());
    bytes
}

/// Accessors: 0 positions, 1 uvs, 2 a list, 3 a strip, 4 red or all of one joint, 5 along z,
/// 6 positions with the second replaced, 7 zeros.
const FILE: &str = r#"{"asset": {"version": "2.0"}, "buffers": [{"uri": "my%20data.bin", "byteLength": 128}],
"bufferViews": [{"buffer": 0, "byteLength": 80, "byteStride": 20}, {"buffer": 0, "byteOffset": 80, "byteLength": 16},
  {"buffer": 0, "byteOffset": 96, "byteLength": 32, "byteStride": 4}, {"buffer": 0, "byteLength": 80}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
  {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC2"},
  {"bufferView": 1, "componentType": 5121, "count": 6, "type": "SCALAR"},
  {"bufferView": 1, "byteOffset": 8, "componentType": 5123, "count": 4, "type": "SCALAR"},
  {"bufferView": 2, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC4"},
  {"bufferView": 2, "byteOffset": 16, "componentType": 5120, "normalized": true, "count": 4, "type": "VEC4"},
  {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "sparse": {"count": 1,
    "indices": {"bufferView": 1, "byteOffset": 1, "componentType": 5121}, "values": {"bufferView": 3, "byteOffset": 44}}},
  {"componentType": 5121, "count": 4, "type": "VEC4"}],
"images": [{"uri": "a.png"}], "textures": [{"source": 0, "sampler": 0}], "samplers": [{}],
"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
"nodes": [{"mesh": 0}], "scenes": [{"nodes": [0]}], "scene": 0}"#;

const NODES: &str = r#""nodes": [{"mesh": 0}]"#;
const TEXTURE: &str = r#"{"index": 0}"#;

fn open(name: &str, bytes: &[u8]) -> anyhow::Result<(Model, String)> {
    read(&[(name, bytes), ("my data.bin", &buffer()), ("a.png", &png(&[RED, BLUE]))])
}

fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(FILE.to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    })
}

fn with(edits: &[(&str, &str)]) -> Model {
    let (model, warnings) = open("a.gltf", edited(edits).as_bytes()).unwrap();
    assert_eq!(warnings, "");
    model
}

fn refusal(edits: &[(&str, &str)]) -> String {
    format!("{:#}", open("a.gltf", edited(edits).as_bytes()).unwrap_err())
}

fn rounded(point: DVec3) -> [f64; 3] {
    ((point * 1e4).round() / 1e4 + 0.0).into()
}

/// The normal of each triangle's front, times twice its area.
fn fronts(model: &Model) -> Vec<[f64; 3]> {
    let front = |[a, b, c]: [DVec3; 3]| rounded((b - a).cross(c - a));
    (0..model.skins.len()).map(|i| front(model.mesh.corners(i))).collect()
}

fn glb(json: &str, blob: &[u8]) -> Vec<u8> {
    let chunk =
        |name: &[u8], data: &[u8]| [&(data.len() as u32).to_le_bytes(), name, data].concat();
    let body = [chunk(b"JSON", json.as_bytes()), chunk(b"BIN\0", blob)].concat();
    [&b"glTF\x02\0\0\0"[..], &(body.len() as u32 + 12).to_le_bytes(), &body].concat()
}

#[test]
fn it_is_the_same_model_however_it_is_packed() {
    let plain = with(&[]);
    assert_eq!(stripes(&plain), "rrrrbbbb");
    assert_eq!(plain.skins.iter().map(|skin| skin.face).collect::<Vec<_>>(), [1, 2]);
    let binary = glb(&edited(&[(r#""uri": "my%20data.bin", "#, "")]), &buffer());
    let windows =
        format!("\u{feff}{}", edited(&[("a.png", r"C:\\maps\\a.png")]).replace('\n', "\r\n"));
    for (name, bytes) in [("a.GLB", binary), ("a.gltf", windows.into_bytes())] {
        assert_eq!(format!("{:?}", open(name, &bytes).unwrap().0), format!("{plain:?}"));
    }
    // One white texel, as a GIF.
    let data = "data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=";
    assert_eq!(texel_at(&with(&[("a.png", data)]), 0.5, 0.2), 0xffffff);
}

#[test]
fn strips_fans_and_sparse_positions() {
    let facing_us = [[0.0, 0.0, 1.0]; 2];
    assert_eq!(fronts(&with(&[(r#""indices": 2"#, r#""indices": 3, "mode": 5"#)])), facing_us);
    assert_eq!(fronts(&with(&[(r#""indices": 2"#, r#""mode": 6"#)])), facing_us);
    let sparse = with(&[(r#""POSITION": 0"#, r#""POSITION": 6"#)]);
    assert_eq!(sparse.mesh.positions[1..3], [DVec3::new(1.0, 0.0, 1.0), DVec3::new(1.0, 1.0, 0.0)]);
}

#[test]
fn nodes_carry_their_children_and_a_mirror_keeps_the_front_outside() {
    let nodes = r#""nodes": [{"translation": [5, 0, 0], "rotation": [0, 0.7071068, 0, 0.7071068], "children": [1, 2]},
        {"mesh": 0, "scale": [2, 1, 1]}, {"mesh": 0, "matrix": [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,3,0,1]}, {"mesh": 0}]"#;
    let model = with(&[
        (NODES, nodes),
        (r#""POSITION": 0"#, r#""POSITION": 0, "NORMAL": 5, "TANGENT": 5"#),
    ]);
    assert_eq!(
        [2, 6].map(|i| rounded(model.mesh.positions[i])),
        [[5.0, 1.0, -2.0], [5.0, 4.0, 1.0]]
    );
    assert_eq!(
        fronts(&model),
        [[2.0, 0.0, 0.0], [2.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 0.0, 0.0]]
    );
    assert!(
        model.details.normals.iter().flatten().all(|it| rounded(it.as_dvec3()) == [1.0, 0.0, 0.0])
    );
    assert_eq!(
        Vec::from_iter(model.details.tangents.iter().map(|it| it[0].w)),
        [1.0, 1.0, -1.0, -1.0]
    );
}

#[test]
fn instances_skins_and_morph_targets_stand_at_rest() {
    let instanced = r#""nodes": [{"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}]"#;
    let model = with(&[(NODES, instanced)]);
    assert_eq!((model.skins.len(), rounded(model.mesh.positions[10])), (8, [2.0, 2.0, 0.0]));

    // A skinned mesh follows its joints, and not its own node.
    let skinned = r#""skins": [{"joints": [1]}], "nodes": [{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"translation": [0, 2, 0]}]"#;
    let model = with(&[
        (NODES, skinned),
        (r#""POSITION": 0"#, r#""POSITION": 0, "JOINTS_0": 7, "WEIGHTS_0": 4"#),
    ]);
    assert_eq!(rounded(model.mesh.positions[2]), [1.0, 3.0, 0.0]);

    let model =
        with(&[(r#""material": 0}]"#, r#""targets": [{"POSITION": 5}]}], "weights": [0.5]"#)]);
    assert_eq!(rounded(model.mesh.positions[2]), [1.0, 1.0, 0.5]);
}

#[test]
fn colours_multiply_as_light() {
    let factor =
        (r#""baseColorTexture""#, r#""baseColorFactor": [0.5, 1, 1, 1], "baseColorTexture""#);
    let vertices = (r#""POSITION": 0"#, r#""POSITION": 0, "COLOR_0": 4"#);
    let untextured = (TEXTURE, "null");
    let texels = |edits: &[_]| [0.2, 0.8].map(|x| texel_at(&with(edits), x, 0.5));
    assert_eq!(texels(&[factor]), [0xbc0000, BLUE]);
    assert_eq!(texels(&[factor, vertices]), [0xbc0000, 0]);
    assert_eq!(with(&[factor, untextured]).skins[0].color, 0xbcffff);
    assert_eq!(with(&[factor, vertices, untextured]).skins[0].color, 0xbc0000);
    assert_eq!(with(&[(r#", "material": 0"#, "")]).skins[0].color, CLAY);
}

#[test]
fn textures_wrap_and_are_transformed() {
    let moved = |how: &str| {
        format!(r#"{{"index": 0, "extensions": {{"KHR_texture_transform": {{{how}}}}}}}"#)
    };
    let wide = moved(r#""scale": [4, 1], "offset": [-1, 0]"#);
    for (sampler, expected) in [("10497", "rbrbrbrb"), ("33648", "brrbbrrb"), ("33071", "rrrbbbbb")]
    {
        let sampler = format!(r#""samplers": [{{"wrapS": {sampler}}}]"#);
        assert_eq!(
            stripes(&with(&[(TEXTURE, &wide), (r#""samplers": [{}]"#, &sampler)])),
            expected
        );
    }
    // A quarter turn makes u of v, which is 0 at the top.
    let turned = with(&[(TEXTURE, &moved(r#""rotation": 1.5707963"#))]);
    assert_eq!([0.8, 0.2].map(|y| texel_at(&turned, 0.3, y)), [RED, BLUE]);
}

#[test]
fn opacity_and_the_normal_map_are_kept() {
    let material = r#""alphaMode": "MASK", "alphaCutoff": 0.25, "normalTexture": {"index": 0, "scale": 2},
        "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.5], "#;
    let (model, warnings) =
        open("a.gltf", edited(&[(r#""pbrMetallicRoughness": {"#, material)]).as_bytes()).unwrap();
    let kept = model.details.materials[0];
    assert_eq!((kept.alpha, kept.opacity, kept.normal_scale), (Alpha::CutOff(0.25), 0.5, 2.0));
    assert_eq!(model.details.maps[kept.normal_map.unwrap() as usize].width, 2);
    assert!(warnings.contains("2 see-through triangles"), "{warnings}");
}

#[test]
fn refusals_name_their_cause() {
    let draco = r#""extensionsRequired": ["KHR_draco_mesh_compression"], "scene": 0"#;
    let many = r#""count": 6, "type": "SCALAR""#;
    for (from, to, cause) in [
        (r#""scene": 0"#, draco, "requires the extension KHR_draco_mesh_compression"),
        ("2.0", "1.0", "this is glTF 1.0"),
        ("my%20data.bin", "gone.bin", "gone.bin: entity not found"),
        ("my%20data.bin", "https://example.com/gone.bin", "nothing is fetched from a network"),
        (r#""indices": 2"#, r#""mode": 0"#, "only points or lines"),
        (r#""indices": 2"#, r#""indices": 20"#, "there is no accessor 20: the file has 8"),
        (r#""count": 4"#, r#""count": 3"#, "there is no vertex 3"),
        (r#""count": 4"#, r#""count": 5"#, "accessor 0: it reaches past the end of buffer view 0"),
        (many, r#""count": 12000003, "type": "SCALAR""#, "over the limit of 4000000 triangles"),
        (r#""count": 4"#, r#""count": 4000001"#, "over the limit of 4000000 vertices"),
        (NODES, &"{}".repeat(500_000), "over the limit of 500000 objects"),
        (NODES, r#""nodes": [{"mesh": 0, "children": [0]}]"#, "inside itself"),
    ] {
        let error = refusal(&[(from, to)]);
        assert!(error.starts_with("a.gltf: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_missing_image_is_only_a_warning() {
    let (model, warnings) = open("a.gltf", edited(&[("a.png", "gone.png")]).as_bytes()).unwrap();
    assert_eq!(model.skins[0].color, 0xffffff);
    assert!(warnings.contains("gone.png") && warnings.contains("drawn without"), "{warnings}");
}

const NUMBERS: [&str; 12] =
    ["0", "1", "2", "3", "5", "6", "7", "-1", "1e30", "5125", "4294967295", "18446744073709551615"];

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn damage_is_survived(
        numbers in prop::collection::vec((any::<Index>(), select(&NUMBERS)), 0..3),
        byte in prop::option::weighted(0.3, (any::<Index>(), any::<u8>())),
    ) {
        let mut json = edited(&[
            (r#""uri": "my%20data.bin", "#, ""),
            (r#""POSITION": 0"#, r#""POSITION": 6, "COLOR_0": 4, "NORMAL": 5, "JOINTS_0": 7, "WEIGHTS_0": 4"#),
            (r#""samplers": [{}]"#, r#""samplers": [{"wrapS": 33071, "wrapT": 33648}]"#),
            (TEXTURE, r#"{"index": 0, "extensions": {"KHR_texture_transform": {"scale": [3, 2]}}}"#),
            (NODES, r#""skins": [{"joints": [1]}], "nodes": [{"mesh": 0, "skin": 0, "children": [1]}, {"scale": [1, 2, 1]}]"#),
        ]);
        for (at, number) in numbers {
            let starts = Vec::from_iter(json.match_indices(' ').map(|it| it.0 + 1).filter(|&i| json.as_bytes()[i].is_ascii_digit()));
            let start = *at.get(&starts);
            let length = json[start..].bytes().take_while(u8::is_ascii_digit).count();
            json.replace_range(start..start + length, number);
        }
        let mut bytes = glb(&json, &buffer());
        if let Some((at, value)) = byte {
            *at.get_mut(&mut bytes) = value;
        }
        match open("a.glb", &bytes) {
            Err(error) => prop_assert!(error.to_string() == "a.glb"),
            Ok((model, _)) => {
                let corners = (0..model.skins.len()).flat_map(|i| model.mesh.corners(i));
                prop_assert!(corners.into_iter().all(DVec3::is_finite) && !model.skins.is_empty());
                prop_assert!(model.mesh.uvs.iter().flatten().all(|uv| uv.is_finite()));
            }
        }
    }
}
