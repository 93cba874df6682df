use crate::ch03::line::name;
use crate::ch03::methods::{self, Numbering};
use crate::ch03::{clear, depth_span};
use crate::{Case, Check, Dice};
use ch00_canvas::Color;
use ch03_zbuffer::{Depth, DepthSpan};

type Answer = fn(&DepthSpan, Color, &mut [i32], &mut [Color]);

/// Against a pixel at a time.
pub fn lanes() -> Check<Answer> {
    let reference: Answer = |span, color, depths, pixels| {
        for x in span.start..span.end {
            if depths[x as usize] < span.depth_at(x).to_bits() {
                (depths[x as usize], pixels[x as usize]) = (span.depth_at(x).to_bits(), color);
            }
        }
    };
    Check { reference, pitfalls: Vec::new(), case, program }
}

/// An answer, as a function of chapter 3's kind.
fn padded(answer: Answer) -> impl Fn(&DepthSpan, Color, &mut [Depth], &mut [Color]) + Clone {
    move |span, color, depths, pixels| {
        let mut bits = Vec::from_iter(depths.iter().map(|depth| depth.to_bits()).chain([0; 16]));
        let mut colors = [pixels, &[0; 16][..]].concat();
        answer(span, color, &mut bits, &mut colors);
        depths.iter_mut().zip(bits).for_each(|(depth, bits)| *depth = Depth::from_bits(bits));
        pixels.copy_from_slice(&colors[..pixels.len()]);
    }
}

fn case(dice: &mut Dice) -> Case<Answer> {
    let (line, span, given) = depth_span::question(dice, 6 * dice.size);
    Case::new(given, move |answer: Answer| {
        let mut line = line.clone();
        padded(answer)(&span, name(span.surface).into(), &mut line.depths, &mut line.pixels);
        line.outcome()
    })
}

fn program(answer: Answer) -> span_stage::Program {
    methods::program(&["island", "yard"], Numbering::new(clear::reference, padded(answer)))
}
