//! What a view says beside the page's text, and why there may be none.

crate::base::message::messages! { "view";
    no_such_part(part, count) => "there is no part {part}: the page has {count}", "没有第 {part} 部分：此网页共 {count} 部分";
    no_such_page(page, count) => "there is no page {page}: the PDF has {count}", "没有第 {page} 页：此 PDF 共 {count} 页";
    no_such_line(line, count) => "there is no line {line}: the file has {count}", "没有第 {line} 行：此文件共 {count} 行";
    nothing_to_find() => "#find= needs some words after it", "#find= 后面需要填写要查找的词";
    not_found(words) => "Nothing in this page matches \"{words}\".", "此网页中没有与“{words}”相符的内容。";
    words_missing(words) => "Not in the page: {words}.", "网页中没有这些词：{words}。";
    no_such_anchor(anchor) => "The text has no anchor {anchor}.", "正文中没有锚点 {anchor}。";
    no_pages() => "This is not a PDF, so it has no page numbers.", "这不是 PDF，没有页码。";
    no_lines() => "This is not a file of plain text, so it has no line numbers.", "这不是纯文本文件，没有行号。";
    some_pages_searched(last, count) => "Only pages 1 to {last} of {count} were searched.", "只查找了第 1 至 {last} 页（共 {count} 页）。";
}
