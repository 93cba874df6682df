//! A damaged file gives a sound model or a message, never a panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{read_files, seeded};

const OBJ: &str = "mtllib a.mtl\nv 0 0 0 1 0 0\nv 4 0 0\nv 1 1 0\nv 0 4 0\nv -1e0 2 \\\n0\n\
    vt 0 1\nvn 0 0 1\nusemtl m # red\nf 2/1/1 3/1/1 4/1/1 5/1/1 1/1/1\nf -1 -2 -3\n";
const MTL: &str =
    "newmtl m\nKd 1 0 0.5\nd 0.5\nTr 0\nnorm -bm 1 n.png\nmap_Kd -s 1 1 -clamp on maps\\t.png\n";
const PIECES: [&str; 16] = [
    "",
    " ",
    "\n",
    "\r",
    "\\",
    "#",
    "/",
    "-",
    "0",
    " 3",
    "e308",
    "e-320",
    "nan",
    "é",
    "\"",
    "9223372036854775808",
];

/// Replaces a few short runs of `text`.
fn damaged(text: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![3 => select(&PIECES).prop_map(Vec::from), 1 => vec(any::<u8>(), 1)];
    vec((any::<Index>(), 0..3usize, piece), 0..4).prop_map(move |edits| {
        let mut bytes = Vec::from(text);
        for (at, length, piece) in edits {
            let at = at.index(bytes.len() - length);
            bytes.splice(at..at + length, piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn damage_is_survived(obj in damaged(OBJ), mtl in damaged(MTL)) {
        match read_files(&[("a.obj", obj), ("a.mtl", mtl)]) {
            Err(error) => {
                let message = error.to_string();
                prop_assert!(message.starts_with("a.obj:") || message.starts_with("a.mtl:"));
                prop_assert!(!message.contains(char::is_control));
            }
            Ok(model) => {
                prop_assert!(!model.triangles.is_empty());
                prop_assert_eq!(model.colors.len(), model.positions.len());
                prop_assert!(model.positions.iter().flatten().all(|x| x.is_finite()));
                prop_assert!(model.colors.iter().flatten().flatten().all(|c| (0.0..=1.0).contains(c)));
                for t in model.triangles {
                    prop_assert!(t.positions.iter().all(|&i| (i as usize) < model.positions.len()));
                    prop_assert!(t.uvs.iter().flatten().all(|&i| (i as usize) < model.uvs.len()));
                    prop_assert!(t.normals.iter().flatten().all(|&i| (i as usize) < model.normals.len()));
                    prop_assert!(t.material.is_none_or(|i| (i as usize) < model.materials.len()));
                }
            }
        }
    }
}
