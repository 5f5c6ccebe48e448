//! From the coordinates of a page's operations to those of the library's text: the page as shown, from its lower left.

use std::iter::successors;

use lopdf::{Document, Object, ObjectId};

const MAX_ANCESTORS: usize = 32;

/// `[a, b, c, d, e, f]`, as a PDF writes it.
#[derive(Clone, Copy)]
pub struct Matrix(pub [f32; 6]);

impl Matrix {
    pub const fn moving(x: f32, y: f32) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, x, y])
    }

    pub fn point(self, x: f32, y: f32) -> [f32; 2] {
        let [a, b, c, d, e, f] = self.0;
        [a * x + c * y + e, b * x + d * y + f]
    }

    pub fn then(self, outer: Self) -> Self {
        let ([a, b, c, d, e, f], [p, q, r, s, ..]) = (self.0, outer.0);
        let [e, f] = outer.point(e, f);
        Self([a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, e, f])
    }
}

pub fn of(document: &Document, page: ObjectId) -> Matrix {
    let inherited = |key: &[u8]| {
        let nodes =
            successors(document.get_dictionary(page).ok(), |node| document.get_dict_in_dict(node, b"Parent").ok());
        nodes.take(MAX_ANCESTORS).find_map(|node| node.get_deref(key, document).ok())
    };
    let corners = |key: &[u8]| {
        let numbers = inherited(key)?.as_array().ok()?.iter().filter_map(|number| number.as_float().ok());
        let [x, y, to_x, to_y] = *numbers.collect::<Vec<_>>().first_chunk()?;
        Some([x.min(to_x), y.min(to_y), x.max(to_x), y.max(to_y)])
    };
    let media = corners(b"MediaBox").unwrap_or([0.0, 0.0, 612.0, 792.0]);
    let crop = corners(b"CropBox").unwrap_or(media);
    let (left, bottom) = (media[0].max(crop[0]), media[1].max(crop[1]));
    let (width, height) = (media[2].min(crop[2]) - left, media[3].min(crop[3]) - bottom);
    let turn = match inherited(b"Rotate").map(Object::as_i64).and_then(Result::ok).unwrap_or(0).rem_euclid(360) {
        90 => Matrix([0.0, -1.0, 1.0, 0.0, 0.0, width]),
        180 => Matrix([-1.0, 0.0, 0.0, -1.0, width, height]),
        270 => Matrix([0.0, 1.0, -1.0, 0.0, height, 0.0]),
        _ => Matrix::moving(0.0, 0.0),
    };
    Matrix::moving(-left, -bottom).then(turn)
}
