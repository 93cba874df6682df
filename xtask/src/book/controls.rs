//! What stands under a figure: the controls that its directive lists, and its numbers.

use super::html::{escape, with_commas};
use super::painter::{Still, Widget};
use anyhow::{Context, Result, bail, ensure};

/// `wanted` holds words such as `view=shaded,wire`, `fov=10..120`, `step` and `pixels_shaded`.
pub(super) fn to_html(wanted: &[String], still: &Still) -> Result<String> {
    let (mut controls, mut readings, mut counters) =
        (String::new(), still.status.notes.clone(), Vec::new());
    if let Some((_, Widget::Choice(pitfall, options))) = still.widgets.get("pitfall")
        && pitfall != "none"
        && !wanted.iter().any(|word| word.starts_with("pitfall"))
    {
        let meaning =
            options.iter().find(|(name, _)| name == pitfall).map_or("", |option| &option.1);
        controls += &checkbox("pitfall", pitfall, true, &format!("pitfall {pitfall}"), meaning);
    }
    for word in wanted {
        let (name, limits) = word.split_once('=').map_or((&word[..], None), |(n, l)| (n, Some(l)));
        let key = still.status.actions.iter().find(|(action, _)| action == name);
        match (name, still.widgets.get(name), still.status.counters.get(name)) {
            ("step", ..) => {
                controls += &scrubber(still.status.progress.context("this scene has no steps")?)
            }
            ("play", ..) => controls += &play("time", "let time run"),
            ("files", ..) => {
                ensure!(still.takes_files, "this program takes no files");
                controls +=
                    "<label class=\"files\"><input type=\"file\" multiple>Open your own…</label>";
            }
            ("frame_ms", ..) => counters.push(name),
            _ if key.is_some() => {
                let key = key.map_or("", |(_, key)| key);
                controls += &format!("<button data-key=\"{key}\" title=\"{key}\">{name}</button>");
            }
            (_, Some((help, widget)), _) => controls += &control(name, help, widget, limits)?,
            (_, _, Some(&count)) => {
                readings.push((name.replace('_', " "), with_commas(count)));
                counters.push(name);
            }
            _ => bail!(
                "`{name}` is none of step, play, files, frame_ms, an action, {:?} and {:?}",
                still.widgets.keys(),
                still.status.counters.keys()
            ),
        }
    }
    let reading = |(name, value): &(String, String)| {
        format!("<div><dt>{}</dt><dd>{}</dd></div>", escape(name), escape(value))
    };
    Ok(format!(
        "<div class=\"controls\">{controls}</div><dl class=\"readout\" data-counters=\"{}\">{}</dl>",
        escape(&counters.join(" ")),
        String::from_iter(readings.iter().map(reading)),
    ))
}

fn control(name: &str, help: &str, widget: &Widget, limits: Option<&str>) -> Result<String> {
    Ok(match widget {
        Widget::Switch(on) => checkbox(name, "true", *on, name, help),
        Widget::Choice(chosen, options) => {
            let all = || options.iter().map(|(option, _)| option.as_str()).collect();
            let listed: Vec<&str> = limits.map_or_else(all, |limits| limits.split(',').collect());
            ensure!(
                listed.contains(&chosen.as_str()),
                "`{name}` starts as `{chosen}`, which is not listed"
            );
            let option = |&option: &&str| {
                let (_, meaning) = options
                    .iter()
                    .find(|(known, _)| known == option)
                    .with_context(|| format!("`{name}` has no option `{option}`"))?;
                let selected = if option == chosen { " selected" } else { "" };
                Ok(format!("<option title=\"{}\"{selected}>{option}</option>", escape(meaning)))
            };
            let options = listed.iter().map(option).collect::<Result<String>>()?;
            label(
                help,
                &format!("{name} <select name=\"{name}\" autocomplete=\"off\">{options}</select>"),
            )
        }
        &Widget::Slider(value, least, most) => {
            let parse = |limits: &str| {
                let (low, high) = limits.split_once("..")?;
                let range = low.parse::<f64>().ok()?..=high.parse().ok()?;
                (least <= *range.start() && *range.end() <= most && range.contains(&value))
                    .then_some(range)
            };
            let range = limits.and_then(parse).with_context(|| {
                format!("write `{name}=LOW..HIGH`, round {value} and within {least}..{most}")
            })?;
            label(help, &slider(name, [*range.start(), *range.end(), value], &value.to_string()))
        }
    })
}

fn label(help: &str, inside: &str) -> String {
    format!("<label title=\"{}\">{inside}</label>", escape(help))
}

fn checkbox(name: &str, value: &str, on: bool, words: &str, help: &str) -> String {
    let checked = if on { " checked" } else { "" };
    label(
        help,
        &format!(
            "<input type=\"checkbox\" name=\"{name}\" value=\"{value}\"{checked} autocomplete=\"off\">{words}"
        ),
    )
}

fn slider(name: &str, [min, max, value]: [f64; 3], words: &str) -> String {
    format!(
        "{name} <input type=\"range\" name=\"{name}\" min=\"{min}\" max=\"{max}\" value=\"{value}\" \
         autocomplete=\"off\"><span class=\"value\" aria-hidden=\"true\">{words}</span>"
    )
}

fn play(what: &str, name: &str) -> String {
    format!(
        "<button class=\"play\" value=\"{what}\" aria-pressed=\"false\" aria-label=\"{name}\" title=\"{name}\"></button>"
    )
}

fn scrubber((step, all): (u64, u64)) -> String {
    let words = format!("{} of {}", with_commas(step), with_commas(all));
    format!(
        "<div class=\"scrubber\">{}<button value=\"back\" aria-label=\"one step back\">‹</button>\
         <button value=\"forward\" aria-label=\"one step forward\">›</button><label>{}</label></div>",
        play("steps", "play the steps"),
        slider("step", [0.0, all as f64, step as f64], &words),
    )
}
