//! Glass by the S-buffer: a stack of surfaces is one more surface.

use crate::{LayerShader, stretches};
use ch00_canvas::Color;
use ch03_zbuffer::{DepthSpan, Shader};
use ch04_sbuffer::{BACKGROUND, SBuffer};
use std::collections::HashMap;

// ANCHOR: stacks
/// A shader whose surfaces are stacks: something solid, and the glass in front of it.
pub struct Stacks<'a, S> {
    shader: &'a S,
    /// Each is the other shader's surfaces, from far to near.
    stacks: Vec<Vec<u32>>,
}

impl<'a, S: LayerShader> Stacks<'a, S> {
    /// Takes an S-buffer of all that is solid, and the spans of the glass in any order. Leaves in
    /// it the spans of stacks, and returns the shader that paints those.
    pub fn build(sbuffer: &mut SBuffer, glass: Vec<DepthSpan>, shader: &'a S) -> Self {
        let mut lines =
            vec![Vec::new(); sbuffer.spans().last().map_or(0, |it| it.line + 1) as usize];
        let seen = glass.into_iter().flat_map(|span| sbuffer.visible_parts(span));
        seen.chain(sbuffer.spans().copied()).for_each(|span| lines[span.line as usize].push(span));
        sbuffer.reset(sbuffer.spans().last().map_or(0, |it| it.end) as usize, lines.len());

        let mut stacks = Vec::new();
        let mut numbers = HashMap::new();
        for line in lines {
            stretches(
                line,
                |surface| shader.rank(surface),
                |pixels, pile| {
                    let stack = Vec::from_iter(pile.iter().map(|span| span.surface));
                    let surface = *numbers.entry(stack).or_insert_with_key(|stack| {
                        stacks.push(stack.clone());
                        stacks.len() as u32 - 1
                    });
                    sbuffer.insert(&DepthSpan { surface, ..pile[pile.len() - 1].part(pixels) });
                },
            );
        }
        Self { shader, stacks }
    }
    // ANCHOR_END: stacks

    /// The other shader's surfaces in one stack, from far to near. The first may be [`BACKGROUND`].
    pub fn stack(&self, surface: u32) -> &[u32] {
        // Bare background is no nearer than what a fresh line holds, so it keeps its own number.
        if surface == BACKGROUND { &[BACKGROUND] } else { &self.stacks[surface as usize] }
    }
}

impl<S: LayerShader> Shader for Stacks<'_, S> {
    fn background(&self, line: i32) -> Color {
        self.shader.background(line)
    }

    // ANCHOR: brush
    #[inline]
    fn brush(&self, span: &DepthSpan) -> impl FnMut(i32) -> Color {
        let (shader, stack) = (self.shader, self.stack(span.surface));
        move |x| {
            let solid = match stack[0] {
                BACKGROUND => shader.background(span.line),
                surface => shader.brush(&DepthSpan { surface, ..*span })(x),
            };
            let layers = stack[1..].iter().map(|&glass| shader.layer(glass, x, span.line));
            let behind = shader.encoding().decode(solid);
            shader.encoding().encode(layers.fold(behind, |behind, layer| layer.over(behind)))
        }
    }
    // ANCHOR_END: brush
}
