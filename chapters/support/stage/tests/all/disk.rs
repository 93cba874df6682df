//! Saving to disk, and each way in which that can go wrong.

use span_stage::{ChangedMeanwhile, Disk, Draft};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// A folder with a map and a tileset that both hold "old", and drafts that make them "new".
fn edited() -> (TempDir, [Draft; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let drafts = ["town.tmx", "town.tsx"].map(|name| {
        fs::write(folder.path().join(name), "old").unwrap();
        Draft::new(folder.path().join(name), "old".into(), "new".into())
    });
    (folder, drafts)
}

/// Every file in the folder, as `name: text`.
fn contents(folder: impl AsRef<Path>) -> Vec<String> {
    let line = |file: fs::DirEntry| {
        Some(format!("{}: {}", file.file_name().display(), fs::read_to_string(file.path()).ok()?))
    };
    let mut lines = Vec::from_iter(fs::read_dir(folder).unwrap().flatten().filter_map(line));
    lines.sort();
    lines
}

#[test]
fn only_what_differs_from_the_last_save_is_written() {
    let (mut disk, (folder, mut drafts)) = (Disk::default(), edited());
    drafts[1].bytes = "old".into();
    assert_eq!(disk.save(&drafts).unwrap(), [drafts[0].path.clone()]);
    assert_eq!(contents(&folder), ["town.tmx: new", "town.tsx: old"]);
    assert!(disk.save(&drafts).unwrap().is_empty());

    drafts[0].bytes = "old".into();
    disk.save(&drafts).unwrap();
    assert_eq!(contents(&folder), ["town.tmx: old", "town.tsx: old"]);
}

#[test]
fn a_file_is_replaced_and_never_written_into() {
    let (folder, drafts) = edited();
    fs::hard_link(&drafts[0].path, folder.path().join("witness")).unwrap();
    Disk::default().save(&drafts).unwrap();
    assert_eq!(contents(&folder), ["town.tmx: new", "town.tsx: new", "witness: old"]);
}

#[test]
fn what_another_program_wrote_stays_until_the_reader_insists() {
    let (mut disk, (folder, drafts)) = (Disk::default(), edited());
    fs::write(&drafts[1].path, "his").unwrap();
    let error = disk.save(&drafts).unwrap_err();
    assert!(error.is::<ChangedMeanwhile>() && error.to_string().contains("town.tsx"), "{error}");
    assert_eq!(contents(&folder), ["town.tmx: old", "town.tsx: his"]);

    let copies = ["town-edited", "town-edited-2"].map(|name| folder.path().join(name));
    for copy in copies {
        assert_eq!(disk.keep_copies(&drafts).unwrap(), copy);
        assert_eq!(contents(copy), ["town.tmx: new", "town.tsx: new"]);
    }
    assert_eq!(contents(&folder), ["town.tmx: old", "town.tsx: his"]);

    disk.overwrite(&drafts).unwrap();
    assert_eq!(contents(&folder), ["town.tmx: new", "town.tsx: new"]);
}

#[test]
fn one_file_that_cannot_be_written_leaves_all_as_they_were() {
    let (mut disk, (folder, drafts)) = (Disk::default(), edited());
    let usual = fs::metadata(&drafts[1].path).unwrap().permissions();
    let mut locked = usual.clone();
    locked.set_readonly(true);
    fs::set_permissions(&drafts[1].path, locked).unwrap();
    let error = format!("{:#}", disk.save(&drafts).unwrap_err());
    assert!(error.ends_with("town.tsx: it is read-only"), "{error}");
    assert_eq!(contents(&folder), ["town.tmx: old", "town.tsx: old"]);

    fs::set_permissions(&drafts[1].path, usual).unwrap();
    disk.save(&drafts).unwrap();
    assert_eq!(contents(&folder), ["town.tmx: new", "town.tsx: new"]);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_private_file_private() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, [mut draft, _]) = edited();
    let real = std::mem::replace(&mut draft.path, folder.path().join("link"));
    symlink(&real, &draft.path).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    Disk::default().save(&[draft.clone()]).unwrap();
    assert!(draft.path.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), "new");
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_copy_has_what_differs_from_the_last_save() {
    let (mut disk, (_folder, mut drafts)) = (Disk::default(), edited());
    disk.save(&drafts).unwrap();
    drafts[1].bytes = "old".into();
    assert_eq!(contents(disk.keep_copies(&drafts).unwrap()), ["town.tsx: old"]);
}
