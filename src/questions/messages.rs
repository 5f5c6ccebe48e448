//! What people are told about questions.

use crate::base::message::messages;

messages! { "questions";
    bad_arguments(why) => "{why}", "参数有误：{why}";
    no_questions() => "questions must hold at least one question", "questions 至少要有一个问题";
    empty(field) => "{field} is required and must not be empty", "{field} 不能为空";
    too_long(field, limit) => "{field} is longer than {limit} characters; shorten it", "{field} 超过 {limit} 个字符，请缩短";
    too_many(field, count, limit) => "{field} has {count} items; the limit is {limit}", "{field} 有 {count} 项，最多 {limit} 项";
    repeated(field) => "{field} repeats an earlier one; each must be unique", "{field} 与前面的重复，每一项都必须不同";
    too_many_open(limit) =>
        "{limit} batches are already open; wait for answers before asking more",
        "已有 {limit} 组提问在等待回答，请收到回答后再提问";

    no_such_batch() => "there is no such batch; finished ones are forgotten after a day", "找不到这组提问；已结束的提问只保留一天";
    not_answered() => "this question has no answer yet", "这个提问还没有回答";
    already_answered() => "this question has already been answered", "这个提问已经回答过了";
    cancelled() => "this question was cancelled or closed", "这个提问已取消或已关闭";
    cancellation_sent() => "it is too late to undo: the agent has been told", "无法撤销：智能体已收到取消通知";

    no_such_question(id) => "this batch has no question `{id}`", "这组提问中没有问题 `{id}`";
    needs_one_entry(id) =>
        "question `{id}` needs exactly one entry in `answers`; an empty one skips it",
        "问题 `{id}` 在 `answers` 中必须恰好有一项；留空表示跳过";
    no_such_option(id, label) => "question `{id}` has no option labelled `{label}`", "问题 `{id}` 没有选项 `{label}`";
    one_option_only(id) => "question `{id}` takes one option only", "问题 `{id}` 只能选一项";
    answer_too_long(limit) => "an answer takes at most {limit} characters of text; shorten it", "回答最多 {limit} 个字符，请缩短";
    all_skipped() => "every answer is empty; answer a question, or cancel the batch", "回答都是空的；请至少回答一题，或取消提问";

    answer_summary(answer) => "Answer: {answer}", "回答：{answer}";
    cancellation_summary(question) => "Question cancelled: {question}", "已取消提问：{question}";

    damaged(path, why) => "{path} is damaged: {why}", "{path} 已损坏：{why}";
    mend_or_delete() =>
        "Its questions are not shown. Mend the file, or delete it and let the agent ask again.",
        "其中的提问不会显示。请修复该文件，或删除它并让智能体重新提问。";
}
