//! Follows a page's operations, and notes where they show text and draw rules. Forms within the page are not followed.

use lopdf::Object;
use lopdf::content::Operation;

use super::frame::Matrix;
use crate::layout::Rules;

const UNMOVED: Matrix = Matrix::moving(0.0, 0.0);

/// What `q` saves and `Q` restores.
#[derive(Clone, Copy)]
struct State<'a> {
    matrix: Matrix,
    font: Option<Font<'a>>,
    stretch: f32,
    leading: f32,
}

#[derive(Clone, Copy)]
pub struct Font<'a> {
    pub name: &'a Object,
    pub size: f32,
}

/// An operation that shows text.
pub struct Shown<'a> {
    pub at: usize,
    pub font: Font<'a>,
    /// In percent.
    pub stretch: f32,
    /// From its own coordinates to those that the page starts with.
    pub matrix: Matrix,
    /// On the page as it is shown. Turned text has none.
    pub size: f32,
    /// `None` if it goes on from the text before it.
    pub left: Option<f32>,
    pub baseline: f32,
}

pub struct Marks<'a> {
    pub shown: Vec<Shown<'a>>,
    pub rules: Rules,
}

/// What is not a number compares with nothing, and so is no rule and no script.
fn numbers<const N: usize>(operands: &[Object]) -> [f32; N] {
    std::array::from_fn(|at| operands.get(at).and_then(|it| it.as_float().ok()).unwrap_or(f32::NAN))
}

impl<'a> Marks<'a> {
    pub fn of(operations: &'a [Operation], frame: Matrix) -> Self {
        let (mut state, mut saved) = (State { matrix: UNMOVED, font: None, stretch: 100.0, leading: 0.0 }, Vec::new());
        let (mut shown, mut line, mut is_at_start) = (Vec::new(), UNMOVED, true);
        let (mut path, mut boxes) = (Path::default(), Vec::new());
        for (at, Operation { operator, operands }) in operations.iter().enumerate() {
            let [x, y] = numbers(operands);
            match operator.as_str() {
                "q" => saved.push(state),
                "Q" => state = saved.pop().unwrap_or(state),
                "cm" => state.matrix = Matrix(numbers(operands)).then(state.matrix),
                "Tf" => state.font = operands.first().map(|name| Font { name, size: y }),
                "Tz" => state.stretch = x,
                "TL" => state.leading = x,
                "BT" => (line, is_at_start) = (UNMOVED, true),
                "Tm" => (line, is_at_start) = (Matrix(numbers(operands)), true),
                "Td" | "TD" => {
                    (line, is_at_start) = (Matrix::moving(x, y).then(line), true);
                    state.leading = if operator == "TD" { -y } else { state.leading };
                }
                "T*" | "'" | "\"" => {
                    (line, is_at_start) = (Matrix::moving(0.0, -state.leading).then(line), operator == "T*")
                }
                "Tj" | "TJ" => {
                    let matrix = line.then(state.matrix);
                    let [.., scale, left, baseline] = matrix.then(frame).0;
                    let (left, stretch) = (std::mem::take(&mut is_at_start).then_some(left), state.stretch);
                    let size = |font: Font| (font.size * scale).abs();
                    shown.extend(state.font.map(|font| Shown {
                        at,
                        font,
                        stretch,
                        matrix,
                        size: size(font),
                        left,
                        baseline,
                    }));
                }
                other => boxes.extend(path.follow(other, operands, state.matrix.then(frame))),
            }
        }
        Self { shown, rules: Rules::among(&boxes) }
    }
}

/// The points of each of its parts. A curve starts a new part.
#[derive(Default)]
struct Path(Vec<Vec<[f32; 2]>>);

impl Path {
    /// The box around each line that the operation strokes and each shape that it fills.
    fn follow(&mut self, operator: &str, operands: &[Object], page: Matrix) -> Vec<[f32; 4]> {
        let [x, y, width, height] = numbers(operands);
        match (operator, self.0.last_mut()) {
            ("m" | "c" | "v" | "y", _) => {
                let [x, y] = numbers(&operands[operands.len().saturating_sub(2)..]);
                self.0.push(vec![page.point(x, y)]);
            }
            ("l", Some(part)) => part.push(page.point(x, y)),
            ("h" | "s" | "b" | "b*", Some(part)) => part.push(part[0]),
            ("re", _) => {
                let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)];
                self.0.push(corners.map(|(x, y)| page.point(x, y)).into());
            }
            ("n", _) => self.0.clear(),
            _ => {}
        }
        match operator {
            "S" | "s" | "B" | "B*" | "b" | "b*" => {
                std::mem::take(&mut self.0).iter().flat_map(|part| part.windows(2)).map(around).collect()
            }
            "f" | "F" | "f*" => self.0.drain(..).filter(|part| part.len() > 2).map(|part| around(&part)).collect(),
            _ => Vec::new(),
        }
    }
}

fn around(points: &[[f32; 2]]) -> [f32; 4] {
    let nothing = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];
    points.iter().fold(nothing, |[l, b, r, t], &[x, y]| [l.min(x), b.min(y), r.max(x), t.max(y)])
}
