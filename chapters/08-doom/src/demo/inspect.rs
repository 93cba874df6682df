//! Who got a pixel.

use super::views::part_color;
use crate::Survey;
use crate::gallery::HOLE;
use crate::see_through::Sheet;
use crate::sight::Sight;
use crate::surface::Surface;
use crate::world::FLOOR;
use ch01_projection::viewer::figures;
use ch03_zbuffer::DepthSpan;
use ch04_sbuffer::SBuffer;
use ch05_walls::pixel;
use span_stage::Answer;

/// `hider` is the S-buffer that the sheets were asked against.
pub(super) fn explain(
    (x, y): (i32, i32),
    survey: &Survey,
    sheets: &[Sheet],
    hider: &SBuffer,
    sight: &Sight,
) -> Answer {
    let headings = ["surface", "picture", "z", "outcome"];
    let (width, height) = sight.lens.size();
    if x as usize >= width || y as usize >= height {
        return Answer::new(&headings, "That is the map, and not the picture.");
    }
    let span_in = |sbuffer: &SBuffer| {
        *sbuffer.line(x as usize).iter().find(|span| y < span.end).expect("a list leaves no gap")
    };
    let kept = span_in(&survey.sbuffer);
    let mut answer = Answer::new(&headings, "No wall has closed this pixel, so it is black.");
    if let Some(surface) = Surface::numbered(kept.surface) {
        let (name, picture, z) = describe(surface, &kept, y, survey, sight);
        answer.verdict = format!(
            "It shows {name}: the walk from the eye came to that first, and closed these rows. \
             Walls behind it were not asked."
        );
        answer.claim(part_color(surface), true, [name, picture, z, "shown".into()]);
    }

    let columns = sheets.iter().filter(|sheet| sheet.shape.pixels(width).contains(&x));
    let mut columns = Vec::from_iter(columns.map(|sheet| (sheet.shape.column(x), sheet)));
    columns.retain(|(column, _)| column.rows(height).contains(&y));
    columns.sort_by(|(a, _), (b, _)| b.z.total_cmp(&a.z));
    for (column, sheet) in columns {
        let exhibit = &sight.world.pictures[sheet.picture];
        let texel = column.texel(y, &exhibit.texture, &sheet.mapping);
        let depth = sight.view.depth(1.0 / column.z);
        let shows = texel != HOLE && depth > span_in(hider).depth;
        let outcome = if shows {
            "shown"
        } else if texel == HOLE {
            "a hole here"
        } else {
            "farther"
        };
        if shows {
            for claim in answer.claims.iter_mut().filter(|claim| claim.shown) {
                (claim.shown, claim.cells[3]) = (false, "painted over".into());
            }
            let wrong =
                if depth > kept.depth { "" } else { " That is wrong: it is behind a wall." };
            answer.verdict = format!(
                "It shows {}: pictures with holes come last, from back to front.{wrong}",
                exhibit.name
            );
        }
        let color =
            if texel == HOLE { 0 } else { sight.world.lights.full()[texel as usize & 0xff] };
        answer.claim(
            color,
            shows,
            ["a sheet".into(), exhibit.name.clone(), figures(column.z), outcome.into()],
        );
    }
    answer
}

/// What it is, its picture's name, and its depth at row `y`.
fn describe(
    surface: Surface,
    span: &DepthSpan,
    y: i32,
    survey: &Survey,
    sight: &Sight,
) -> (String, String, String) {
    let Sight { world, lens, .. } = sight;
    let (name, picture, z) = match surface {
        Surface::Sky => ("the sky".into(), None, None),
        Surface::Flat { sector, end } => {
            let (room, word) =
                (&world.rooms[sector], if end == FLOOR { "floor" } else { "ceiling" });
            let z = sight.rise(room.heights[end]) * lens.d() / (lens.centre().y - pixel::centre(y));
            (format!("the {word} of sector {sector}"), room.flats[end], Some(z))
        }
        Surface::Wall { face, part } => {
            let (face, word) = (&survey.faces[face], format!("{part:?}").to_lowercase());
            let picture = world.textures[face.line][face.side][part as usize];
            (
                format!("the {word} part of line {}", face.line),
                picture,
                Some(face.ruler.column(span.line).z),
            )
        }
    };
    (
        name,
        world.pictures[picture.unwrap_or(world.sky)].name.clone(),
        z.map_or("endless".into(), figures),
    )
}
