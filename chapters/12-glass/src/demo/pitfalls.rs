//! Glass and leaves, done wrong on purpose.

use crate::GlassModel;
use ch01_projection::Model;
use ch03_zbuffer::DepthSpan;
use ch04_sbuffer::SBuffer;

span_stage::choices! {
    pub(super) enum Pitfall for "pitfall" {
        WritesDepth = "writes-depth": "let glass hide what comes after it",
        ByCentres = "by-centres": "sort whole triangles, as --glass sorted does",
        DarkFringes = "dark-fringes": "filter a texel's colour with no regard to its alpha",
        ThinLeaves = "thin-leaves": "cut out by the mipmap's alpha",
    }
}

pub(super) fn spoil(pitfall: Option<Pitfall>, original: &Model, model: &mut GlassModel) {
    match pitfall {
        Some(Pitfall::DarkFringes) => {
            // Each texture's copy gives up its place to the texture itself.
            let images = model.lit.triangles.iter().zip(&original.skins);
            let mut pairs =
                Vec::from_iter(images.filter_map(|(ours, skin)| ours.image.zip(skin.image)));
            pairs.sort_unstable();
            pairs.dedup();
            pairs
                .into_iter()
                .for_each(|(copy, own)| model.lit.images.swap(copy as usize, own as usize));
        }
        Some(Pitfall::ThinLeaves) => {
            for mask in model.alphas.iter_mut().flatten() {
                std::mem::swap(&mut mask.sharp, &mut mask.filtered);
            }
        }
        _ => {}
    }
}

/// What is left of the glass, if each span hides all that comes after it and lies behind it.
pub(super) fn writing_depth(solid: &SBuffer, glass: &[DepthSpan]) -> Vec<DepthSpan> {
    let (mut nearest, mut kept) = (solid.clone(), Vec::new());
    for span in glass {
        kept.extend(nearest.visible_parts(*span));
        nearest.insert(span);
    }
    kept
}
