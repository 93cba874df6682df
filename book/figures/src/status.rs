//! A session as JSON, for the page that is built round it and for the script that keeps it fresh.

use serde_json::{Value, json};
use span_stage::{Session, Settings, Widget};

/// Everything about the last frame but its pixels. `page/status.js` spells out the shape.
pub fn status(session: &Session) -> Value {
    let (settings, report) = (session.settings(), session.report());
    let answer = settings.asked().zip(report.answer).map(|(pixel, answer)| {
        let claims = answer.claims.iter().map(|claim| {
            json!({"color": format!("#{:06x}", claim.color), "cells": claim.cells, "shown": claim.shown})
        });
        let claims = Value::from_iter(claims);
        json!({
            "pixel": pixel,
            "about": answer.magnified.unwrap_or(pixel),
            "verdict": answer.verdict,
            "headings": answer.headings,
            "claims": claims,
        })
    });
    json!({
        "width": session.frame().width(),
        "height": session.frame().height(),
        "command": session.command(),
        "keys": session.keys(),
        "is_moving": session.is_moving(),
        "actions": Value::from_iter(session.actions().iter().map(|it| json!([it.name, it.key]))),
        "values": Value::from_iter(settings.names().map(|name| (name, settings.spelled(name)))),
        "counters": Value::from_iter(session.counters().iter().copied()),
        "notes": report.notes,
        "progress": session.progress(),
        "answer": answer,
    })
}

/// Each control that a widget can show, by name, as `[help, widget]`.
pub fn widgets(settings: &Settings) -> Value {
    let described = settings.names().filter_map(|name| {
        let (help, widget) = settings.widget(name)?;
        let widget = match widget {
            Widget::Switch(on) => json!({"Switch": on}),
            Widget::Choice(chosen, options) => json!({"Choice": [chosen, options]}),
            Widget::Slider(value, range) => json!({"Slider": [value, range.start(), range.end()]}),
            _ => return None,
        };
        Some((name, json!([help, widget])))
    });
    described.collect()
}
