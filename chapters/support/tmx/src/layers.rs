//! The stack of layers, and what groups hand down to their members.

use crate::element::{Element, FARTHEST};
use crate::limits::{Limit, weight};
use crate::problem::Result;
use crate::reader::Reader;
use crate::tileset::{Numbering, image};
use crate::{Content, Layer, Properties};

pub(crate) struct Inherited {
    visible: bool,
    locked: bool,
    offset: [f64; 2],
    tint: [f64; 4],
    properties: Properties,
}

impl Default for Inherited {
    fn default() -> Self {
        Self {
            visible: true,
            locked: false,
            offset: [0.0; 2],
            tint: [1.0; 4],
            properties: Properties::new(),
        }
    }
}

impl Inherited {
    /// These settings, combined with those of a layer or group inside.
    fn and(&self, element: Element) -> Result<Self> {
        // Before layers had offsets, an image layer was moved by its x and y.
        let is_image = element.tag() == "imagelayer";
        let old = if is_image { element.pair(["x", "y"], [0.0; 2])? } else { [0.0; 2] };
        let own = element.pair(["offsetx", "offsety"], old)?;
        let offset = [self.offset[0] + own[0], self.offset[1] + own[1]];
        if offset.iter().any(|distance| distance.abs() > FARTHEST) {
            return Err(element.problem(format!("the offsets add up to over {FARTHEST} pixels")));
        }
        let color = element.color("tintcolor")?.unwrap_or(u32::MAX);
        let mut tint = color.rotate_left(8).to_be_bytes().map(|byte| f64::from(byte) / 255.0);
        tint[3] *= element.number("opacity", 0.0..=1.0)?.unwrap_or(1.0);
        Ok(Self {
            visible: element.flag("visible")?.unwrap_or(true) && self.visible,
            locked: matches!(element.flag("locked"), Ok(Some(true))) || self.locked,
            offset,
            tint: std::array::from_fn(|i| tint[i] * self.tint[i]),
            properties: element.properties(self.properties.clone()),
        })
    }
}

fn members(parent: Element) -> impl Iterator<Item = Element> {
    let is_layer = |tag| matches!(tag, "layer" | "objectgroup" | "imagelayer" | "group");
    parent.children().filter(move |child| is_layer(child.tag()))
}

impl Reader<'_> {
    /// Counts the layers and cells inside a map or a group, before any is unpacked.
    pub(crate) fn measure(&mut self, parent: Element) -> Result<()> {
        for element in members(parent) {
            self.spent.on(element, Limit::Layers, 1)?;
            if element.tag() == "layer" {
                for chunk in self.grid.chunks(element)?.1 {
                    self.spent.on(chunk.element, Limit::Cells, chunk.count())?;
                }
            } else if element.tag() == "group" {
                self.measure(element)?;
            }
        }
        Ok(())
    }

    /// Adds the layers inside a map or a group to `layers`.
    pub(crate) fn layers(
        &mut self,
        parent: Element,
        inherited: &Inherited,
        numbering: &Numbering,
        layers: &mut Vec<Layer>,
    ) -> Result<()> {
        for element in members(parent) {
            self.spent.on(element, Limit::Copies, 2 * weight(&inherited.properties))?;
            let settings = inherited.and(element)?;
            let name = element.text("name").unwrap_or_default().to_owned();
            let repeats =
                [element.flag("repeatx")?, element.flag("repeaty")?].map(|it| it == Some(true));
            if settings.visible {
                self.warn_of_effects(element, &name)?;
            }
            let content = match element.tag() {
                "layer" => Some(Content::Tiles(self.cells(element, numbering)?)),
                "objectgroup" => Some(Content::Objects(self.objects(element, numbering)?)),
                "imagelayer" => image(element)?.map(Content::Image),
                _ => {
                    self.layers(element, &settings, numbering, layers)?;
                    None
                }
            };
            if let Some(content) = content {
                let Inherited { visible, locked, offset, tint, properties } = settings;
                layers.push(Layer {
                    name,
                    place: element.place(),
                    visible,
                    locked,
                    offset,
                    tint,
                    repeats,
                    properties,
                    content,
                    own: element.properties(Properties::new()),
                    inherited: inherited.properties.clone(),
                    node: Some(element.number_in_file()),
                });
            }
        }
        Ok(())
    }

    fn warn_of_effects(&mut self, layer: Element, name: &str) -> Result<()> {
        let effects = [
            ("parallax", layer.pair(["parallaxx", "parallaxy"], [1.0; 2])? != [1.0; 2]),
            ("blend mode", layer.text("mode").is_some_and(|mode| mode != "normal")),
        ];
        for (effect, _) in effects.into_iter().filter(|&(_, used)| used) {
            self.warnings.push(layer.problem(format!("the {effect} of layer {name:?} is ignored")));
        }
        Ok(())
    }
}
