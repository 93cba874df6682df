//! Changes to a JSON file that leave every other byte of it alone. They are gathered first,
//! because the commas of an array depend on all that happens to it.

use super::splices::Splices;
use crate::json::Json;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

#[derive(Default)]
pub(super) struct Changes {
    /// By index: what an object or array gains, or else what takes a value's place.
    values: BTreeMap<u32, Value>,
    removed: BTreeSet<u32>,
}

impl Changes {
    /// Where to put the value at the end of these keys. What is missing on the way is added.
    pub(super) fn at(&mut self, mut json: Json, mut keys: &[&str]) -> &mut Value {
        while let Some(member) = keys.first().and_then(|key| json.member(key)) {
            (json, keys) = (member, &keys[1..]);
        }
        keys.iter().fold(self.values.entry(json.index).or_default(), |value, key| &mut value[key])
    }

    /// Adds to the end of the array that `owner` has, or is to have, under `key`.
    pub(super) fn push(&mut self, owner: Json, key: &str, item: Value) {
        match self.at(owner, &[key]) {
            Value::Array(items) => items.push(item),
            none => *none = Value::Array(vec![item]),
        }
    }

    pub(super) fn remove(&mut self, from: Json, item: Json) {
        self.at(from, &[]);
        self.removed.insert(item.index);
    }

    pub(super) fn splice(self, root: Json, file: &str, splices: &mut Splices) {
        for (&index, value) in &self.values {
            let json = root.find(index).expect("it is of this file");
            let added = match value {
                Value::Null => Vec::new(),
                Value::Array(items) if json.is_array() => items.iter().map(ascii).collect(),
                Value::Object(members) if json.is_object() => {
                    let member = |(key, value): (&String, _)| {
                        format!("{}:{}", ascii(&key.as_str().into()), ascii(value))
                    };
                    members.iter().map(member).collect()
                }
                _ => {
                    splices.replace(json.range(), ascii(value));
                    continue;
                }
            };
            self.splice_list(json, &added, file, splices);
        }
    }

    fn splice_list(&self, list: Json, added: &[String], file: &str, splices: &mut Splices) {
        let start = list.range().start + 1;
        let (mut end, mut gap, mut is_first) = (start, "", true);
        for item in list.inside() {
            let range = item.range_with_key();
            let before = &file[end..range.start];
            gap = before.rsplit(',').next().unwrap_or_default();
            if self.removed.contains(&item.index) {
                splices.replace(end..range.end, String::new());
            } else if std::mem::take(&mut is_first) && end != start {
                // All before it have gone, and so must its comma.
                splices.replace(end..range.start - gap.len(), String::new());
            }
            end = range.end;
        }
        let comma = |index| if index == 0 && is_first { "" } else { "," };
        let text = added.iter().enumerate().flat_map(|(index, item)| [comma(index), gap, item]);
        splices.replace(end..end, text.collect());
    }
}

/// A whole number has no fraction, as in Tiled.
pub(super) fn number(number: f64) -> Value {
    if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
}

fn ascii(value: &Value) -> String {
    value.to_string().encode_utf16().fold(String::new(), |mut ascii, unit| {
        match u8::try_from(unit) {
            Ok(byte @ ..128) => ascii.push(byte.into()),
            _ => write!(ascii, "\\u{unit:04x}").expect("a string takes anything"),
        }
        ascii
    })
}
