use crate::base::message::messages;

messages! { "query";
    blank() => "the query is blank", "搜索内容为空";
    too_long() => "the query is over 2,000 characters; search for its key words", "搜索内容超过 2000 字，请只搜索其中的关键词";
    not_a_date(operator) =>
        "`{operator}` is not a real date; write it like 2026-01-05, 2026-01, 2026 or 7d",
        "`{operator}` 不是有效的日期，请写成 2026-01-05、2026-01、2026 或 7d";
    reversed(range) =>
        "the date range `{range}` is reversed: it ends before it starts",
        "日期范围 `{range}` 写反了：结束日期早于开始日期";
}
