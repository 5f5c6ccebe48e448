//! A page's rules, and the grids that they form.

use std::ops::Range;

/// Rules this close are one, as the two of a double border are. A shape this thin is a rule.
const NEAR: f32 = 3.0;
/// Past this many in one direction, a page is a map or a chart.
const MAX_RULES: usize = 1000;
const MAX_COLUMNS: usize = 64;

#[derive(Clone, Copy)]
struct Rule {
    at: f32,
    from: f32,
    to: f32,
}

impl Rule {
    fn reaches(&self, place: f32) -> bool {
        (self.from - NEAR..=self.to + NEAR).contains(&place)
    }

    fn meets(&self, other: &Rule) -> bool {
        self.reaches(other.at) && other.reaches(self.at)
    }
}

/// Each list is sorted by `at`.
#[derive(Default)]
pub struct Rules {
    across: Vec<Rule>,
    down: Vec<Rule>,
}

/// Whether one of the sorted `rules` lies `within` and passes `place`.
fn passes(rules: &[Rule], within: Range<f32>, place: f32) -> bool {
    let near = rules[rules.partition_point(|rule| rule.at < within.start)..].iter();
    near.take_while(|rule| rule.at <= within.end).any(|rule| (rule.from..=rule.to).contains(&place))
}

fn joined(strokes: impl Iterator<Item = Rule>) -> Vec<Rule> {
    let mut strokes: Vec<Rule> = strokes.collect();
    strokes.sort_by(|a, b| a.at.total_cmp(&b.at));
    let mut at = f32::MIN;
    for stroke in &mut strokes {
        at = if stroke.at - at > NEAR { stroke.at } else { at };
        stroke.at = at;
    }
    strokes.sort_by(|a, b| a.at.total_cmp(&b.at).then(a.from.total_cmp(&b.from)));
    strokes.dedup_by(|next, last| {
        let goes_on = next.at == last.at && last.reaches(next.from);
        if goes_on {
            last.to = last.to.max(next.to);
        }
        goes_on
    });
    if strokes.len() > MAX_RULES { Vec::new() } else { strokes }
}

impl Rules {
    /// From boxes given as left, bottom, right and top.
    pub fn among(boxes: &[[f32; 4]]) -> Self {
        let across = |[left, bottom, right, top]: [f32; 4]| {
            (top - bottom <= NEAR && right - left > NEAR).then_some(Rule {
                at: (bottom + top) / 2.0,
                from: left,
                to: right,
            })
        };
        Self {
            across: joined(boxes.iter().copied().filter_map(across)),
            down: joined(boxes.iter().filter_map(|&[left, bottom, right, top]| across([bottom, left, top, right]))),
        }
    }

    /// Whether a rule runs down through the height `y`, `within` these places.
    pub fn runs_down(&self, within: Range<f32>, y: f32) -> bool {
        passes(&self.down, within.start - NEAR..within.end, y)
    }

    /// One for each set of rules that meet, the narrowest first: it may be within another.
    pub fn grids(&self) -> Vec<Grid> {
        let (mut across, mut down, mut grids) = (self.across.clone(), self.down.clone(), Vec::new());
        while let Some(first) = down.pop() {
            let (mut set, mut newest) = (Self::default(), vec![first]);
            while !newest.is_empty() {
                let met: Vec<Rule> = across.extract_if(.., |rule| newest.iter().any(|it| it.meets(rule))).collect();
                set.down.append(&mut newest);
                newest = down.extract_if(.., |rule| met.iter().any(|it| it.meets(rule))).collect();
                set.across.extend(met);
            }
            set.across.sort_by(|a, b| a.at.total_cmp(&b.at));
            set.down.sort_by(|a, b| a.at.total_cmp(&b.at));
            grids.extend(Grid::of(&set));
        }
        grids.sort_by(|a, b| a.width(0..a.columns()).total_cmp(&b.width(0..b.columns())));
        grids
    }
}

pub struct Grid {
    /// The edges of its columns, from the left, and of its rows, from the top.
    pub xs: Vec<f32>,
    pub ys: Vec<f32>,
    /// For each place, row by row, the first place of the cell that covers it.
    pub cells: Vec<usize>,
}

/// Where `rules` are, and where those `crossing` them end: a table may be open at its sides, or go on over the page.
fn edges(rules: &[Rule], crossing: &[Rule]) -> Vec<f32> {
    let mut edges: Vec<f32> = rules.iter().map(|rule| rule.at).collect();
    let start = crossing.iter().map(|rule| rule.from).reduce(f32::min);
    let end = crossing.iter().map(|rule| rule.to).reduce(f32::max);
    let is_new = |end: &f32| rules.iter().all(|rule| (rule.at - end).abs() > 2.0 * NEAR);
    edges.extend(start.into_iter().chain(end).filter(is_new));
    edges.sort_by(f32::total_cmp);
    edges.dedup();
    edges
}

impl Grid {
    /// `None` for one box, and for a diagram, whose rules part the page into other shapes than boxes.
    fn of(rules: &Rules) -> Option<Self> {
        let (xs, mut ys) = (edges(&rules.down, &rules.across), edges(&rules.across, &rules.down));
        ys.reverse();
        let columns = Some(xs.len() - 1).filter(|columns| (2..=MAX_COLUMNS).contains(columns))?;
        let (mut cells, mut misfits) = (Vec::new(), 0);
        for (row, y) in ys.windows(2).enumerate() {
            for (column, x) in xs.windows(2).enumerate() {
                let at = cells.len();
                let left = (column > 0).then(|| (cells[at - 1], passes(&rules.down, x[0]..x[0], y[0].midpoint(y[1]))));
                let above =
                    (row > 0).then(|| (cells[at - columns], passes(&rules.across, y[0]..y[0], x[0].midpoint(x[1]))));
                let sides = || left.into_iter().chain(above);
                let cell = sides().find(|(_, is_ruled)| !is_ruled).map_or(at, |(cell, _)| cell);
                misfits += sides().filter(|&(other, is_ruled)| is_ruled == (other == cell)).count();
                cells.push(cell);
            }
        }
        (misfits * 20 <= cells.len()).then_some(Self { xs, ys, cells })
    }

    pub fn columns(&self) -> usize {
        self.xs.len() - 1
    }

    pub fn width(&self, columns: Range<usize>) -> f32 {
        self.xs[columns.end] - self.xs[columns.start]
    }

    /// Makes a cell of each column that `cell` covers.
    pub fn part(&mut self, cell: usize) {
        let columns = self.columns();
        for (at, covering) in self.cells.iter_mut().enumerate().filter(|(_, covering)| **covering == cell) {
            *covering = cell - cell % columns + at % columns;
        }
    }

    pub fn column_at(&self, x: f32) -> Option<usize> {
        self.xs.partition_point(|edge| *edge < x).checked_sub(1).filter(|at| *at < self.columns())
    }

    pub fn cell_at(&self, x: f32, y: f32) -> Option<usize> {
        let column = self.column_at(x)?;
        let row = self.ys.partition_point(|edge| *edge > y).checked_sub(1)?;
        self.cells.get(row * self.columns() + column).copied()
    }
}
