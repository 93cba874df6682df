//! Object layers, and the templates that objects take their defaults from.

use crate::element::{Element, FARTHEST};
use crate::limits::{Limit, weight_of};
use crate::problem::Result;
use crate::reader::Reader;
use crate::tileset::Numbering;
use crate::{Object, Objects, Properties, Shape};
use std::collections::BTreeMap;

/// Objects whose id is missing or taken are numbered from here.
pub(crate) const SPARE_IDS: u32 = 1 << 31;

pub(crate) const BLANK: Object = Object {
    id: 0,
    order: 0,
    name: String::new(),
    class: String::new(),
    position: [0.0; 2],
    size: [0.0; 2],
    rotation: 0.0,
    opacity: 1.0,
    visible: true,
    shape: Shape::Rectangle,
    properties: Properties::new(),
};

impl Reader<'_> {
    pub(crate) fn objects(&mut self, layer: Element, numbering: &Numbering) -> Result<Objects> {
        let mut objects =
            Objects { is_top_down: layer.text("draworder") != Some("index"), ..Objects::default() };
        // Inserted in order, they would leave a tree half empty. Appending packs it.
        let mut latest = BTreeMap::new();
        for element in layer.all("object") {
            let mut object = object(element, self.template(element)?, numbering)?;
            if object.id == 0 || self.object_ids.contains(&object.id) {
                object.id = SPARE_IDS + self.object_ids.len() as u32;
            }
            self.object_ids.insert(object.id);
            latest.insert(object.id, object);
            if 8 * latest.len() > objects.by_id.len() {
                objects.by_id.append(&mut latest);
            }
        }
        objects.by_id.append(&mut latest);
        Ok(objects)
    }

    fn template(&mut self, user: Element) -> Result<Object> {
        let Some(path) = user.path("template") else { return Ok(BLANK) };
        if let Some(known) = self.templates.get(&path) {
            self.spent.on(user, Limit::Copies, weight_of(known))?;
            return Ok(known.clone());
        }
        let bytes = self.fetch(&path, user)?;
        let template = self.open(&path, bytes, user)?.parse("template", |template| {
            let element = template.child("object").ok_or_else(|| template.lacks("object"))?;
            if let Some(named) = element.path("template") {
                let whom = if named == path { "itself" } else { "another template" };
                return Err(element.problem(format!("a template cannot include {whom}")));
            }
            object(element, BLANK, &self.numbering(template)?)
        })?;
        self.templates.insert(path, template.clone());
        Ok(template)
    }
}

fn object(element: Element, base: Object, numbering: &Numbering) -> Result<Object> {
    // As in Tiled, an empty name or a size of 0 does not override the template's.
    let name = element.text("name").filter(|name| !name.is_empty());
    let size = element.pair(["width", "height"], [0.0; 2])?;
    Ok(Object {
        id: element.number("id", 0..=SPARE_IDS - 1)?.unwrap_or(0),
        order: element.number_in_file(),
        name: name.map_or(base.name, String::from),
        class: element.class().map_or(base.class, String::from),
        position: element.pair(["x", "y"], base.position)?,
        size: [0, 1].map(|axis| if size[axis] == 0.0 { base.size[axis] } else { size[axis] }),
        rotation: element.number("rotation", -FARTHEST..=FARTHEST)?.unwrap_or(base.rotation),
        opacity: element.number("opacity", 0.0..=1.0)?.unwrap_or(base.opacity),
        visible: element.flag("visible")?.unwrap_or(base.visible),
        shape: shape(element, numbering)?.unwrap_or(base.shape),
        properties: element.properties(base.properties),
    })
}

fn shape(object: Element, numbering: &Numbering) -> Result<Option<Shape>> {
    if let Some(gid) = object.number("gid", 0..=u32::MAX)?.filter(|&gid| gid != 0) {
        return Ok(numbering.tile(gid, object)?.map(Shape::Tile));
    }
    for child in object.children() {
        return Ok(Some(match child.tag() {
            "ellipse" => Shape::Ellipse,
            "point" => Shape::Point,
            "polygon" => Shape::Polygon(points(child)?),
            "polyline" => Shape::Polyline(points(child)?),
            "text" => Shape::Text(child.content()),
            _ => continue,
        }));
    }
    Ok(None)
}

fn points(outline: Element) -> Result<Vec<[f64; 2]>> {
    if outline.json().is_some() {
        return outline.all("corner").map(|corner| corner.pair(["x", "y"], [0.0; 2])).collect();
    }
    let distance = |text: &str| text.parse().ok().filter(|n: &f64| n.abs() <= FARTHEST);
    let point = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some([distance(x)?, distance(y)?])
    };
    let parse = |text: &str| text.split_whitespace().map(point).collect();
    Ok(outline.parsed("points", "pairs like 0,0 16,8", parse)?.unwrap_or_default())
}
