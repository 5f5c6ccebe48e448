//! Tables keep their grid.

use super::{check, markdown};

/// The value that `cell` gives in the last row of a table.
fn value(cell: &str) -> String {
    let table = markdown(&format!("<table><tr><th>Berth<th>Power<tr><td>North<td>{cell}</table>"));
    let value =
        table.strip_prefix("| Berth | Power |\n| --- | --- |\n| North | ").and_then(|rest| rest.strip_suffix(" |"));
    value.unwrap_or(&table).into()
}

#[test]
fn ticks_and_crosses_are_words() {
    for (cell, expected) in [
        ("✔️", "Yes"),
        ("<span>✗</span>", "No"),
        ("<svg aria-label='Not included'></svg>", "Not included"),
        ("<svg><title>Included</title></svg>", "Included"),
        ("<svg><use href='/icons.svg#icon-check'/></svg>", "Yes"),
        ("<svg class='lucide lucide-x' aria-hidden=true></svg>", "No"),
        ("<i class='fa-solid fa-circle-check'></i>", "Yes"),
        ("<i class=material-icons aria-hidden=true>close</i>", "No"),
        ("<svg></svg><span class=sr-only>Partly</span>", "Partly"),
        ("<img src=/i/tick.png>", "Yes"),
        ("<input type=checkbox checked disabled>", "Yes"),
        ("<i class='fa fa-times'></i> Shore power", "No: Shore power"),
        ("<span class=no-wrap></span>", ""),
        ("<span class='feature feature--supported'></span>", "Yes"),
        ("<div class=not-included></div>", "No"),
        ("<span class=partially-supported></span>", ""),
    ] {
        assert_eq!(value(cell), expected, "{cell}");
    }
}

#[test]
fn a_cell_may_hold_code_a_list_or_a_long_text() {
    assert_eq!(value("<div><pre>if a:\n  b | c</pre></div>"), "`if a:`<br>`  b \\| c`");
    assert_eq!(value("<ul><li>16 A<li>32 A</ul>"), "16 A • 32 A");
    let long = "Ask at the office. ".repeat(200);
    assert_eq!(value(&format!("<div>{long}</div>")), long.trim());
}

#[test]
fn a_value_that_spans_cells_is_in_each() {
    check(&[(
        "<table><tr><th>Berth<th>May<th>June<tr><td rowspan=2>North<td colspan=2>Open<tr><td>5<td>6</table>",
        "| Berth | May | June |\n| --- | --- | --- |\n| North | Open | Open |\n| North | 5 | 6 |",
    )]);
}

#[test]
fn boxes_with_the_roles_of_a_table_are_one() {
    let row = |role, [a, b]: [&str; 2]| {
        format!("<div role=row><span role={role}>{a}</span><span role={role}>{b}</span></div>")
    };
    let table = format!("<div role=table>{}{}</div>", row("columnheader", ["Sign", "Is"]), row("cell", ["times", "×"]));
    assert_eq!(markdown(&table), "| Sign | Is |\n| --- | --- |\n| times | × |");
}

#[test]
fn boxes_that_compare_by_ticks_are_a_table_and_cards_are_not() {
    let (yes, no) = ("<svg class=lucide-check></svg>", "<div><i class='fa fa-times'></i></div>");
    let rows = [
        ["<b>Berth</b>", "<b>May</b>", "<b>June</b>"],
        ["<p>Power</p>", yes, no],
        ["<p>Water</p>", "<p>✓</p>", "<p>5 l</p>"],
    ];
    let table = "| Berth | May | June |\n| --- | --- | --- |\n| Power | Yes | No |\n| Water | Yes | 5 l |";
    let nested: String = rows.iter().map(|row| format!("<div class=flex>{}</div>", row.concat())).collect();
    check(&[
        (&format!("<div class='grid md:grid-cols-3 gap-2'>{}</div>", rows.concat().concat()), table),
        (&format!("<div>{nested}</div>"), table),
    ]);
    assert!(markdown(&format!("<div>{nested}Prices include the harbour's dues.</div>")).contains("harbour's dues"));
    assert!(
        !markdown(&format!("<div class=grid-cols-2>{}</div>", "<p>A berth for the night.</p>".repeat(6))).contains('|')
    );
}

#[test]
fn a_summary_by_javadoc_is_a_table() {
    check(&[(
        "<div class=summary-table><div class=table-header>Type</div><div class=table-header>Method</div>\
         <div class=col-first><code>int</code></div><div class=col-last><div class=block>Sounds the depth.</div></div></div>",
        "| Type | Method |\n| --- | --- |\n| `int` | Sounds the depth. |",
    )]);
}

#[test]
fn a_head_in_a_table_of_its_own_stands_over_its_body() {
    check(&[(
        "<div><table><thead><tr><th>Berth<th>Depth</table></div><div><table><tr><td>North<td>5<tr><td>South<td>3</table></div>",
        "| Berth | Depth |\n| --- | --- |\n| North | 5 |\n| South | 3 |",
    )]);
}
