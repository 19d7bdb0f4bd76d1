//! The outlines of dice and the places of their pips, on a square of 100.

use pips_engine::DieKind;

/// The body, the edges drawn faintly on it, and the height at which the number sits.
pub struct Shape {
    pub body: &'static str,
    pub edges: &'static str,
    pub middle: &'static str,
}

pub const D10: Shape = Shape {
    body: "M50 3 95 42v20L50 97 5 62V42z",
    edges: "M50 3 79 62 50 78 21 62zM5 62h16M79 62h16M50 78v19",
    middle: "52",
};

pub fn shape(kind: DieKind) -> Shape {
    let (body, edges, middle) = match kind {
        DieKind::Sides(2) => ("M50 6a44 44 0 1 0 .1 0z", "M50 14a36 36 0 1 0 .1 0z", "50"),
        DieKind::Sides(4) => ("M50 7 97 89H3z", "", "63"),
        DieKind::Sides(6) | DieKind::Fudge => ("M24 8h52q16 0 16 16v52q0 16-16 16H24Q8 92 8 76V24Q8 8 24 8z", "", "50"),
        DieKind::Sides(8) => ("M50 3 91 27v46L50 97 9 73V27z", "M50 3 91 73H9z", "51"),
        DieKind::Sides(10) | DieKind::Percentile => return D10,
        DieKind::Sides(12) => (
            "M50 3l28 9 17 23v30L78 88l-28 9-28-9L5 65V35l17-23z",
            "M50 16 82 39 70 78H30L18 39zM50 3v13M95 35l-13 4M78 88l-8-10M22 88l8-10M5 35l13 4",
            "52",
        ),
        DieKind::Sides(20) => (
            "M50 2 92 26v48L50 98 8 74V26z",
            "M50 17 83 72H17zM50 2v15M8 26l42-9 42 9-9 46 9 2M8 74l9-2L8 26M17 72l33 26 33-26",
            "55",
        ),
        _ => ("M32 7h36l25 25v36L68 93H32L7 68V32z", "", "50"),
    };
    Shape { body, edges, middle }
}

/// A dot for each pip of a d6. Asian dice set theirs closer together.
pub fn pips(face: i64, asian: bool) -> String {
    let places: &[(i32, i32)] = match face {
        1 => &[(0, 0)],
        2 if asian => &[(0, -1), (0, 1)],
        2 => &[(1, -1), (-1, 1)],
        3 => &[(1, -1), (0, 0), (-1, 1)],
        4 => &[(-1, -1), (1, -1), (-1, 1), (1, 1)],
        5 => &[(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
        _ => &[(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
    };
    let (across, down) = match (asian, face) {
        (false, _) => (21, 22),
        (true, 6) => (12, 19),
        (true, 3 | 5) => (15, 15),
        (true, _) => (13, 13),
    };
    places.iter().map(|(x, y)| format!("M{} {}h.01", 50 + x * across, 50 + y * down)).collect()
}
