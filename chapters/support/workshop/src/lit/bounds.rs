//! The least and the most that each of three channels may be.

use glam::DVec3;

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) low: DVec3,
    pub(super) high: DVec3,
}

impl Bounds {
    /// They hold nothing, until they are joined to others.
    pub(super) const EMPTY: Self = Self { low: DVec3::INFINITY, high: DVec3::NEG_INFINITY };

    pub(super) fn exactly(value: DVec3) -> Self {
        Self { low: value, high: value }
    }

    pub(super) fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub(super) fn middle(self) -> DVec3 {
        self.low.midpoint(self.high)
    }

    /// Both ends, each on its way to the other's.
    pub(super) fn lerp(self, other: Self, share: f64) -> Self {
        Self { low: self.low.lerp(other.low, share), high: self.high.lerp(other.high, share) }
    }
}
