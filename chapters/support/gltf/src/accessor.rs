//! From bytes to numbers, however they are packed.

use crate::{Document, item};
use anyhow::{Context, Result, bail, ensure};
use gltf::json::Index;
use gltf::json::accessor::{Accessor, ComponentType};
use gltf::json::buffer::View;
use gltf::json::validation::{Checked, USize64};

/// How the numbers of one element lie in a buffer.
#[derive(Clone, Copy)]
struct Layout {
    kind: ComponentType,
    components: usize,
    is_normalized: bool,
}

impl Document<'_> {
    pub(crate) fn count(&self, index: Index<Accessor>) -> Result<u64> {
        Ok(item(&self.root.accessors, index, "accessor")?.count.0)
    }

    /// The first `N` numbers of each of its first `count` elements.
    pub(crate) fn read<const N: usize>(
        &self,
        index: Index<Accessor>,
        count: usize,
    ) -> Result<Vec<[f64; N]>> {
        let accessor = item(&self.root.accessors, index, "accessor")?;
        let numbers =
            self.numbers(accessor, N, count).with_context(|| format!("accessor {index}"))?;
        Ok(numbers.as_chunks().0.to_vec())
    }

    fn numbers(&self, accessor: &Accessor, wanted: usize, count: usize) -> Result<Vec<f64>> {
        let (Checked::Valid(kind), Checked::Valid(shape)) =
            (accessor.component_type, accessor.type_)
        else {
            bail!("its type is unknown");
        };
        let components = shape.multiplicity();
        let layout = Layout { kind: kind.0, components, is_normalized: accessor.normalized };
        ensure!(wanted <= components, "it has {components} numbers where {wanted} are needed");
        let all = accessor.count.0;
        ensure!(count as u64 <= all, "it has {all} elements where {count} are needed");
        let mut numbers = match accessor.buffer_view {
            Some(view) => {
                self.unpack(view, accessor.byte_offset.unwrap_or_default(), layout, wanted, count)?
            }
            None => vec![0.0; wanted * count],
        };
        if let Some(sparse) = &accessor.sparse {
            let Checked::Valid(kind) = sparse.indices.component_type else {
                bail!("its type is unknown")
            };
            // Its indices rise, so no more of them than this can be of use.
            let changes = sparse.count.0.min(count as u64) as usize;
            let plain = Layout { kind: kind.0, components: 1, is_normalized: false };
            let places = self.unpack(
                sparse.indices.buffer_view,
                sparse.indices.byte_offset,
                plain,
                1,
                changes,
            )?;
            let values = self.unpack(
                sparse.values.buffer_view,
                sparse.values.byte_offset,
                layout,
                wanted,
                changes,
            )?;
            for (place, value) in places.into_iter().zip(values.chunks(wanted)) {
                ensure!(place < all as f64, "it has {all} elements, and replaces number {place}");
                if let Some(element) = numbers.chunks_mut(wanted).nth(place as usize) {
                    element.copy_from_slice(value);
                }
            }
        }
        Ok(numbers)
    }

    fn unpack(
        &self,
        view: Index<View>,
        offset: USize64,
        layout: Layout,
        wanted: usize,
        count: usize,
    ) -> Result<Vec<f64>> {
        let bytes = self.view(view)?;
        let size = layout.kind.size();
        let packed = size * layout.components;
        let stride =
            self.root.buffer_views[view.value()].byte_stride.map_or(packed, |it| it.0.max(packed));
        let length =
            (count as u64).checked_sub(1).map_or(0, |gaps| gaps.saturating_mul(stride as u64));
        let end = offset.0.saturating_add(length).saturating_add(packed as u64);
        ensure!(
            count == 0 || end <= bytes.len() as u64,
            "it reaches past the end of buffer view {view}"
        );
        let mut numbers = Vec::with_capacity(wanted * count);
        for element in 0..count {
            let bytes = &bytes[offset.0 as usize + element * stride..];
            numbers.extend(bytes.chunks(size).take(wanted).map(|bytes| layout.number(bytes)));
        }
        Ok(numbers)
    }
}

impl Layout {
    fn number(self, bytes: &[u8]) -> f64 {
        let (number, one) = match (self.kind, bytes) {
            (ComponentType::I8, &[a]) => (f64::from(a as i8), 127.0),
            (ComponentType::U8, &[a]) => (f64::from(a), 255.0),
            (ComponentType::I16, &[a, b]) => (i16::from_le_bytes([a, b]).into(), 32767.0),
            (ComponentType::U16, &[a, b]) => (u16::from_le_bytes([a, b]).into(), 65535.0),
            (ComponentType::U32, &[a, b, c, d]) => return u32::from_le_bytes([a, b, c, d]).into(),
            (_, &[a, b, c, d]) => return f32::from_le_bytes([a, b, c, d]).into(),
            _ => unreachable!("the bytes are as many as the type has"),
        };
        if self.is_normalized { (number / one).max(-1.0) } else { number }
    }
}
