//! The flags that the mesh chapters share. Each chapter offers the options that it has come to.

use span_stage::{Control, Settings, choices};

choices! {
    /// What decides what is in front.
    #[non_exhaustive]
    pub enum Method for "method" {
        ZBuffer = "zbuffer": "compare depths a pixel at a time",
        SBuffer = "sbuffer": "compare depths a span at a time",
        Painter = "painter": "sort the triangles; paint the farthest first",
        Bsp = "bsp": "read the order off a tree that is built once",
    }

    /// What a pixel shows.
    #[non_exhaustive]
    pub enum View for "view" {
        Shaded = "shaded": "the picture",
        Wire = "wire": "every edge as a 3D line",
        Depth = "depth": "grey; nearer is whiter",
        Overdraw = "overdraw":
            "times shaded: black 0, blue 1, green 2, yellow 3, orange 4, red 5, white 8+",
        Faces = "faces": "the number of its face, from 1, as 0xRRGGBB",
        Pieces = "pieces": "each piece of the tree in its own tint",
        Spans = "spans": "each shaded span in its own tint, with its first pixel dark",
    }

    /// What colours a surface.
    #[non_exhaustive]
    pub enum Shading for "shading" {
        Flat = "flat": "one lit colour a triangle",
        Textured = "textured": "the texture, where a surface has one",
    }

    /// The order in which triangles are drawn.
    #[non_exhaustive]
    pub enum Order for "order" {
        Given = "given": "as the model lists them",
        NearFirst = "near-first": "sorted from front to back",
        FarFirst = "far-first": "sorted from back to front",
    }
}

/// How to draw one frame.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// `None` is a method that only one program has.
    pub method: Option<Method>,
    /// What a pixel shows.
    pub view: View,
    /// What colours a surface.
    pub shading: Shading,
    /// The order of the triangles.
    pub order: Order,
    /// After how many steps to stop.
    pub step: Option<usize>,
    /// The pixel to explain.
    pub asked: Option<(i32, i32)>,
    /// Whether the method's data is drawn beside the picture.
    pub is_beside: bool,
}

impl Options {
    /// As the flags are set just now.
    pub fn read(settings: &Settings) -> Self {
        Self {
            method: settings.chosen(),
            view: settings.get(),
            shading: settings.get(),
            order: settings.get(),
            step: settings.step(),
            asked: settings.asked(),
            is_beside: settings.has("beside") && settings.switch("beside"),
        }
    }

    /// `--method`, `--view` and `--shading`, offering these. The first of each is the default.
    pub fn controls(methods: &[Method], views: &[View], shadings: &[Shading]) -> Vec<Control> {
        vec![
            Control::among("what decides what is in front", methods),
            Control::among("what a pixel shows", views),
            Control::among("what colours a surface", shadings),
        ]
    }
}
