//! One picture of the map, by the method and the back end that the flags choose.

use super::backend::{Backend, Gpu, Method, Order, Yours};
use super::inspect;
use super::pitfalls::{self, Pitfall};
use super::views::{self, Painter, View};
use crate::{Atlas, Batch, Item, Piece, Rect, Scenery, Source, Traffic, blit, sort_everything};
use ch00_canvas::{Color, Frame};
use ch05_walls::over;
use span_stage::sketch::Sketch;
use span_stage::{Answer, Counters, Report, Settings};
use span_tmx::Problem;
use std::rc::Rc;

/// The id of the player's sprite.
pub(super) const PLAYER: u64 = u32::MAX as u64;

/// All that there is to draw in one frame, in no order.
#[non_exhaustive]
pub struct Tableau<'a> {
    /// The part of the map that the frame shows.
    pub view: Rect,
    /// Everything that does not move.
    pub pieces: &'a [Piece],
    /// The people. The player is the last.
    pub sprites: &'a [Item],
    /// Their pictures.
    pub atlas: &'a Atlas,
}

type Draw = dyn Fn(&Tableau, &mut Frame);

pub(super) struct Renderer {
    gpu: Gpu,
    pub(super) yours: Option<Rc<Draw>>,
    /// The `--order` and `--pitfall` that the world was prepared with.
    prepared_with: (Order, Option<Pitfall>),
    /// For the methods that prepare nothing: the map's pieces, until it is edited.
    pieces: Option<Vec<Piece>>,
    last_edit: Vec<Batch>,
    /// What the frame after that edit sent to the card.
    last_upload: Option<usize>,
    pub(super) report: Report,
}

/// What to make a picture of.
pub(super) struct Shot<'a> {
    pub(super) view: Rect,
    pub(super) sprites: Vec<Item>,
    /// The pixel of the picture to explain.
    pub(super) asked: Option<(i32, i32)>,
    pub(super) beside: Option<Sketch<'a>>,
}

fn background(scenery: &Scenery) -> Color {
    over(scenery.map().background.unwrap_or(0), 0)
}

impl Renderer {
    pub(super) fn new(gpu: Gpu) -> Self {
        Self {
            gpu,
            yours: None,
            prepared_with: (Order::Roots, None),
            pieces: None,
            last_edit: Vec::new(),
            last_upload: None,
            report: Report::default(),
        }
    }

    /// Prepares the world again, if the flags ask for another order.
    fn arrange(&mut self, scenery: &mut Scenery, settings: &Settings) -> Result<(), Problem> {
        let wanted @ (order, pitfall) = (settings.get(), settings.chosen());
        if std::mem::replace(&mut self.prepared_with, wanted) == wanted {
            return Ok(());
        }
        let keying = pitfalls::keying(pitfall);
        scenery.importer().0.arrange = Box::new(move |piece, key| match piece {
            _ if order == Order::Layers => Piece::Flat(Item { key, ..piece.item() }),
            Piece::Rooted(item) => Piece::Rooted(Item { key: keying(&item, 0.0), ..item }),
            _ => piece,
        });
        (self.pieces, self.last_edit) = (None, Vec::new());
        self.gpu.forget_buffers();
        scenery.rebuild()
    }

    pub(super) fn draw(
        &mut self,
        scenery: &mut Scenery,
        shot: Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Counters {
        self.arrange(scenery, settings).expect("every picture was made when the map was opened");
        self.report = Report::default();
        let touched = scenery.take_touched();
        let is_edited = !touched.is_empty();
        if is_edited {
            self.gpu.touch(&touched);
            (self.pieces, self.last_edit) = (None, touched);
        }

        let (mut counters, traffic) = match settings.chosen() {
            Some(Method::Merge) => self.merged(scenery, shot, settings, frame),
            _ => self.sorted(scenery, shot, settings, frame),
        };
        if is_edited {
            self.last_upload = traffic.map(|traffic| traffic.bytes_uploaded);
        }
        if traffic.is_some() {
            self.report.note("drawn by", &self.gpu.name);
        }
        let Traffic { draw_calls, vertices, bytes_uploaded, .. } = traffic.unwrap_or_default();
        counters.extend([
            ("draw_calls", draw_calls),
            ("vertices", vertices),
            ("bytes_uploaded", bytes_uploaded),
        ]);
        counters
    }

    /// What the last edit cost, in words.
    pub(super) fn last_edit(&self) -> Option<String> {
        let of_each = self.last_edit.chunk_by(|a, b| a.source == b.source).map(|batches| {
            let slots: usize = batches.iter().map(|batch| batch.slots.len()).sum();
            let plural = if slots == 1 { "" } else { "s" };
            format!("{slots} {} slot{plural}", inspect::name(batches[0].source))
        });
        let sent = self.last_upload.map(|bytes| format!("{bytes} bytes sent"));
        (!self.last_edit.is_empty()).then(|| Vec::from_iter(of_each.chain(sent)).join(", "))
    }

    fn merged(
        &mut self,
        scenery: &Scenery,
        shot: Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> (Counters, Option<Traffic>) {
        let atlas = scenery.atlas();
        let background = background(scenery);
        let everyone = shot.sprites.len();
        let list = scenery.world().draw_list(shot.sprites, shot.view);
        let limit = settings.step().unwrap_or(usize::MAX);
        let batches = &list.batches()[..limit.min(list.batches().len())];

        let view = settings.get();
        let row_height = scenery.map().tile_size[1];
        let painter = Painter { list: &list, view: shot.view, atlas, row_height };
        let (mut work, mut traffic) = (views::Work::default(), None);
        if settings.get::<Backend>() == Backend::Gpu && views::is_plain(view) {
            traffic =
                Some(self.gpu.draw(|card| card.draw(&list, batches, atlas, background, frame)));
        } else {
            frame.clear(background);
            work = painter.paint(frame, batches, view);
        }
        painter.mark(frame, batches, view, &self.last_edit);

        self.report.answer = shot.asked.map(|pixel| painter.explain(batches, view, pixel));
        if let Some(mut sketch) = shot.beside {
            painter.draw_piles(&mut sketch, batches.len());
        }
        if view == View::Roots {
            painter.note_neighbours(PLAYER, &mut self.report);
        }
        let counters = vec![
            ("ground_slots", list.quads(Source::Ground).len()),
            ("things_sorted", list.quads(Source::Sprites).len()),
            ("ranges", batches.len()),
            ("rectangles_tested", everyone + work.rectangles_tested),
            ("quads", work.quads),
            ("steps", list.batches().len()),
        ];
        (counters, traffic)
    }

    fn sorted(
        &mut self,
        scenery: &mut Scenery,
        Shot { view, mut sprites, asked, .. }: Shot,
        settings: &Settings,
        frame: &mut Frame,
    ) -> (Counters, Option<Traffic>) {
        let no_record = "Only the method merge keeps a record of what covers a pixel.";
        self.report.answer = asked.map(|_| Answer::new(&[], no_record));
        let pieces = self.pieces.get_or_insert_with(|| scenery.pieces().unwrap_or_default());
        let (atlas, background) = (scenery.atlas(), background(scenery));
        if let Some(draw) = self.yours.as_ref().filter(|_| settings.chosen::<Yours>().is_some()) {
            frame.clear(background);
            draw(&Tableau { view, pieces, sprites: &sprites, atlas }, frame);
            return (vec![("pieces", pieces.len())], None);
        }
        let tested = pieces.len() + sprites.len();
        let is_wanted = |item: &Item| item.quad.area.meets(view);
        let quads = if settings.chosen() == Some(Method::SortView) {
            sprites.retain(is_wanted);
            sort_everything(pieces.iter().copied().filter(|p| is_wanted(&p.item())), &sprites)
        } else {
            sort_everything(pieces.iter().copied(), &sprites)
        };
        let (mut drawn, mut traffic) = (0, None);
        if settings.get::<Backend>() == Backend::Gpu {
            traffic = Some(
                self.gpu.draw(|card| card.draw_unprepared(&quads, view, atlas, background, frame)),
            );
        } else {
            frame.clear(background);
            for quad in quads.iter().filter(|quad| quad.area.meets(view)) {
                blit(frame, view, quad, atlas);
                drawn += 1;
            }
        }
        let counters = vec![
            ("pieces", pieces.len()),
            ("things_sorted", quads.len()),
            ("rectangles_tested", tested),
            ("quads", drawn),
        ];
        (counters, traffic)
    }
}
