//! Splits a face into triangles.

use earcut::Earcut;
use glam::{DVec2, DVec3};

/// An area this small, in a face of size 1, is rounding error.
const NO_AREA: f64 = 1e-14;

/// Calls `emit` with each triangle, as indices into `outline`, wound as the outline is.
pub(crate) fn triangulate(outline: &[[f64; 3]], mut emit: impl FnMut([usize; 3])) {
    if outline.len() > 3
        && let Some(flat) = flatten(outline)
        && !fan(flat.len()).all(|triangle| double_area(&flat, triangle) >= -NO_AREA)
    {
        // A triangle of the fan is back to front, so the fan would spill over the outline.
        cut_ears(&flat, emit);
    } else {
        fan(outline.len()).for_each(&mut emit);
    }
}

fn fan(corner_count: usize) -> impl Iterator<Item = [usize; 3]> {
    (2..corner_count).map(|i| [0, i - 1, i])
}

/// The outline as seen from its front, where it runs anticlockwise, or `None` if it has no area.
fn flatten(outline: &[[f64; 3]]) -> Option<Vec<DVec2>> {
    // At the origin and at size 1, products neither overflow, vanish nor lose their digits.
    let origin = DVec3::from(outline[0]);
    let mut points: Vec<_> = outline.iter().map(|&point| DVec3::from(point) - origin).collect();
    let size = points.iter().map(|point| point.abs().max_element()).fold(0.0, f64::max);
    points.iter_mut().for_each(|point| *point /= size);

    let normal: DVec3 = points.windows(2).map(|edge| edge[0].cross(edge[1])).sum();
    (normal.length() > NO_AREA).then(|| {
        let (right, up) = normal.normalize().any_orthonormal_pair();
        points.iter().map(|point| DVec2::new(point.dot(right), point.dot(up))).collect()
    })
}

fn cut_ears(flat: &[DVec2], mut emit: impl FnMut([usize; 3])) {
    let mut indices: Vec<usize> = Vec::new();
    Earcut::new().earcut(flat.iter().map(DVec2::to_array), &[], &mut indices);
    let (triangles, _) = indices.as_chunks();
    // Earcut winds all triangles alike, but not necessarily as the outline.
    let reversed = triangles.iter().map(|&triangle| double_area(flat, triangle)).sum::<f64>() < 0.0;
    for &[a, b, c] in triangles {
        emit(if reversed { [a, c, b] } else { [a, b, c] });
    }
}

/// Positive if the triangle runs anticlockwise.
fn double_area(flat: &[DVec2], [a, b, c]: [usize; 3]) -> f64 {
    (flat[b] - flat[a]).perp_dot(flat[c] - flat[a])
}
