//! Any edits, undos and redos, against preparing the map afresh and against its saved files.

use ch00_canvas::Frame;
use ch06_overlays::{History, Imitation, Mirror, Rect, Scenery, Source, blit};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use span_tmx::{Edit, Flip, Map, Original, TileRef};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

type Files = BTreeMap<PathBuf, Vec<u8>>;

const VIEW: Rect = Rect::new(-40, -70, 200, 200);
/// Grass, a flower, an awning that has a height, and a tree.
const TILES: [(usize, u32); 4] = [(0, 0), (0, 8), (0, 177), (1, 2)];
const ENCODINGS: [&str; 6] = [
    "",
    "encoding='csv'",
    "encoding='base64'",
    "encoding='base64' compression='zlib'",
    "encoding='base64' compression='gzip'",
    "encoding='base64' compression='zstd'",
];

/// Three tile layers of 5 by 4 cells, and then two object layers.
fn first_files(encoding: &str, is_infinite: bool) -> Files {
    let data = format!("<data {encoding}/>");
    let text = format!(
        "<map width='5' height='4' tilewidth='16' tileheight='16' infinite='{}' nextobjectid='4'>
 <tileset firstgid='1' source='village.tsx'/><tileset firstgid='500' source='trees.tsx'/>
 <!-- A comment. --><layer name='Ground'>{data}</layer>
 <group offsetx='3' offsety='-5' opacity='0.5'><layer name='Fringe'>{data}<novel/></layer></group>
 <layer name='Over'><properties><property name='height' value='1'/></properties>{data}</layer>
 <objectgroup draworder='index'>
  <object id='2' gid='500' x='9.5' y='40' rotation='30'/>
  <object id='1' gid='501' x='30' y='40' width='20' height='70'/>
 </objectgroup>
 <objectgroup/>
</map>",
        u8::from(is_infinite)
    );
    Files::from([("map.tmx".into(), text.into())])
}

fn asset(path: &Path) -> std::io::Result<Vec<u8>> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(path))
}

fn open(files: &Files) -> (Scenery, Original) {
    let fetch = |path: &Path| files.get(path).cloned().map_or_else(|| asset(path), Ok);
    let (map, original) = span_tmx::open("map.tmx".as_ref(), &fetch).unwrap();
    (Scenery::new(map, &asset).unwrap(), original)
}

#[derive(Clone, Copy, Debug)]
struct Step {
    what: u8,
    layer: usize,
    at: [i32; 2],
    tile: usize,
    number: usize,
}

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    let step = (0..16u8, 0..6usize, [-1..6, -1..5], 0..TILES.len(), 0..24usize);
    let step =
        step.prop_map(|(what, layer, at, tile, number)| Step { what, layer, at, tile, number });
    prop::collection::vec(step, 1..30)
}

fn edits(Step { what, layer, at, tile, number }: Step, map: &Map) -> Vec<Edit> {
    let ((tileset, id), position) = (TILES[tile], at.map(|n| f64::from(n) * 13.25));
    let mut tile = TileRef::new(tileset, id);
    let [diagonal, horizontal, vertical] = [1, 2, 4].map(|bit| number & bit > 0);
    tile.flip = Flip { diagonal, horizontal, vertical };
    let cell = |at, tile| Edit::Cell { layer: layer % 3, at, tile };
    let height = [None, Some("0"), Some("1"), Some("3")][number % 4].map(String::from);
    let role = [None, Some("flat"), Some("sorted"), Some("above")][number % 4].map(String::from);
    let object_layer = 3 + layer % 2;
    let objects = &map.layers[object_layer].objects().unwrap().by_id;
    let old = objects.values().nth(number % objects.len().max(1)).cloned();
    let object = |id, object| vec![Edit::Object { layer: object_layer, id, object }];
    match (what, old) {
        (0..=2, _) => vec![cell(at, Some(tile))],
        (3, _) => vec![cell(at, None)],
        // Enough at once to use up the gaps. If it runs off the map, all of it is refused.
        (4, _) => (0..=number as i32).map(|n| cell([n % 5, n / 5], Some(tile))).collect(),
        (5, _) => {
            vec![Edit::LayerProperty { layer: layer % 3, name: "height".into(), value: height }]
        }
        (6, _) => vec![Edit::LayerProperty { layer: layer % 5, name: "role".into(), value: role }],
        (7, _) => vec![Edit::TileProperty { tileset, id, name: "height".into(), value: height }],
        (8, Some(old)) => object(old.id, None),
        (9, Some(mut old)) => {
            old.position = position;
            object(old.id, Some(old.into()))
        }
        _ => {
            tile.flip.diagonal = false;
            let new = map.new_object(tile, position, [16.0, 24.0]);
            object(new.id, Some(new.into()))
        }
    }
}

/// Each buffer's quads in their order, with their keys and their texels. Gaps lie differently after
/// edits, and pictures are numbered as they are first needed.
fn buffers(scenery: &Scenery) -> impl PartialEq + use<> {
    let list = scenery.world().draw_list([], VIEW);
    [Source::Ground, Source::Overlays, Source::Fixtures, Source::Above].map(|source| {
        let filled = list.quads(source).iter().enumerate().filter(|(_, quad)| !quad.is_gap());
        Vec::from_iter(filled.map(|(slot, quad)| {
            (list.key(source, slot), quad.area, scenery.atlas().picture(quad.picture))
        }))
    })
}

fn blitted(scenery: &Scenery) -> Frame {
    let (list, mut frame) = (scenery.world().draw_list([], VIEW), Frame::new(200, 200));
    for batch in list.batches() {
        list.visit(batch, |_, quad| blit(&mut frame, VIEW, quad, scenery.atlas()));
    }
    frame
}

fn on_card(scenery: &mut Scenery, mirror: &mut Mirror) -> Frame {
    mirror.touch(&scenery.take_touched());
    let (list, mut frame) = (scenery.world().draw_list([], VIEW), Frame::new(200, 200));
    mirror.draw(&list, list.batches(), scenery.atlas(), 0, &mut frame).unwrap();
    frame
}

/// All of a map but where things are in its files.
fn substance(map: &Map) -> String {
    let layers = map.layers.iter().map(|layer| {
        let cells = layer.cells().map(|cells| Vec::from_iter(cells.iter()));
        let mut objects =
            Vec::from_iter(layer.objects().iter().flat_map(|it| it.by_id.values()).cloned());
        objects.sort_by_key(|object| object.order);
        objects.iter_mut().for_each(|object| object.order = 0);
        format!("{} {:?} {cells:?} {objects:?}", layer.name, layer.properties)
    });
    layers.chain(map.tilesets.iter().map(|tileset| format!("{:?}", tileset.tiles))).collect()
}

/// Opens the files, checks every step, and returns the files that are then saved.
fn sitting(files: &Files, steps: &[Step]) -> Result<Files, TestCaseError> {
    let ((mut scenery, original), mut history) = (open(files), History::default());
    let (mut mirror, first) = (Mirror::new(Box::<Imitation>::default()), buffers(&scenery));
    let mut versions = BTreeMap::from([(0, scenery.map().clone())]);
    for &step in steps {
        match step.what {
            12 | 13 => drop(history.undo(&mut scenery)?),
            14 => drop(history.redo(&mut scenery)?),
            _ => {
                let edits = edits(step, scenery.map());
                if let Err(refusal) = history.edit(&mut scenery, edits) {
                    prop_assert!(refusal.cause.contains("does not reach so far"), "{refusal}");
                }
            }
        }
        if step.layer > 0 {
            history.end_stroke();
        }
        let map = scenery.map();
        prop_assert!(versions.entry(history.version()).or_insert(map.clone()) == map);
        let afresh = Scenery::new(map.clone(), &asset)?;
        prop_assert!(buffers(&scenery) == buffers(&afresh), "the buffers differ");
        prop_assert!(blitted(&scenery) == blitted(&afresh), "the pictures differ");
        // Now and then, several edits pile up before the card hears of them.
        if step.number % 3 > 0 {
            prop_assert!(
                on_card(&mut scenery, &mut mirror) == blitted(&afresh),
                "the card differs"
            );
        }
    }

    let saved = Files::from_iter(original.rewrite(scenery.map())?);
    let (reopened, _) = open(&saved);
    prop_assert_eq!(substance(reopened.map()), substance(scenery.map()));
    prop_assert!(buffers(&reopened) == buffers(&scenery), "the saved map is drawn differently");

    while history.undo(&mut scenery)? {}
    prop_assert!(buffers(&scenery) == first);
    for (path, bytes) in original.rewrite(scenery.map())? {
        prop_assert!(bytes == files.get(&path).cloned().map_or_else(|| asset(&path), Ok)?);
    }
    Ok(saved)
}

proptest! {
    #![proptest_config(Config {
        cases: 64, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default()
    })]

    /// The second sitting starts from the first one's files, whose layers are no longer empty.
    #[test]
    fn edits_leave_the_buffers_the_card_and_the_files_right(
        encoding in prop::sample::select(&ENCODINGS[..]),
        is_infinite: bool,
        sittings in [any_steps(), any_steps()],
    ) {
        let saved = sitting(&first_files(encoding, is_infinite), &sittings[0])?;
        sitting(&saved, &sittings[1])?;
    }
}
