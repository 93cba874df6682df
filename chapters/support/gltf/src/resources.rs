//! Bytes: in the file itself, in a data URI, or in a file beside it.

use crate::{Document, item};
use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use gltf::json::Index;
use gltf::json::buffer::{Buffer, View};
use percent_encoding::percent_decode_str;
use std::borrow::Cow;
use std::path::{Path, PathBuf};

impl Document<'_> {
    /// The name and the bytes of an image file. The name is empty for one that is in the model.
    pub fn image(&self, index: u32) -> Result<(PathBuf, Cow<'_, [u8]>)> {
        let image = item(&self.root.images, Index::new(index), "image")?;
        match (image.buffer_view, &image.uri) {
            (Some(view), _) => Ok((PathBuf::new(), self.view(view)?.into())),
            (_, uri) => {
                let (name, bytes) = self.follow(uri.as_ref().context("it has no `uri`")?)?;
                Ok((name, bytes.into()))
            }
        }
    }

    pub(crate) fn view(&self, index: Index<View>) -> Result<&[u8]> {
        let view = item(&self.root.buffer_views, index, "buffer view")?;
        let buffer = self.buffer(view.buffer)?;
        let start = view.byte_offset.map_or(0, |offset| offset.0);
        let end = start.saturating_add(view.byte_length.0);
        let length = buffer.len();
        ensure!(
            end <= length as u64,
            "buffer view {index} needs {end} bytes, and its buffer has {length}"
        );
        Ok(&buffer[start as usize..end as usize])
    }

    fn buffer(&self, index: Index<Buffer>) -> Result<&[u8]> {
        let Some(uri) = &item(&self.root.buffers, index, "buffer")?.uri else {
            return self.blob.as_deref().with_context(|| format!("buffer {index} has no data"));
        };
        let kept = &self.buffers[index.value()];
        if let Some(bytes) = kept.get() {
            return Ok(bytes);
        }
        let (_, bytes) = self.follow(uri)?;
        Ok(kept.get_or_init(|| bytes))
    }

    fn follow(&self, uri: &str) -> Result<(PathBuf, Vec<u8>)> {
        if let Some(rest) = uri.strip_prefix("data:") {
            let (_, data) = rest.split_once(";base64,").context("a data URI must be in base64")?;
            let bytes = BASE64_STANDARD_NO_PAD.decode(data.trim_end_matches('='));
            return Ok((PathBuf::new(), bytes.context("a data URI is damaged")?));
        }
        let written = uri.replace('\\', "/");
        let written = written.strip_prefix("file://").unwrap_or(&written);
        let name = percent_decode_str(written).decode_utf8_lossy().replace('\\', "/");
        let is_remote = name.contains("://") || name.starts_with("//");
        let folder = self.path.parent().unwrap_or(Path::new(""));
        // The author's folders may not have come along, and not every exporter escapes a `%`.
        let beside = folder.join(Path::new(&name).file_name().unwrap_or_default());
        let places = [folder.join(&name), folder.join(written), beside];
        let mut complaint = None;
        for place in places.into_iter().skip(if is_remote { 2 } else { 0 }) {
            match (self.fetch)(&place) {
                Ok(bytes) => return Ok((place, bytes)),
                Err(why) => complaint = complaint.or(Some((place, why))),
            }
        }
        let (place, why) = complaint.expect("there is always a place to try");
        let place = place.display().to_string();
        let note = if is_remote { " (nothing is fetched from a network)" } else { "" };
        Err(why).with_context(|| format!("{}{note}", place.replace(char::is_control, "\u{fffd}")))
    }
}
