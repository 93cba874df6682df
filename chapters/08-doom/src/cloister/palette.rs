//! 256 colours for some pictures, in any light.

use crate::light::nearest;
use ch00_canvas::Color;
use ch00_canvas::color::{channels, mix, rgb};
use span_wad::Colors;

/// What darkness is the colour of.
const NIGHT: Color = 0x120c24;

pub(super) struct Palette {
    colors: Vec<Color>,
    /// For each colour of five bits a channel, its index, once that has been looked for.
    known: Vec<Option<u8>>,
}

impl Palette {
    /// Starts with one heap of all the colours, and halves the most varied heap until there are 256.
    pub(super) fn new(samples: impl Iterator<Item = Color>) -> Self {
        let shades = samples.zip([0.0, 0.5, 0.0, 0.25, 0.0, 0.8].into_iter().cycle());
        let all = shades.map(|(color, dark)| channels(mix(color, NIGHT, dark))).collect();
        let mut heaps = vec![Heap::new(all)];
        while heaps.len() < 256 {
            heaps.sort_by_key(|heap| heap.spread.0);
            let Heap { mut colors, mean, spread: (_, channel) } =
                heaps.pop().expect("there is one");
            let is_high = |color: &mut [u8; 3]| color[channel] > mean[channel];
            let high = colors.extract_if(.., is_high).collect();
            heaps.extend([colors, high].map(Heap::new));
        }
        let mut means = Vec::from_iter(heaps.iter().map(|heap| heap.mean));
        // By hue, roughly, and then from light to dark.
        means.sort_by_key(|&[r, g, b]| {
            (r > g, g > b, b > r, !(u32::from(r) + u32::from(g) + u32::from(b)))
        });
        let colors = means.into_iter().map(|[red, green, blue]| rgb(red, green, blue)).collect();
        Self { colors, known: vec![None; 1 << 15] }
    }

    pub(super) fn index(&mut self, color: Color) -> u8 {
        let [red, green, blue] = channels(color).map(|channel| usize::from(channel >> 3));
        let known = &mut self.known[red << 10 | green << 5 | blue];
        *known.get_or_insert_with(|| nearest(&self.colors, color & 0xf8_f8f8 | 0x04_0404))
    }

    pub(super) fn colors(&self) -> Colors {
        let dimmed = |level: usize, index: usize| {
            nearest(&self.colors, mix(self.colors[index], NIGHT, level as f64 / 34.0))
        };
        Colors {
            palette: std::array::from_fn(|index| channels(self.colors[index])),
            maps: std::array::from_fn(|level| std::array::from_fn(|index| dimmed(level, index))),
        }
    }
}

struct Heap {
    colors: Vec<[u8; 3]>,
    mean: [u8; 3],
    /// How much it varies in the channel in which it varies most, and that channel.
    spread: (u64, usize),
}

impl Heap {
    fn new(colors: Vec<[u8; 3]>) -> Self {
        let count = colors.len().max(1) as u64;
        let mean = [0, 1, 2]
            .map(|n| (colors.iter().map(|it| u64::from(it[n])).sum::<u64>() / count) as u8);
        let squares = |n: usize| {
            colors.iter().map(|it| u64::from(it[n].abs_diff(mean[n])).pow(2)).sum::<u64>()
        };
        // Dividing by the root of the count lets a rare, bright colour have an entry of its own.
        let spread = (0..3).map(|n| (squares(n) / count.isqrt(), n)).max().unwrap_or_default();
        Self { colors, mean, spread }
    }
}
