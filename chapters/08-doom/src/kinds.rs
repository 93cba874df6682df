//! What each kind of thing looks like. A WAD does not say: the game knows it by heart.

use std::collections::BTreeSet;

/// A kind's number, and the sprite and frame that it first shows.
type Row = (i16, &'static str);

#[rustfmt::skip]
const PLAIN: &[Row] = &[
    // Monsters.
    (7, "SPIDA"), (9, "SPOSA"), (16, "CYBRA"), (58, "SARGA"), (64, "VILEA"), (65, "CPOSA"),
    (66, "SKELA"), (67, "FATTA"), (68, "BSPIA"), (69, "BOS2A"), (71, "PAINA"), (84, "SSWVA"),
    (88, "BBRNA"), (3001, "TROOA"), (3002, "SARGA"), (3003, "BOSSA"), (3004, "POSSA"),
    (3005, "HEADA"),
    // What a player would pick up.
    (5, "BKEYA"), (6, "YKEYA"), (8, "BPAKA"), (13, "RKEYA"), (17, "CELPA"), (38, "RSKUA"),
    (39, "YSKUA"), (40, "BSKUA"), (82, "SGN2A"), (2001, "SHOTA"), (2002, "MGUNA"), (2003, "LAUNA"),
    (2004, "PLASA"), (2005, "CSAWA"), (2006, "BFUGA"), (2007, "CLIPA"), (2008, "SHELA"),
    (2010, "ROCKA"), (2011, "STIMA"), (2012, "MEDIA"), (2014, "BON1A"), (2015, "BON2A"),
    (2018, "ARM1A"), (2019, "ARM2A"), (2046, "BROKA"), (2047, "CELLA"), (2048, "AMMOA"),
    (2049, "SBOXA"),
    // Remains, and the barrel, which nobody here can blow out of the way.
    (10, "PLAYW"), (12, "PLAYW"), (15, "PLAYN"), (18, "POSSL"), (19, "SPOSL"), (20, "TROOM"),
    (21, "SARGN"), (22, "HEADL"), (24, "POL5A"), (79, "POB1A"), (80, "POB2A"), (81, "BRS1A"),
    (2035, "BAR1A"),
];

#[rustfmt::skip]
const GLOWING: &[Row] = &[
    (34, "CANDA"), (83, "MEGAA"), (2013, "SOULA"), (2022, "PINVA"), (2023, "PSTRA"),
    (2024, "PINSA"), (2025, "SUITA"), (2026, "PMAPA"), (2045, "PVISA"), (3006, "SKULA"),
];

#[rustfmt::skip]
const LAMPS: &[Row] = &[
    (29, "POL3A"), (35, "CBRAA"), (41, "CEYEA"), (42, "FSKUA"), (44, "TBLUA"), (45, "TGRNA"),
    (46, "TREDA"), (55, "SMBTA"), (56, "SMGTA"), (57, "SMRTA"), (70, "FCANA"), (85, "TLMPA"),
    (86, "TLP2A"), (2028, "COLUA"),
];

#[rustfmt::skip]
const PILLARS: &[Row] = &[
    (25, "POL1A"), (26, "POL6A"), (27, "POL4A"), (28, "POL2A"), (30, "COL1A"), (31, "COL2A"),
    (32, "COL3A"), (33, "COL4A"), (36, "COL5A"), (37, "COL6A"), (43, "TRE1A"), (47, "SMITA"),
    (48, "ELECA"), (54, "TRE2A"),
];

/// By how far their feet are below the ceiling.
#[rustfmt::skip]
const HANGING: &[(f64, &[Row])] = &[
    (52.0, &[(53, "GOR5A"), (61, "GOR3A"), (62, "GOR5A")]),
    (64.0, &[(75, "HDB3A"), (76, "HDB4A"), (77, "HDB5A"), (78, "HDB6A")]),
    (68.0, &[(49, "GOR1A"), (52, "GOR4A"), (60, "GOR4A"), (63, "GOR1A")]),
    (72.0, &[(72, "KEENA")]),
    (84.0, &[(50, "GOR2A"), (51, "GOR3A"), (59, "GOR2A")]),
    (88.0, &[(73, "HDB1A"), (74, "HDB2A")]),
];

/// Starts, and other places that a game or an editor needs to know.
pub(crate) const UNSEEN: [i16; 17] =
    [1, 2, 3, 4, 11, 14, 23, 87, 89, 4001, 4002, 4003, 4004, 9001, 9043, 9044, 32000];

/// Of the kinds that one warning names.
const MOST_NAMED: usize = 20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ThingInfo {
    pub(crate) frame: &'static str,
    pub(crate) glows: bool,
    pub(crate) is_solid: bool,
    pub(crate) hangs: Option<f64>,
}

pub(crate) fn info(kind: i16) -> Option<ThingInfo> {
    let find = |rows: &[Row], glows, is_solid, hangs| {
        rows.iter().find(|row| row.0 == kind).map(|&(_, frame)| ThingInfo {
            frame,
            glows,
            is_solid,
            hangs,
        })
    };
    find(PLAIN, false, false, None)
        .or_else(|| find(GLOWING, true, false, None))
        .or_else(|| find(LAMPS, true, true, None))
        .or_else(|| find(PILLARS, false, true, None))
        .or_else(|| HANGING.iter().find_map(|&(drop, rows)| find(rows, false, false, Some(drop))))
}

/// Such as `kind 7` or `kinds 7, 9`.
pub(crate) fn list(kinds: &BTreeSet<i16>) -> String {
    let named = Vec::from_iter(kinds.iter().take(MOST_NAMED).map(i16::to_string)).join(", ");
    match kinds.len() {
        1 => format!("kind {named}"),
        ..=MOST_NAMED => format!("kinds {named}"),
        count => format!("kinds {named} and {} more", count - MOST_NAMED),
    }
}
