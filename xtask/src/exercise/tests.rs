use super::progress::{State, note_solved, reset, state};
use super::{attempt, list};
use crate::workspace::Workspace;
use std::fs;
use std::path::Path;

const LIST: &str = r#"[[exercise]]
name = "add-one"
kind = "write"
about = ""
hint = ""
given = "    todo!()"
wrong = []"#;
const SOLUTION: &str = "fn f() {\r\n    // ANSWER\r\n    x + 1\r\n    // END OF ANSWER\r\n}\r\n";

fn one_exercise(root: &Path) -> (Workspace, list::Exercise) {
    let folder = root.join("chapters/01-first/exercises");
    fs::create_dir_all(folder.join("solutions")).unwrap();
    fs::write(folder.join("list.toml"), LIST).unwrap();
    fs::write(folder.join("solutions/add_one.rs"), SOLUTION).unwrap();
    let workspace = Workspace { root: root.into(), target: root.join("target") };
    fs::create_dir_all(attempt::folder(&workspace)).unwrap();
    (workspace, list::all(root).unwrap().remove(0))
}

#[test]
fn the_start_is_the_solution_without_its_answer() {
    let root = tempfile::tempdir().unwrap();
    let (_, exercise) = one_exercise(root.path());
    assert_eq!(exercise.start().unwrap(), "fn f() {\n    todo!()\n}\n");
    assert_eq!(exercise.solution().unwrap(), "fn f() {\n    x + 1\n}\n");
}

#[test]
fn a_reset_keeps_every_earlier_try() {
    let root = tempfile::tempdir().unwrap();
    let (_, exercise) = one_exercise(root.path());
    assert_eq!(reset(&exercise).unwrap(), None);
    assert_eq!(reset(&exercise).unwrap(), None);
    let tries: [&[u8]; 2] = [b"first", b"not UTF-8: \xe9"];
    let copies = tries.map(|work| {
        fs::write(exercise.path(), work).unwrap();
        reset(&exercise).unwrap().unwrap()
    });
    assert_eq!(copies.map(|copy| fs::read(copy).unwrap()), tries);
    assert_eq!(fs::read_to_string(exercise.path()).unwrap(), exercise.start().unwrap());
}

#[test]
fn an_edit_undoes_a_pass_and_line_ends_are_no_edit() {
    let root = tempfile::tempdir().unwrap();
    let (workspace, exercise) = one_exercise(root.path());
    note_solved(&workspace, &exercise, b"passed").unwrap();
    let start = exercise.start().unwrap().replace('\n', "\r\n");
    for (work, expected) in
        [(&start[..], State::Untouched), ("passed", State::Solved), ("passed!", State::Edited)]
    {
        fs::write(exercise.path(), work).unwrap();
        assert_eq!(state(&workspace, &exercise).unwrap(), expected);
    }
}

#[test]
fn a_reworded_task_is_no_edit() {
    let root = tempfile::tempdir().unwrap();
    let (workspace, exercise) = one_exercise(root.path());
    note_solved(&workspace, &exercise, b"//! Old words.\npassed").unwrap();
    let start = exercise.start().unwrap();
    for (code, expected) in
        [(&start[..], State::Untouched), ("passed", State::Solved), ("passed\n//!", State::Edited)]
    {
        fs::write(exercise.path(), format!("//! New\n//! words.\n{code}")).unwrap();
        assert_eq!(state(&workspace, &exercise).unwrap(), expected);
    }
}

#[test]
fn each_exercise_is_offered_once_by_its_own_chapter_and_in_order() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    for chapter in list::all(root).unwrap().chunk_by(|a, b| a.chapter == b.chapter) {
        let page = fs::read_to_string(root.join(format!("book/src/{}.md", chapter[0].chapter)));
        let page = page.unwrap();
        let offered =
            page.lines().filter_map(|it| it.strip_prefix("{{#exercise ")?.strip_suffix("}}"));
        assert_eq!(Vec::from_iter(offered), Vec::from_iter(chapter.iter().map(|it| &it.name)));
    }
}
