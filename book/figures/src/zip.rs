//! Zip files, for the pages that have an editor. The other module does not carry their code.

use anyhow::Result;
use span_stage::Bundle;
use std::sync::OnceLock;

#[derive(Clone, Copy)]
pub(crate) struct Zip {
    pub(crate) pack: fn(&Bundle) -> Result<Vec<u8>>,
    pub(crate) unpack: fn(&[u8]) -> Result<Bundle>,
}

static OFFERED: OnceLock<Zip> = OnceLock::new();

/// Lets figures save and open zip files. Outside a browser they always can.
pub fn offer_zip() {
    OFFERED.get_or_init(|| Zip { pack: Bundle::to_zip, unpack: Bundle::from_zip });
}

pub(crate) fn get() -> Option<Zip> {
    #[cfg(not(target_arch = "wasm32"))]
    offer_zip();
    OFFERED.get().copied()
}
