//! The chapters' textures only repeat. To clamp one, cut each triangle where the texture ends, and
//! pin what lies beyond to the last texel.

use crate::assembly::Corner;

/// Inside the last texel of the widest image.
const INSET: f64 = 1.0 / (1 << 28) as f64;
/// Exporters overshoot by so much without meaning to. It is not worth a cut.
const OVERSHOOT: f64 = 1e-5;

/// The index of the position that lies a fraction of the way from one to another.
type Between<'a> = &'a mut dyn FnMut(u32, u32, f64) -> u32;

pub(crate) fn cut(
    corners: [Corner; 3],
    is_clamped: [bool; 2],
    between: Between,
) -> Vec<[Corner; 3]> {
    let mut polygons = vec![corners.to_vec()];
    for axis in (0..2).filter(|&axis| is_clamped[axis]) {
        for border in [0.0, 1.0] {
            polygons =
                polygons.into_iter().flat_map(|it| split(it, axis, border, between)).collect();
        }
        for corner in polygons.iter_mut().flatten() {
            corner.uv[axis] = corner.uv[axis].clamp(INSET, 1.0 - INSET);
        }
    }
    polygons.iter().flat_map(|it| (2..it.len()).map(|i| [it[0], it[i - 1], it[i]])).collect()
}

fn split(polygon: Vec<Corner>, axis: usize, border: f64, between: Between) -> Vec<Vec<Corner>> {
    let side = |corner: &Corner| {
        let beyond = corner.uv[axis] - border;
        i32::from(beyond > OVERSHOOT) - i32::from(beyond < -OVERSHOOT)
    };
    if [-1, 1].iter().any(|&unwanted| polygon.iter().all(|corner| side(corner) != unwanted)) {
        return vec![polygon];
    }
    let (mut below, mut above) = (Vec::new(), Vec::new());
    for (a, b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        below.extend((side(a) <= 0).then_some(*a));
        above.extend((side(a) >= 0).then_some(*a));
        if side(a) * side(b) < 0 {
            // Always from below, so that a neighbour gets the same corner.
            let (from, to) = if side(a) < 0 { (a, b) } else { (b, a) };
            let t = (border - from.uv[axis]) / (to.uv[axis] - from.uv[axis]);
            let mut corner = Corner {
                position: between(from.position, to.position, t),
                uv: from.uv.lerp(to.uv, t),
                normal: from.normal.lerp(to.normal, t as f32).normalize_or_zero(),
                tangent: from
                    .tangent
                    .lerp(to.tangent, t as f32)
                    .truncate()
                    .normalize_or_zero()
                    .extend(from.tangent.w),
            };
            corner.uv[axis] = border;
            below.push(corner);
            above.push(corner);
        }
    }
    vec![below, above]
}
