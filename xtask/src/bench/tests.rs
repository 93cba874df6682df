use super::run::{Race, Run, Runs, Time};
use super::{chart, criterion, table};
use crate::workspace::Workspace;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

fn estimate(ms: f64) -> Value {
    let (low, high) = (ms * 0.9e6, ms * 1.1e6);
    json!({
        "confidence_interval": {"confidence_level": 0.95, "lower_bound": low, "upper_bound": high},
        "point_estimate": ms * 1e6,
        "standard_error": 1.0,
    })
}

/// Writes what criterion 0.8 does for one function, into `folder`.
fn leave(folder: &Path, scene: &str, method: &str, mean: f64, slope: Option<f64>) {
    fs::create_dir_all(folder).unwrap();
    let id = json!({"group_id": scene, "function_id": method, "value_str": null});
    fs::write(folder.join("benchmark.json"), id.to_string()).unwrap();
    let estimates =
        json!({"mean": estimate(mean), "median": estimate(99.0), "slope": slope.map(estimate)});
    fs::write(folder.join("estimates.json"), estimates.to_string()).unwrap();
}

fn race(scene: &str, zbuffer: f64, sbuffer: f64) -> Race {
    let time = |ms: f64| Time { ms, low: ms * 0.9, high: ms * 1.1 };
    Race { scene: scene.into(), zbuffer: time(zbuffer), sbuffer: time(sbuffer) }
}

fn run(cpu: &str, races: Vec<Race>) -> Run {
    let [cpu, rustc, date, command] = [cpu, "rustc", "date", "command"].map(String::from);
    Run { cpu, rustc, date, command, races }
}

#[test]
fn reads_the_estimate_that_criterion_prints_for_scenes_with_both_methods() {
    let folder = tempfile::tempdir().unwrap();
    let at = |path| folder.path().join(path);
    leave(&at("a_b/z-buffer/new"), "a/b", "z-buffer", 40.0, None);
    assert!(criterion::read(folder.path()).is_err());

    leave(&at("a_b/S-buffer/new"), "a/b", "S-buffer", 6.0, Some(5.0));
    leave(&at("a_b/S-buffer/old"), "a/b", "S-buffer", 77.0, None);
    leave(&at("half/S-buffer/new"), "half", "S-buffer", 1.0, None);
    assert_eq!(criterion::read(folder.path()).unwrap(), [race("a/b", 40.0, 5.0)]);
}

#[test]
fn the_terminal_table_names_each_winner_unless_the_intervals_overlap() {
    let races = vec![race("layers", 100.0, 5.0), race("cube", 2.1, 2.0), race("dust", 0.5, 1.2)];
    let expected = "\
Scene    z-buffer              S-buffer           Winner          By
layers   100 (90.0–110)        5.00 (4.50–5.50)   S-buffer       20×
cube     2.10 (1.89–2.31)      2.00 (1.80–2.20)   too close    1.05×
dust     0.500 (0.450–0.550)   1.20 (1.08–1.32)   z-buffer      2.4×";
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let table = table::for_terminal(&run("cpu", races));
    assert!(words(&table).starts_with(&words(expected)), "{table}");
}

#[test]
fn the_chart_is_sorted_and_logarithmic_and_adds_the_readers_run() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("book")).unwrap();
    let workspace = Workspace { root: folder.path().into(), target: folder.path().into() };
    let races = vec![race("dust", 1.0, 2.0), race("<layers>", 4.0, 1.0)];
    run("ours", races).save(&Runs::books_file(&workspace)).unwrap();

    // Three doublings share 300 units, so "equal" is at 340.
    let svg = chart(&Runs::load(&workspace).unwrap());
    assert!(svg.contains(r#"green solid bare" x="340.0" y="50" width="200.0""#), "{svg}");
    assert!(svg.contains(r#"purple solid bare" x="240.0" y="80" width="100.0""#), "{svg}");
    assert!(!svg.contains("yours") && !svg.contains("<layers>"));

    run("theirs", vec![race("dust", 3.0, 1.0)]).save(&Runs::readers_file(&workspace)).unwrap();
    let runs = Runs::load(&workspace).unwrap();
    for html in [chart(&runs), table(&runs)] {
        assert!([">3.0×<", "run: ours", "Yours: theirs"].iter().all(|part| html.contains(part)));
    }
    assert_eq!(runs.ratio("dust").unwrap(), "2.0");
}
