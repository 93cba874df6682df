//! Puts into words why one of several surfaces got a pixel.

use ch00_canvas::Color;
use span_stage::Answer;

/// A surface that covers the pixel in question.
#[derive(Clone, Debug)]
pub struct Cover {
    /// What to call it in a sentence.
    pub name: String,
    /// The colour to know it by.
    pub color: Color,
    /// Any measure that is larger for what is nearer at this pixel.
    pub nearness: f64,
    /// Its numbers, one for each heading.
    pub cells: Vec<String>,
}

/// The answer, given the surfaces in the order in which they came and the one that the method
/// really chose. `rule` says why it chose that; the answer says so if the choice was wrong.
pub fn verdict(
    headings: &[&'static str],
    covers: &[Cover],
    winner: Option<usize>,
    rule: &str,
) -> Answer {
    let nearest = covers.iter().reduce(|best, c| if c.nearness > best.nearness { c } else { best });
    let words = match (winner.map(|index| &covers[index]), nearest) {
        (_, None) => "Nothing covers this pixel, so it shows the background.".into(),
        (None, Some(nearest)) => {
            format!("It shows the background, though {} covers it. That is wrong.", nearest.name)
        }
        (Some(shown), _) if covers.len() == 1 => format!("Only {} covers this pixel.", shown.name),
        (Some(shown), Some(nearest)) if nearest.nearness > shown.nearness => {
            format!(
                "It shows {}, because {rule}. That is wrong: {} is nearer here.",
                shown.name, nearest.name
            )
        }
        (Some(shown), _) => format!("It shows {}, because {rule}.", shown.name),
    };
    let mut answer = Answer::new(&[&["surface"], headings, &["outcome"]].concat(), words);
    for (index, cover) in covers.iter().enumerate() {
        let outcome = match winner.map(|winner| cover.nearness - covers[winner].nearness) {
            _ if winner == Some(index) => "shown",
            Some(..0.0) => "farther",
            Some(0.0) => "a tie",
            _ => "nearer, yet lost",
        };
        let cells = [vec![cover.name.clone()], cover.cells.clone(), vec![outcome.into()]].concat();
        answer.claim(cover.color, winner == Some(index), cells);
    }
    answer
}

/// A distance to about four figures, whatever the model's scale.
pub fn figures(value: f64) -> String {
    let places = (3.0 - libm::log10(value.abs()).floor()).clamp(0.0, 12.0);
    format!("{value:.*}", places as usize)
}
