//! What is broken or ambiguous gets a message with the file, line and cause.

use crate::{CORNERS, read};

#[track_caller]
fn assert_refused(obj: impl AsRef<[u8]>, expected: &str) {
    let message = read(obj).unwrap_err().to_string();
    assert!(message.starts_with(expected), "{message:?} should start with {expected:?}");
}

#[test]
fn broken_statements() {
    for (statement, cause) in [
        ("v 1,5 0 0", "`1,5` has a comma: write decimals with a point"),
        ("v 0 NaN 0", "`NaN` is not a finite number"),
        ("v 0 1e999 0", "`1e999` is not a finite number"),
        ("v 0 0 -1.#IND00", "`-1.#IND00` is not a number"),
        ("v 0 \\\n 0", "a vertex needs 3 numbers, or 6 with a colour, but this has 2"),
        ("v 1 2 3 4 5 6 7 8", "more than 7 numbers"),
        ("vt\nf 1/1 2/1 3/1", "a face uses this `vt`, which is not 1 to 3 finite numbers"),
        ("f 0 1 2", "`v` index 0 is out of range: indices start at 1"),
        ("f 1 2 4\nf 1 2 5", "`v` index 4 is out of range: the file has 3"),
        ("f 1 2 -4", "`v` index -4 is out of range: the file has 3 so far"),
        ("f 1 2 4294967297", "`v` index 4294967297 is out of range"),
        ("f 1/1 2/1 3/1", "`vt` index 1 is out of range: the file has 0"),
        ("f 1 2 3.0", "`3.0` is not a corner"),
        ("f 1 2 3///", "`3///` is not a corner"),
    ] {
        assert_refused(format!("{CORNERS}{statement}"), &format!("a.obj:4: {cause}"));
    }
}

#[test]
fn lines_are_counted_as_an_editor_counts_them() {
    for end in ["\n", "\r\n", "\r"] {
        assert_refused("# one\n\nv 1 \\\n2 3\nv x".replace('\n', end), "a.obj:5: `x`");
    }
}

#[test]
fn files_without_faces() {
    assert_refused("", "a.obj: no faces and no vertices");
    assert_refused(format!("{CORNERS}l 1 2 3"), "a.obj: no faces, only points");
}

#[test]
fn other_formats() {
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a.obj: this is a binary file");
    assert_refused("solid cube\nfacet normal 0 0 1", "a.obj:1: this looks like an STL file");
    assert_refused("ply\nformat ascii 1.0", "a.obj:1: this looks like a PLY file");
    assert_refused("# paint\nnewmtl red", "a.obj:2: this looks like an MTL file");
    assert_refused("{\"asset\": {}}", "a.obj:1: this looks like JSON");
    assert_refused("<!DOCTYPE html>", "a.obj:1: this looks like XML or HTML");
}

#[test]
fn a_file_that_cannot_be_fetched() {
    let error = span_obj::read("a.obj".as_ref(), &|_| Err(std::io::Error::other("locked")));
    let error: Box<dyn std::error::Error + Send + Sync> = error.unwrap_err().into();
    assert_eq!(error.to_string(), "a.obj: locked");
}

#[test]
fn limits() {
    let face = |corners| format!("{CORNERS}f{}", " 1".repeat(corners));
    assert_eq!(read(face(10_000)).unwrap().triangles.len(), 9_998);
    assert_refused(face(10_001), "a.obj:4: over the limit of 10000 corners");
    let libraries: String = (0..=1000).map(|i| format!("mtllib {i}.mtl\n")).collect();
    assert_refused(libraries, "a.obj:1001: over the limit of 1000 MTL files");
    let names = |word| String::from_iter((0..=100_000).map(|i| format!("{word} {i}\n")));
    assert_refused(names("usemtl"), "a.obj:100001: over the limit of 100000 materials");
    // The first is caught by the quick count, and the second only by the exact one.
    for face in [face(10_000), face(10_000).replace("f ", "F ")] {
        assert_refused(
            (face + "\n").repeat(401),
            "a.obj:1604: over the limit of 4000000 triangles",
        );
    }
    assert_refused("v x\n".repeat(4_000_001), "a.obj:4000001: over the limit of 4000000 `v`s");
    let huge = span_obj::read("a.obj".as_ref(), &|_| Ok(vec![0; (256 << 20) + 1]));
    assert_eq!(huge.unwrap_err().to_string(), "a.obj: larger than the limit of 256 MiB");
}
