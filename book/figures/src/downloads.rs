//! What Save means in a page: files for the browser to download.

use span_stage::Work;
use std::collections::BTreeSet;
use std::path::PathBuf;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// One file of the reader's work.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(getter_with_clone))]
pub struct Download {
    /// With no folder.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
    /// If not, it has not changed. It is only offered, as the reader may lack it.
    pub is_due: bool,
}

/// The files that have been downloaded before, and so must be again if an edit was undone.
#[derive(Default)]
pub(crate) struct Downloads(BTreeSet<PathBuf>);

impl Downloads {
    pub(crate) fn of(&mut self, work: &mut dyn Work) -> Result<Vec<Download>, String> {
        let drafts = work.drafts().map_err(|why| format!("Not saved: {why:#}."));
        work.hear(drafts.as_ref().map(|_| "Saved to your downloads.".into()).map_err(Clone::clone));
        let mut files = Vec::new();
        for (index, draft) in drafts?.into_iter().enumerate() {
            let is_due = index == 0 || draft.bytes != draft.opened || self.0.contains(&draft.path);
            let name = draft.path.file_name().unwrap_or_default().to_string_lossy().into();
            if is_due {
                self.0.insert(draft.path);
            }
            if is_due || draft.is_built_in {
                files.push(Download { name, bytes: draft.bytes, is_due });
            }
        }
        Ok(files)
    }
}
