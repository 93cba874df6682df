use super::run::{Entry, Run, Runs};
use super::{criterion, figure, keep_best, number, table};
use crate::workspace::Workspace;
use serde_json::json;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// Writes what criterion 0.8 does for one function, into `folder`.
fn leave(folder: &Path, case: &str, method: &str, ms: f64) {
    fs::create_dir_all(folder).unwrap();
    let id = json!({"group_id": case, "function_id": method, "value_str": null});
    fs::write(folder.join("benchmark.json"), id.to_string()).unwrap();
    let interval =
        json!({"confidence_level": 0.95, "lower_bound": ms * 0.9e6, "upper_bound": ms * 1.1e6});
    let mean = json!({"confidence_interval": interval, "point_estimate": ms * 1e6});
    fs::write(folder.join("estimates.json"), json!({"mean": mean, "slope": null}).to_string())
        .unwrap();
}

fn entry(case: &str, method: &str, ms: f64) -> Entry {
    Entry {
        case: case.into(),
        method: method.into(),
        ms,
        low: ms * 0.9,
        high: ms * 1.1,
        ..Entry::default()
    }
}

/// Each case with the z-buffer's time and the S-buffer's.
fn run(cpu: &str, races: &[(&str, f64, f64)]) -> Run {
    let [cpu, rustc, date, command] = [cpu, "rustc", "date", "command"].map(String::from);
    let entries = races
        .iter()
        .flat_map(|&(case, z, s)| [entry(case, "z-buffer", z), entry(case, "S-buffer", s)]);
    Run { cpu, rustc, date, command, peer: None, entries: entries.collect() }
}

fn workspace(races: &[(&str, f64, f64)]) -> (TempDir, Workspace) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("book")).unwrap();
    let workspace = Workspace { root: folder.path().into(), target: folder.path().into() };
    run("ours", races).save(&Runs::books_file(&workspace, super::Suite::Methods)).unwrap();
    (folder, workspace)
}

#[test]
fn criterions_times_are_joined_to_the_counts() {
    let folder = tempfile::tempdir().unwrap();
    let at = |path| folder.path().join(path);
    fs::write(at("facts.jsonl"), r#"{"case": "a/b", "method": "z", "spans": 7, "bytes": 9}"#)
        .unwrap();
    leave(&at("a_b/z/old"), "a/b", "z", 77.0);
    assert!(criterion::read(folder.path()).is_err());

    leave(&at("a_b/z/new"), "a/b", "z", 40.0);
    let expected = Entry { spans: Some(7), bytes: 9, ..entry("a/b", "z", 40.0) };
    assert_eq!(criterion::read(folder.path()).unwrap(), [expected]);
}

#[test]
fn the_terminal_table_names_each_winner_and_calls_a_small_lead_a_tie() {
    let table = table::for_terminal(&run(
        "cpu",
        &[("layers", 100.0, 5.0), ("cube", 2.8, 2.0), ("dust", 0.5, 1.2)],
    ));
    for words in
        ["layers: S-buffer, 20×", "cube: tie, 1.4×", "dust: z-buffer, 2.4×", "0.500 (0.450–0.550)"]
    {
        assert!(table.contains(words), "{table}");
    }
}

#[test]
fn the_chart_is_sorted_and_logarithmic_and_adds_the_readers_run() {
    let (_folder, workspace) = workspace(&[("dust", 1.0, 2.0), ("<layers>", 4.0, 1.0)]);
    // Three doublings share 300 units, so "equal" is at 340.
    let svg = figure(&workspace, "chart").unwrap();
    assert!(svg.contains(r#"green solid bare" x="340.0" y="50" width="200.0""#), "{svg}");
    assert!(svg.contains(r#"purple solid bare" x="240.0" y="80" width="100.0""#), "{svg}");
    assert!(!svg.contains("yours") && !svg.contains("<layers>"));

    run("theirs", &[("dust", 3.0, 1.0), ("<dusty>", 2.0, 1.0)])
        .save(&Runs::readers_file(&workspace, super::Suite::Methods))
        .unwrap();
    for what in ["chart", "table", "versus dust; S-buffer; z-buffer"] {
        let html = figure(&workspace, what).unwrap();
        assert!(
            ["3.0×<", "run: ours", "Yours: theirs"].iter().all(|part| html.contains(part)),
            "{html}"
        );
    }
    assert!(
        figure(&workspace, "versus dust; z-buffer").unwrap().contains("yours: &#60;dusty&#62;")
    );
    assert_eq!(number(&workspace, "ratio dust").unwrap().unwrap(), "2.0");
}

#[test]
fn a_crossover_lies_where_the_lines_meet_on_logarithmic_scales() {
    let (_folder, workspace) =
        workspace(&[("sheets: side 4", 1.0, 8.0), ("sheets: side 64", 2.0, 1.0)]);
    let say = |words| number(&workspace, words).unwrap();
    assert_eq!(say("crossover side; z-buffer;\nS-buffer").unwrap(), "32");
    assert_eq!(say("growth sheets: side 4; sheets: side 64; z-buffer").unwrap(), "2.0");
    assert!(say("crossover side; z-buffer; z-buffer").is_err());

    // The scale runs from 1/1.3 to 8 times 1.3, over 244 units.
    let svg = figure(&workspace, "curve side; z-buffer; S-buffer").unwrap();
    assert!(svg.contains(r#"points="56.0,50.6 570.0,245.4 ""#) && !svg.contains("dashed"), "{svg}");
    assert!(figure(&workspace, "curve side; painter").is_err());
}

#[test]
fn each_method_keeps_its_best_round_with_that_rounds_interval() {
    let mut best = Vec::new();
    keep_best(&mut best, run("", &[("dust", 1.0, 5.0)]).entries);
    keep_best(&mut best, run("", &[("dust", 2.0, 3.0), ("fog", 7.0, 8.0)]).entries);
    assert_eq!(best, run("", &[("dust", 1.0, 3.0), ("fog", 7.0, 8.0)]).entries);
}

#[test]
fn the_grid_names_and_colours_each_winner() {
    let (_folder, workspace) =
        workspace(&[("sheets: grid 1 8", 1.0, 8.0), ("sheets: grid 4 8", 2.0, 1.0)]);
    let svg = figure(&workspace, "grid z-buffer; S-buffer").unwrap();
    let order = ["purple solid", ">z-buffer 8.0×<", "green solid", ">S-buffer 2.0×<"]
        .map(|it| svg.find(it).unwrap());
    assert!(order.is_sorted());
}

#[test]
fn the_lit_run_is_a_file_of_its_own_and_plots_error_against_time() {
    let (_folder, workspace) = workspace(&[("dust", 1.0, 2.0)]);
    let ways = [
        ("hard", 10.0, 10.0),
        ("supersample 2", 40.0, 2.0),
        ("multisample 2", 20.0, 5.0),
        ("coverage 2", 15.0, 0.0),
    ];
    let mut lit = run("ours", &[]);
    lit.entries =
        ways.map(|(way, ms, error)| Entry { error: Some(error), ..entry("a", way, ms) }).into();
    lit.save(&Runs::books_file(&workspace, super::Suite::Light)).unwrap();

    assert_eq!(number(&workspace, "light\nerror a; multisample 2").unwrap().unwrap(), "5.0");
    assert!(number(&workspace, "ms a; hard").unwrap().is_err());
    // 20 ms is halfway from 10 to 40, and an error of 11 would reach the top.
    let svg = figure(&workspace, "light trade a").unwrap();
    assert!(svg.contains(r#"class="blue solid" cx="374.5" cy="150.0""#), "{svg}");
}

#[test]
fn the_advice_is_counted_from_the_frames() {
    let (_folder, workspace) = workspace(&[]);
    let mut frames = run("ours", &[]);
    for (case, z, s) in [("<a>, flat", 1.0, 4.0), ("<a>, lit", 1.4, 1.0), ("b, flat", 2.0, 1.0)] {
        frames.entries.extend([entry(case, "tuned z-buffer", z), entry(case, "tuned S-buffer", s)]);
    }
    frames.save(&Runs::books_file(&workspace, super::Suite::Frames)).unwrap();

    let best = figure(&workspace, "frames best").unwrap();
    assert!(
        best.contains(r#"<strong><span class="purple">z-buffer</span> 1.00</strong>"#),
        "{best}"
    );
    assert!(best.matches("(tie)").count() == 2 && !best.contains("<a>"), "{best}");
    let advice = figure(&workspace, "frames advice").unwrap();
    assert!(advice.contains("<td>1: b, flat</td><td>1</td><td>1</td><td>4.0× ("), "{advice}");
    assert_eq!(number(&workspace, "frames safest").unwrap().unwrap(), "tuned z-buffer");
}

#[test]
fn a_mean_against_mesa_is_geometric_and_takes_the_better_method() {
    let (_folder, workspace) = workspace(&[]);
    let mut mesa = run("ours", &[]);
    for (case, times) in [
        ("a, flat, 1 thread", [8.0, 4.0, 8.0, 0.5]),
        ("b, flat, 1 thread", [8.0, 1.0, 0.25, 0.125]),
    ] {
        let methods = ["llvmpipe", "tuned z-buffer", "tuned S-buffer", "floor"];
        mesa.entries
            .extend(methods.into_iter().zip(times).map(|(method, ms)| entry(case, method, ms)));
    }
    mesa.save(&Runs::books_file(&workspace, super::Suite::Mesa)).unwrap();

    let say = |words: &str| number(&workspace, &format!("mesa {words}")).unwrap().unwrap();
    assert_eq!(say("least flat, 1 thread; tuned z-buffer"), "2.0");
    assert_eq!(say("mean flat, 1 thread; tuned z-buffer"), "4.0");
    assert_eq!(say("mean flat, 1 thread; tuned z-buffer; tuned S-buffer"), "8.0");
    let table = figure(&workspace, "mesa factors flat, 1 thread").unwrap();
    assert!(table.contains("<td>b</td><td>8.00</td><td>1.00 (8.0×)</td><td>0.250 (32×)</td><td>0.125</td><td>2.0</td>"), "{table}");
    assert!(super::mesa::for_terminal(&mesa).contains("geometric mean"));
}
