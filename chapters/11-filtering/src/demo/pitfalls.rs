//! Filtering, done wrong on purpose.

use crate::viewer::Smoothing;
use crate::{Filter, Level};
use ch00_canvas::{Frame, Image};
use ch01_projection::{DVec2, DVec3, Model};
use ch03_zbuffer::Shader;
use ch10_light::viewer::Viewed;
use ch10_light::{Encoding, Fragment, Sampler, srgb_to_linear};

span_stage::choices! {
    pub(super) enum Pitfall for "pitfall" {
        NoHalf = "no-half": "take a texel's corner for its centre",
        SrgbMean = "srgb-mean": "average texels as bytes, and not as light",
        Atlas = "atlas": "pack the textures side by side, with no gap",
        Seams = "seams": "blend each triangle's edge over what is already there",
    }
}

pub(super) fn sampler(
    pitfall: Option<Pitfall>,
    filter: Filter,
    image: &Image,
    encoding: Encoding,
) -> Box<dyn Sampler> {
    match pitfall {
        Some(Pitfall::NoHalf) if filter != Filter::Nearest => {
            Box::new(NoHalf(Level::new(image, encoding)))
        }
        Some(Pitfall::SrgbMean) if encoding == Encoding::Srgb => {
            Box::new(DecodedLast(filter.sampler(image, Encoding::Linear)))
        }
        _ => filter.sampler(image, encoding),
    }
}

struct NoHalf(Level);

impl Sampler for NoHalf {
    fn sample(&self, fragment: &Fragment) -> DVec3 {
        self.0.bilinear(fragment.uv() + 0.5 / self.0.size(), fragment.triangle.material.wrap)
    }
}

struct DecodedLast(Box<dyn Sampler>);

impl Sampler for DecodedLast {
    fn sample(&self, fragment: &Fragment) -> DVec3 {
        self.0.sample(fragment).map(srgb_to_linear)
    }
}

/// Joins the first few images of one size, and moves to them the triangles that repeat nothing.
pub(super) fn packed(model: &Model) -> Model {
    let mut packed = model.clone();
    let Some(&Image { width, height, .. }) = model.images.first() else { return packed };
    let alike = model.images.iter().take_while(|it| (it.width, it.height) == (width, height));
    let parts = Vec::from_iter(alike.take(4));
    let row = |y: usize| parts.iter().flat_map(move |part| &part.pixels[y * width..][..width]);
    let pixels = (0..height).flat_map(row).copied().collect();
    packed.images.push(Image { width: width * parts.len(), height, pixels });

    for (skin, uvs) in packed.skins.iter_mut().zip(&mut packed.mesh.uvs) {
        let is_once = uvs.iter().all(|uv| uv.clamp(DVec2::ZERO, DVec2::ONE) == *uv);
        if let Some(part) = skin.image.filter(|&image| is_once && (image as usize) < parts.len()) {
            uvs.iter_mut().for_each(|uv| uv.x = (uv.x + f64::from(part)) / parts.len() as f64);
            skin.image = Some(model.images.len() as u32);
        }
    }
    packed
}

/// Paints from far to near, and gives each triangle as much of a pixel as it covers.
pub(super) fn blend_edges(smoothing: &Smoothing, viewed: &Viewed, frame: &mut Frame) -> usize {
    let (grid, encoding) = (&smoothing.grid, viewed.encoding);
    let distance = |surface: &u32| -> f64 {
        viewed.triangles[*surface as usize].corners.iter().map(|corner| corner.position.z).sum()
    };
    let mut surfaces = Vec::from_iter(0..viewed.triangles.len() as u32);
    surfaces.sort_by(|a, b| distance(b).total_cmp(&distance(a)));

    smoothing.enlarged(encoding, frame, &mut |frame| {
        viewed.paint_background(frame);
        let mut shaded = 0;
        for &surface in &surfaces {
            let spans = Vec::from_iter(grid.spans(&viewed.triangles[surface as usize], surface));
            let line_of = |sub_line: i32| sub_line as usize / grid.down();
            for spans in spans.chunk_by(|a, b| line_of(a.line) == line_of(b.line)) {
                let line = line_of(spans[0].line);
                let first = spans.iter().map(|it| it.pixels().start).min().unwrap_or(0);
                let end = spans.iter().map(|it| it.pixels().end).max().unwrap_or(0);
                for x in first / grid.across()..end.div_ceil(grid.across()) {
                    let [left, right] = [x, x + 1].map(|edge| (edge * grid.across()) as i32);
                    let covered: i32 = spans
                        .iter()
                        .map(|it| (it.end.min(right) - it.start.max(left)).max(0))
                        .sum();
                    let share = f64::from(covered) / grid.stretch().element_product();
                    let own = encoding.decode(viewed.color(surface, x as i32, line as i32));
                    let pixel = &mut frame.row_mut(line)[x];
                    *pixel = encoding.encode(encoding.decode(*pixel).lerp(own, share));
                    shaded += 1;
                }
            }
        }
        shaded
    })
}
