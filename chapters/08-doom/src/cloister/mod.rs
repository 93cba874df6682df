//! The built-in level. It is made into a WAD, and then opened like any other.

mod art;
mod palette;
mod plan;
mod rooms;

use std::sync::OnceLock;

/// The bytes of an IWAD with one map, `MAP01`: a courtyard, a garden and a chapel.
pub fn cloister() -> Vec<u8> {
    static WAD: OnceLock<Vec<u8>> = OnceLock::new();
    let make = || {
        let mut writer = span_wad::Writer::default();
        art::write(&mut writer);
        writer.level(&plan::level());
        writer.finish()
    };
    WAD.get_or_init(make).clone()
}
