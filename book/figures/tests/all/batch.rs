//! The program, run as xtask runs it.

use serde_json::{Value, json};
use span_stage::Decoder;
use std::io::Seek;
use std::process::Command;

fn answers(jobs: &[Value]) -> Vec<Value> {
    let mut list = tempfile::tempfile().unwrap();
    serde_json::to_writer(&list, jobs).unwrap();
    list.rewind().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_span-figures")).stdin(list).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

fn still(program: &str, arguments: &[&str]) -> Value {
    json!({"Still": {"program": program, "arguments": arguments, "png": null}})
}

#[test]
fn a_job_that_fails_does_not_stop_the_others_as_a_process() {
    let folder = tempfile::tempdir().unwrap();
    let png = folder.path().join("sunset.png");
    let mut sunset = still("ch00-canvas", &[]);
    sunset["Still"]["png"] = json!(png);
    let answers = answers(&[still("ch99", &[]), sunset, still("ch00-canvas", &["--size", "1x1"])]);

    assert!(answers[0]["Failed"].as_str().unwrap().contains("ch99"));
    assert_eq!(answers[1]["Still"]["status"]["command"], "cargo run -p ch00-canvas");
    assert_eq!(answers[2], json!({"Failed": "ch00-canvas takes no flags"}));
    let image = Decoder::default().decode(&std::fs::read(png).unwrap()).unwrap();
    assert_eq!((image.width, image.height), (720, 405));
}
