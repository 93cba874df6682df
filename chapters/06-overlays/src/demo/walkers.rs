//! The people who follow the paths that are drawn on a map.

use super::maps::marked;
use super::people::Pose;
use crate::import::property;
use glam::DVec2;
use span_tmx::{Map, Object, Shape};

/// Goes round a polygon, goes up and down a polyline, or stands on a point.
pub(super) struct Walker {
    pub(super) id: u64,
    look: u32,
    speed: f64,
    /// A loop: the last point is the first.
    route: Vec<DVec2>,
}

impl Walker {
    pub(super) fn all(map: &Map) -> Vec<Self> {
        marked(map, "walker").map(|(start, object)| Self::new(map, start, object)).collect()
    }

    fn new(map: &Map, start: DVec2, object: &Object) -> Self {
        let mut route: Vec<_> = match &object.shape {
            Shape::Polygon(points) => points.iter().chain(points.first()).copied().collect(),
            Shape::Polyline(points) => points.iter().chain(points.iter().rev()).copied().collect(),
            _ => Vec::new(),
        };
        route.resize(route.len().max(1), [0.0; 2]);
        let inherited = |name| property(&map.tile_of(object)?.properties, name);
        let text = |name| property(&object.properties, name).or_else(|| inherited(name));
        let number = |name| text(name)?.trim().parse::<u16>().ok();
        let turn = DVec2::from_angle(object.rotation.to_radians());
        Self {
            id: object.id.into(),
            look: number("look").unwrap_or(1).into(),
            speed: number("speed").unwrap_or(24).into(),
            route: route.into_iter().map(|point| start + turn.rotate(point.into())).collect(),
        }
    }

    pub(super) fn at(&self, seconds: f64) -> Pose {
        let legs = self.route.windows(2).map(|ends| (ends[0], ends[1] - ends[0]));
        let lap: f64 = legs.clone().map(|(_, leg)| leg.length()).sum();
        let (look, walked) = (self.look, seconds * self.speed);
        let mut along = if lap > 0.0 { walked % lap } else { 0.0 };
        for (from, leg) in legs {
            if along < leg.length() {
                return Pose { look, feet: from + leg.normalize() * along, heading: leg, walked };
            }
            along -= leg.length();
        }
        Pose { look, feet: self.route[0], heading: DVec2::Y, walked: 0.0 }
    }
}
