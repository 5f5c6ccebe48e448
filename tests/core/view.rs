//! What a fragment chooses from a page: parts, sections, passages, pages and lines.

use proptest::prelude::*;
use sextant::reader::view::{Extent, Fragment, Target, View, outline, page_mark, show};
use sextant::reader::{Anchor, Page};

const URL: &str = "https://tides.example/manual";

fn page(text: &str) -> Page {
    Page { url: URL.into(), title: "Tides".into(), text: text.into(), ..Page::default() }
}

fn view(page: &Page, fragment: &str) -> View {
    show(page, &Fragment::parse(fragment)).unwrap()
}

fn refusal(page: &Page, fragment: &str) -> String {
    show(page, &Fragment::parse(fragment)).unwrap_err().message.en
}

/// About 110 bytes for each of `count`, on nothing that a test asks about.
fn filler(name: &str, count: usize) -> String {
    let section = |at| {
        format!(
            "## {name} {at}\n\nVisitors admire painting {at} of the {name} wing, and then walk slowly through the garden.\n\n"
        )
    };
    (0..count).map(section).collect()
}

fn buried(middle: &str) -> Page {
    page(&format!("{}{middle}\n\n{}", filler("East", 500), filler("West", 500)))
}

/// Gives `id` to the text from the start of `first` to the end of `last`.
fn name(page: &mut Page, id: &str, first: &str, last: &str) {
    let start = page.text.find(first).unwrap();
    let end = start + page.text[start..].find(last).unwrap() + last.len();
    page.anchors.push(Anchor { id: id.into(), start, end });
}

fn reference() -> Page {
    let mut page = buried(
        "## Gauges\n\ntide.read(port)\n\nReturns the height in metres.\n\nIt waits for the buoy.\n\n\
         tide.reset()\n\nForgets the calibration.\n\nall(ports)\n\nTrue if each one is open.",
    );
    name(&mut page, "instruments", "## Gauges", "is open.");
    name(&mut page, "tide.read", "tide.read(", "buoy.");
    name(&mut page, "tide.reset", "tide.reset(", "calibration.");
    page
}

fn pdf(pages: std::ops::RangeInclusive<usize>) -> Page {
    let text = |number| {
        format!(
            "{}\n\n{}Sheet {number} names the harbour{number}x.\n\n",
            page_mark(number),
            "Water rises and falls. ".repeat(130)
        )
    };
    Page { page_count: Some(60), ..page(&pages.map(text).collect::<String>()) }
}

#[test]
fn fragments_are_read_as_models_and_browsers_write_them() {
    let find = |words: &str| Target::Find(words.into());
    for (fragment, target) in [
        ("find=spring tide", find("spring tide")),
        ("find=spring+tide", find("spring tide")),
        ("FIND=%E6%BD%AE%E6%B1%90%20x+y", find("潮汐 x+y")),
        ("find=c++17+modules", find("c++17 modules")),
        ("find=C# & F#", find("C# & F#")),
        ("gauges#find=buoy", find("buoy")),
        ("gauges:~:text=the-,high%20water,ebb&text=neap", find("the high water ebb neap")),
        ("page=7&zoom=100", Target::Pages(7..=7)),
        ("page=9-7", Target::Pages(7..=9)),
        ("L10-L40", Target::Lines(10..=40)),
        ("L10C5-L12C1", Target::Lines(10..=12)),
        ("Licence", Target::Id("Licence".into())),
        ("q&a", Target::Id("q&a".into())),
        ("/guide?id=set%20up", Target::Id("set up".into())),
        ("/list?sort=new&page=2", Target::Whole),
    ] {
        assert_eq!(Fragment::parse(fragment).target, target, "{fragment}");
    }
    let expected = Fragment { route: Some("/guide".into()), all: true, target: Target::Whole, part: Some(2) };
    assert_eq!(Fragment::of_address("https://a.example/#/guide&all&part=2"), expected);
    assert_eq!(Fragment::of_address("https://a.example/#"), Fragment::default());
}

#[test]
fn a_long_page_comes_in_parts_that_lose_nothing() {
    let page =
        page(&(1..=9).map(|at| format!("## Step {at}\n\n{}\n\n", "潮水 tide. ".repeat(900))).collect::<String>());
    let parts = ["", "part=2", "part=3"].map(|fragment| view(&page, fragment));
    assert!(parts[0].content.starts_with("# Tides\n\n## Step 1"));
    assert!(parts[0].content.contains(&format!("Fetch {URL}#part=2 ")));
    assert!(parts[0].content.contains("- Step 4 #step-4 (part 2)\n- Step 5 #step-5\n"));
    assert_eq!(parts.each_ref().map(|part| part.truncated), [true, true, false]);
    assert_eq!(parts.iter().map(|part| part.content.matches("潮水 tide.").count()).sum::<usize>(), 9 * 900);
    assert_eq!(refusal(&page, "part=4"), "there is no part 4: the page has 3");
    assert!(view(&Page { truncated: true, ..page }, "part=3").content.ends_with("its end was not read.]"));
}

#[test]
fn code_and_tables_that_are_cut_are_opened_again() {
    let code = page(&format!("```sh\n{}```", "# not a heading\n".repeat(4000)));
    assert!(view(&code, "").content.contains("heading\n```\n\n[Cut here"));
    assert!(view(&code, "part=2").text.starts_with("```sh\n# not"));
    assert!(outline(&code).is_empty());

    let rows: String = (0..5000).map(|at| format!("| Port {at} | {at} m |\n")).collect();
    let table = page(&format!("| Port | Range |\n| --- | --- |\n{rows}"));
    let parts = ["", "part=2", "part=3"].map(|fragment| view(&table, fragment).text);
    assert!(parts.iter().all(|part| part.starts_with("| Port | Range |\n| --- | --- |\n| Port ")));
    assert_eq!(parts.concat().matches(" m |").count(), 5000);
}

#[test]
fn an_id_gives_its_entry_alone_and_the_way_to_the_rest() {
    let entry = view(&reference(), "tide.read");
    assert_eq!(entry.text, "tide.read(port)\n\nReturns the height in metres.\n\nIt waits for the buoy.");
    assert!(
        entry.content.contains("Within: Gauges #instruments\n")
            && entry.content.contains("Next: tide.reset() #tide.reset\n")
    );
    assert!(entry.found && !entry.truncated);
    for fragment in ["instruments", "gauges", "Gauges"] {
        let section = view(&reference(), fragment).text;
        assert!(section.starts_with("## Gauges") && section.ends_with("is open."), "{fragment}");
    }
}

#[test]
fn an_id_on_a_signature_alone_reaches_to_the_next() {
    let entry = |name| format!("| Syntax | `{name} on` |\n| --- | --- |\n| Default | off |\n\nTurns the {name} on.");
    let mut page = page(&[entry("lamp"), entry("horn")].join("\n\n"));
    name(&mut page, "lamp", "| Syntax | `lamp", "off |");
    name(&mut page, "horn", "| Syntax | `horn", "off |");
    assert_eq!([view(&page, "lamp").text, view(&page, "horn").text], [entry("lamp"), entry("horn")]);
}

#[test]
fn markdown_has_the_anchors_that_github_gives_it() {
    let page = page("# Set up\n\nOne.\n\n## Notes\n\nTwo.\n\n# 潮汐 (API)\n\n<script> is text.\n\n## Notes\n\nThree.");
    assert_eq!(view(&page, "set-up").text, "# Set up\n\nOne.\n\n## Notes\n\nTwo.");
    assert_eq!(view(&page, "notes-1").text, "## Notes\n\nThree.");
    assert!(view(&page, "%E6%BD%AE%E6%B1%90-api").text.starts_with("# 潮汐"));
}

#[test]
fn an_id_in_a_table_brings_the_head_and_a_long_section_has_parts() {
    let mut table = page("Ports:\n\n| Port | Range |\n| --- | --- |\n| Dover | 6 m |\n| Brest | 7 m |");
    name(&mut table, "brest", "| Brest", "7 m |");
    assert_eq!(view(&table, "brest").text, "| Port | Range |\n| --- | --- |\n| Brest | 7 m |");

    let long = page(&format!("Welcome.\n\n# Wings\n\n{}# Shop\n\nPostcards.", filler("East", 500)));
    assert!(view(&long, "wings").content.contains(&format!("{URL}#wings&part=2 ")));
    assert!(
        view(&long, "wings&part=2")
            .text
            .ends_with("painting 499 of the East wing, and then walk slowly through the garden.")
    );
}

#[test]
fn what_the_page_lacks_is_said() {
    let page = reference();
    for (fragment, note) in [("nowhere", "no anchor #nowhere"), ("page=2", "not a PDF"), ("L3", "no line numbers")] {
        let instead = view(&page, fragment);
        assert!(
            !instead.found && instead.content.contains(note) && instead.text.starts_with("## East 0"),
            "{fragment}"
        );
    }
    let nothing = view(&page, "find=kubernetes");
    assert!(!nothing.found && nothing.text.is_empty() && nothing.content.contains("Outline:"));
    assert!(view(&page, "find=buoy kubernetes").content.contains("Not in the page: kubernetes."));
    assert_eq!(refusal(&page, "find=+"), "#find= needs some words after it");
}

#[test]
fn text_that_was_left_out_is_pointed_to() {
    let mut page = Page { left_out: 9000, ..reference() };
    assert!(view(&page, "/guide&find=buoy").content.ends_with(&format!("For all of it, fetch {URL}#/guide&all]")));
    assert!(view(&page, "all").content.contains(&format!("{URL}#all&part=2 ")));
    assert!(!view(&page, "all").content.contains("For all of it"));

    name(&mut page, "all", "all(ports)", "is open.");
    assert_eq!(view(&page, "all").text, "all(ports)\n\nTrue if each one is open.");
    assert!(
        view(&page, "").content.ends_with("#all&part=1]") && view(&page, "all&part=1").text.starts_with("## East 0")
    );
}

#[test]
fn the_outline_names_sections_that_differ_and_fits_its_room() {
    let method =
        |at| format!("### fn gauge{at}()\n\n{}\n\n#### Examples\n\nSee above.\n\n", "It measures. ".repeat(20));
    let page = page(&format!("# Tide\n\n## Methods\n\n{}## Traits\n\nNone.", (0..900).map(method).collect::<String>()));
    let content = view(&page, "").content;
    let outline = content.split_once("Outline:\n").unwrap().1;
    assert!(
        outline.starts_with("- Methods #methods: #fn-gauge0, #fn-gauge1, ")
            && outline.contains(" more\n- Traits #traits (part ")
    );
    assert!(!outline.contains("xamples") && outline.len() < 4600);
}

#[test]
fn find_gives_code_and_tables_whole_under_their_anchors() {
    let code = format!("```py\ndef moor(boat):\n{}    return anchor\n```", "    boat.slow()\n".repeat(60));
    let table = format!("| Port | Range |\n| --- | --- |\n{}| Brest | 7 m |", "| Dover | 6 m |\n".repeat(30));
    let page = buried(&format!("## Mooring\n\n{code}\n\n{}## Ranges\n\n{table}", filler("Hall", 20)));
    let found = view(&page, "find=moor").text;
    assert!(found.contains(&format!("[#mooring]\n## Mooring\n\n{code}")), "{found}");
    assert!(view(&page, "find=Brest").text.contains(&format!("[#ranges]\n## Ranges\n\n{table}")));
    assert!(view(&reference(), "find=浮标").text.contains("[#tide.read]\ntide.read(port)\n\nReturns the height"));
}

#[test]
fn find_cuts_a_long_table_to_its_head_and_the_rows_that_answer() {
    let rows: String = (0..5000).map(|at| format!("| Port{at}x | {at} m |\n")).collect();
    let found = view(&page(&format!("| Port | Range |\n| --- | --- |\n{rows}")), "find=port4321x").text;
    assert!(
        found.starts_with("| Port | Range |\n| --- | --- |\n| … |\n| Port")
            && found.contains("\n| Port4321x | 4321 m |\n")
    );
}

#[test]
fn find_reaches_the_end_of_a_long_page_and_takes_symbols_and_quotations() {
    let page =
        page(&format!("{}## Operators\n\nWrite `a?.b` to stop at a null.\n\nIt is what it is.", filler("East", 8000)));
    assert!(page.text.len() > 800_000);
    assert!(view(&page, "find=?.").text.contains("Write `a?.b`"));
    assert!(view(&page, ":~:text=it%20is%20what%20it%20is").text.contains("It is what it is."));
}

#[test]
fn a_pdf_is_addressed_by_its_pages() {
    let seventh = view(&pdf(5..=9), "page=7");
    assert!(seventh.text.starts_with("[Page 7]") && seventh.text.ends_with("harbour7x."));
    assert!(seventh.content.contains(&format!("page 7 of 60. Fetch {URL}#page=8 ")));
    assert_eq!(refusal(&Page { text: String::new(), ..pdf(1..=1) }, "page=61"), "there is no page 61: the PDF has 60");
    let found = view(&pdf(1..=60), "find=harbour44x").text;
    assert!(found.split_once("[#page=44]").unwrap().1.contains("Sheet 44 names"), "{found}");
    assert!(view(&pdf(1..=30), "find=harbour4x").content.contains("Only pages 1 to 30 of 60 were searched."));
}

#[test]
fn a_pdfs_part_needs_only_its_extent() {
    for fragment in ["", "part=2"] {
        let Extent::Start(bytes) = Fragment::parse(fragment).extent() else { panic!() };
        let start = (1..60).map(|last| pdf(1..=last)).find(|page| page.text.len() > bytes).unwrap();
        let (early, late) = (view(&start, fragment), view(&pdf(1..=60), fragment));
        assert!(early.text == late.text && early.truncated && early.content.contains(" of 60. Fetch"));
    }
}

#[test]
fn a_file_is_addressed_by_its_lines() {
    let text: String = (1..=900).map(|at| format!("# step{at}x\n    run({at})\n\n")).collect();
    let file = Page { plain: true, ..page(&text) };
    assert!(view(&file, "L4-L5").content.ends_with("[Lines 4 to 5 of 2700.]\n\n```\n# step2x\n    run(2)\n```"));
    assert_eq!(refusal(&file, "L2701"), "there is no line 2701: the file has 2700");
    let found = view(&file, "find=step500x").text;
    let lines = found.split(['[', ']', '#']).nth(2).unwrap();
    assert!(found.contains("# step500x\n    run(500)") && found.ends_with(&view(&file, lines).text), "{found}");
    assert_eq!(view(&page(&format!("Source:\n\n```py\n{text}```")), "L4").text, "```\n# step2x\n```");
}

const MARKDOWN: &str = "(tide |潮汐。|[a-z ]{0,90}|\\PC{0,3}|\n|\n\n|\r|\t|## |- |> |```|`|\\$|\\*|\\||\\|-\\||\n\\|a\\|\n\\|-\\|\n|\\. |\\]|\\]\\(x\\)|\\[|\\\\|<|&amp;|\\[Page 2\\]){0,200}";
const FRAGMENT: &str = "(find=tide|find=潮汐|x|all|L2-L9|page=[0-3]|part=[0-3]|:~:text=a|/r|&|#|\\PC){0,3}";

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn any_fragment_of_any_text_fits_what_dsh_shows(
        text in MARKDOWN, times in 1..12usize, fragment in FRAGMENT, kind in 0..4, start in 0..900usize, end in 0..900usize,
    ) {
        let anchors = vec![Anchor { id: "x".into(), start, end }];
        let page = Page { plain: kind == 0, page_count: (kind == 1).then_some(3), anchors, ..page(&text.repeat(times)) };
        for (fragment, limit) in [(&*fragment, 49_500), ("x", 49_500), ("find=tide 潮汐", 8000)] {
            if let Ok(view) = show(&page, &Fragment::parse(fragment)) {
                prop_assert!(view.content.encode_utf16().count() < limit);
            }
        }
    }
}
