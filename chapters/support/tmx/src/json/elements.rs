//! Which element of the XML format each JSON value stands for. This is all that tells the two
//! formats apart in reading.

use super::Json;
use crate::limits::MOST_ATTRIBUTES;
use crate::problem::Result;
use crate::source::Source;

/// Tags for what Tiled could not have written.
const NO_ARRAY: &str = "should be an array of objects";
const NO_LAYER: &str = "should have the type tilelayer, objectgroup, imagelayer or group";

/// A value, as an element. One value may be several, as a layer is also its own `<data>`.
#[derive(Clone, Copy)]
pub(crate) struct Tagged<'a> {
    pub(crate) json: Json<'a>,
    pub(crate) tag: &'static str,
}

/// Where a member of an object has its elements.
enum Holds {
    /// It makes the object around it one more.
    Owner(&'static str),
    Itself(&'static str),
    /// An array or, before Tiled 1.2, an object.
    List(&'static str),
}

impl<'a> Tagged<'a> {
    /// The outermost value, which must be an element of the kind `wanted`, unless that is `None`.
    pub(crate) fn root(json: Json<'a>, wanted: Option<&str>, source: &Source) -> Result<Self> {
        let has = |key| json.get(key).is_some();
        // Before Tiled 1.0 a file did not say what it was.
        let tag = match json.get("type").map(Json::text) {
            Some("map") => "map",
            Some("tileset") => "tileset",
            Some("template") => "template",
            _ if has("layers") && has("tilewidth") => "map",
            _ if has("object") => "template",
            _ if has("tilewidth") => "tileset",
            _ => "",
        };
        let root = Self { json, tag };
        let Some(wanted) = wanted else { return Ok(root) };
        if tag != wanted {
            let found = if tag.is_empty() { "other JSON".into() } else { format!("a {tag}") };
            let cause = format!("expected a Tiled {wanted}, found {found}");
            return Err(source.place(json.range().start).problem(cause));
        }
        root.check(source).map(|()| root)
    }

    fn check(self, source: &Source) -> Result<()> {
        let cause = match self.tag {
            // It would otherwise pass for an empty list.
            NO_ARRAY | NO_LAYER => {
                let what = self.json.key().map_or("this item".into(), |key| format!("{key:?}"));
                format!("{what} {}", self.tag)
            }
            // The keys of these are the user's, and are not searched.
            "tileproperties" | "property" => return Ok(()),
            tag if self.json.inside().nth(MOST_ATTRIBUTES).is_some() => {
                format!("the {tag} has more than {MOST_ATTRIBUTES} keys")
            }
            _ => return self.children().try_for_each(|child| child.check(source)),
        };
        Err(source.place(self.json.range().start).problem(cause))
    }

    fn holds(self, member: Json) -> Option<Holds> {
        use Holds::{Itself, List, Owner};
        Some(match (self.tag, member.key()?) {
            _ if member.is_null() => return None,
            ("map", "tilesets") => List("tileset"),
            ("map" | "group", "layers") => List("layer"),
            ("layer", "data" | "chunks") => Owner("data"),
            ("data", "chunks") => List("chunk"),
            ("objectgroup", "objects") => List("object"),
            ("object", "ellipse") if member.text() == "true" => Itself("ellipse"),
            ("object", "point") if member.text() == "true" => Itself("point"),
            ("object", "polygon") => Owner("polygon"),
            ("object", "polyline") => Owner("polyline"),
            ("polygon", "polygon") | ("polyline", "polyline") => List("corner"),
            ("object", "text") => Itself("text"),
            ("template", "tileset") => Itself("tileset"),
            ("template", "object") => Itself("object"),
            ("tileset" | "tile" | "imagelayer", "image") => Owner("image"),
            ("tileset", "tileoffset") => Itself("tileoffset"),
            ("tileset", "tiles") => List("tile"),
            ("tileset", "tileproperties") => List("tileproperties"),
            ("tile", "animation") => Owner("animation"),
            ("animation", "animation") => List("frame"),
            ("properties", "properties") => List("property"),
            (
                "map" | "group" | "layer" | "objectgroup" | "imagelayer" | "object" | "tileset"
                | "tile",
                "properties",
            ) => Owner("properties"),
            _ => return None,
        })
    }

    pub(crate) fn children(self) -> impl Iterator<Item = Self> {
        let held = self.json.inside().filter_map(move |member| Some((member, self.holds(member)?)));
        held.flat_map(move |(json, holds)| {
            let (one, list) = match holds {
                Holds::Owner(tag) => (Some(Self { tag, ..self }), None),
                Holds::Itself(tag) => (Some(Self { json, tag }), None),
                Holds::List(tag) if is_list(json, tag) => (None, Some(tag)),
                Holds::List(_) => (Some(Self { json, tag: NO_ARRAY }), None),
            };
            let items = list.map(|tag| json.inside().map(move |item| Self::item(item, tag)));
            one.into_iter().chain(items.into_iter().flatten())
        })
    }

    fn item(json: Json<'a>, tag: &'static str) -> Self {
        let tag = match (tag == "layer").then(|| json.get("type").map(Json::text)) {
            None => tag,
            Some(Some("tilelayer")) => "layer",
            Some(Some("objectgroup")) => "objectgroup",
            Some(Some("imagelayer")) => "imagelayer",
            Some(Some("group")) => "group",
            Some(_) => NO_LAYER,
        };
        Self { json, tag }
    }

    pub(crate) fn attribute(self, name: &str) -> Option<&'a str> {
        let get = |key| self.json.get(key).map(Json::text);
        // Before Tiled 1.2, properties were listed under their names and tiles under their ids.
        let key = self.json.key();
        match (self.tag, name) {
            ("image", "source") => get("image"),
            ("image", "trans") => get("transparentcolor"),
            ("data", "encoding") => get(name).filter(|it| !it.is_empty()).or(Some("csv")),
            ("layer", "x") => get("startx").or(get(name)),
            ("layer", "y") => get("starty").or(get(name)),
            ("tile" | "tileproperties", "id") | ("property", "name") => key.or_else(|| get(name)),
            ("property", "value") => {
                let value = if key.is_some() { self.json } else { self.json.get(name)? };
                (!value.is_object() && !value.is_array()).then(|| value.text())
            }
            _ => get(name),
        }
    }

    /// The value that holds what XML has between the tags.
    pub(crate) fn content(self) -> Option<Json<'a>> {
        match self.tag {
            "data" | "chunk" => self.json.get("data"),
            "text" => self.json.get("text"),
            _ => None,
        }
    }

    /// The properties that an old tileset lists for one tile, apart from the tile.
    pub(crate) fn loose_properties(self) -> impl Iterator<Item = Self> {
        let members = (self.tag == "tileproperties").then(|| self.json.inside());
        members.into_iter().flatten().map(|json| Self { json, tag: "property" })
    }
}

fn is_list(json: Json, of: &str) -> bool {
    let starts_well = || json.written()[1..].trim_start().starts_with(['{', ']']);
    let may_have_keys = matches!(of, "property" | "tile" | "tileproperties");
    (json.is_array() && starts_well()) || (json.is_object() && may_have_keys)
}
