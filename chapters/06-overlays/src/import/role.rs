//! What a layer of a Tiled map is for, and how high its tiles hang.

use span_tmx::{Layer, Properties};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Its tiles lie on the ground, unless they are raised.
    Flat,
    /// Its tiles are fixtures, unless they are raised.
    Sorted,
    /// It covers everything.
    Above,
}

impl FromStr for Role {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "flat" => Ok(Self::Flat),
            "sorted" => Ok(Self::Sorted),
            "above" => Ok(Self::Above),
            _ => Err(format!("the role {text:?} should be flat, sorted or above")),
        }
    }
}

impl Role {
    /// As its property spells it.
    pub(crate) fn name(self) -> &'static str {
        ["flat", "sorted", "above"][self as usize]
    }

    // ANCHOR: role
    /// The layer's `role` property or, failing that, what its name suggests.
    pub(crate) fn of(layer: &Layer) -> Result<Self, String> {
        if let Some(role) = property(&layer.properties, "role") {
            return role.parse();
        }
        Ok(match first_word(&layer.name).as_str() {
            "over" | "overhead" | "above" => Self::Above,
            "fringe" => Self::Sorted,
            _ if layer.objects().is_some() => Self::Sorted,
            _ => Self::Flat,
        })
    }
    // ANCHOR_END: role
}

/// The `height` property of a tile or a layer, in rows.
pub(crate) fn height(properties: &Properties) -> Result<Option<u8>, String> {
    let parse = |text: &str| {
        text.trim().parse().or(Err(format!("the height {text:?} should be 0 to 255 whole rows")))
    };
    property(properties, "height").map(parse).transpose()
}

/// A property, whatever the case of its name.
pub(crate) fn property<'a>(properties: &'a Properties, name: &str) -> Option<&'a str> {
    let found = properties.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|(_, value)| value.as_str())
}

/// In lower case: `over` for "Over2", "OVER 1" and "OverPlayer", but not for "Overworld".
pub(crate) fn first_word(name: &str) -> String {
    let mut word = String::new();
    let mut after_lower = false;
    for letter in name.chars().skip_while(|letter| !letter.is_alphabetic()) {
        if !letter.is_alphabetic() || (after_lower && letter.is_uppercase()) {
            break;
        }
        after_lower = letter.is_lowercase();
        word.extend(letter.to_lowercase());
    }
    word
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_is_known_by_its_first_word() {
        let names = ["Over2", "OVER 1", "AbovePlayer", "03_fringe", "Overworld", ""];
        let words = ["over", "over", "above", "fringe", "overworld", ""];
        assert_eq!(names.map(super::first_word), words);
    }
}
