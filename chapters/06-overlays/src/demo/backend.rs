//! Who draws the quads: the blitter, or a graphics card.

use crate::{Batch, Card, Imitation, Mirror, Traffic};

span_stage::choices! {
    pub(super) enum Method for "method" {
        Merge = "merge": "sort the sprites, and merge them into the prepared buffers",
        SortAll = "sort-all": "sort the whole map in every frame",
        SortView = "sort-view":
            "look at the whole map in every frame, and sort what is in view",
    }

    pub(super) enum Yours for "method" {
        Yours = "yours": "your own function",
    }

    pub(super) enum Order for "order" {
        Roots = "roots": "sorted by root",
        Layers = "layers": "as Tiled does, with sprites on top",
    }

    pub(super) enum Backend for "backend" {
        Software = "software": "the blitter",
        Gpu = "gpu": "a graphics card: WebGL2 in the book, an imitation of one elsewhere",
    }
}

/// Gives a card and its name, or says why there is none.
pub type OpenCard = fn() -> Result<(Box<dyn Card>, &'static str), String>;

const IMITATION: &str = "an imitation card";

pub(super) fn imitation() -> Result<(Box<dyn Card>, &'static str), String> {
    Ok((Box::<Imitation>::default(), IMITATION))
}

/// A card that is opened when it is first wanted.
pub(super) struct Gpu {
    open: OpenCard,
    mirror: Option<Mirror>,
    pub(super) name: String,
}

impl Gpu {
    pub(super) fn new(open: OpenCard) -> Self {
        Self { open, mirror: None, name: String::new() }
    }

    pub(super) fn touch(&mut self, touched: &[Batch]) {
        self.mirror.iter_mut().for_each(|mirror| mirror.touch(touched));
    }

    pub(super) fn forget_buffers(&mut self) {
        self.mirror.iter_mut().for_each(Mirror::forget_buffers);
    }

    /// If the card fails, an imitation takes over, and its name says why.
    pub(super) fn draw(
        &mut self,
        mut draw: impl FnMut(&mut Mirror) -> Result<Traffic, String>,
    ) -> Traffic {
        let mut attempt = || {
            if self.mirror.is_none() {
                let (card, name) = (self.open)()?;
                (self.mirror, self.name) = (Some(Mirror::new(card)), name.into());
            }
            draw(self.mirror.as_mut().expect("it has just been opened"))
        };
        attempt().unwrap_or_else(|why| {
            self.name = format!("{IMITATION}, because {why}");
            let mirror = self.mirror.insert(Mirror::new(Box::<Imitation>::default()));
            draw(mirror).expect("an imitation draws whatever a new mirror sends it")
        })
    }
}
