//! Reading an S-buffer of columns as rows.

use ch04_sbuffer::SBuffer;
use std::ops::Range;

// ANCHOR: regroup
/// Calls `emit(surface, y, columns)` for each longest run of one surface along a row.
pub fn regroup(
    sbuffer: &SBuffer,
    (width, height): (usize, usize),
    mut emit: impl FnMut(u32, i32, Range<i32>),
) {
    // For each row, the column at which its present run began.
    let mut began = vec![0; height];
    for x in 1..=width {
        for old in sbuffer.line(x - 1) {
            let mut end_runs = |rows: Range<i32>| {
                for y in rows {
                    emit(old.surface, y, began[y as usize]..x as i32);
                    began[y as usize] = x as i32;
                }
            };
            if x == width {
                end_runs(old.start..old.end);
                continue;
            }
            for new in sbuffer.line(x).iter().filter(|new| new.surface != old.surface) {
                end_runs(old.start.max(new.start)..old.end.min(new.end));
            }
        }
    }
}
// ANCHOR_END: regroup
