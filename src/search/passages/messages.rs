use crate::base::message::messages;

messages! { "passages";
    slow(seconds) => "the page was not read within {seconds} s", "网页未能在 {seconds} 秒内读完";
    off_topic() => "the page is not about the query", "网页内容与搜索词无关";
    out_of_range(day) => "the page is dated {day}, outside the date range", "网页日期为 {day}，不在所选日期范围内";
    left_out(count) => "Results left out because their pages are dated outside the range: {count}.",
        "有 {count} 条结果的网页日期不在所选范围内，已略去。";
}
