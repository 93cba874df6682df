//! Which of Tiled's files a dropped file is. A `.json` may be any of them, or none.

use crate::subjects::is_any;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tiled {
    Map,
    Tileset,
    Template,
}

impl Tiled {
    pub(crate) fn of(name: &str, bytes: &[u8]) -> Option<Self> {
        if is_any(name, &["json"]) {
            return Self::of_json(bytes);
        }
        let kinds = [
            (Self::Map, ["tmx", "tmj"]),
            (Self::Tileset, ["tsx", "tsj"]),
            (Self::Template, ["tx", "tj"]),
        ];
        kinds.into_iter().find(|(_, extensions)| is_any(name, extensions)).map(|(kind, _)| kind)
    }

    /// By its keys, without parsing it: a broken map is still a map, and its reader says what is wrong.
    fn of_json(bytes: &[u8]) -> Option<Self> {
        // UTF-16 spells these keys with a zero beside each letter.
        let letters = Vec::from_iter(bytes.iter().copied().filter(|&byte| byte > b' '));
        let text = String::from_utf8_lossy(&letters);
        let has = |key| text.contains(&format!("\"{key}\":"));
        match (has("tilewidth"), has("layers")) {
            (true, true) => Some(Self::Map),
            (true, false) => Some(Self::Tileset),
            (false, _) => has("object").then_some(Self::Template),
        }
    }
}
