//! What a span of the S-buffer shows.

/// The parts of a wall, numbered as a side lists their textures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Upper,
    Middle,
    Lower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surface {
    Sky,
    /// `end` is `FLOOR` or `CEILING`.
    Flat {
        sector: usize,
        end: usize,
    },
    /// `face` is an index into the survey's faces.
    Wall {
        face: usize,
        part: Part,
    },
}

impl Surface {
    /// For a span. All of one floor gets one number, so that its rows can be joined up.
    #[inline]
    pub(crate) fn number(self) -> u32 {
        (match self {
            Self::Wall { face, part } => face << 3 | part as usize,
            Self::Flat { sector, end } => sector << 3 | (3 + end),
            Self::Sky => 5,
        }) as u32
    }

    /// `None` for the background.
    #[inline]
    pub(crate) fn numbered(number: u32) -> Option<Self> {
        let (index, sort) = (number as usize >> 3, number as usize & 7);
        Some(match sort {
            0..3 => {
                Self::Wall { face: index, part: [Part::Upper, Part::Middle, Part::Lower][sort] }
            }
            3..5 => Self::Flat { sector: index, end: sort - 3 },
            5 => Self::Sky,
            _ => return None,
        })
    }
}
