//! What modes say to people.

use crate::base::message::messages;

messages! { "modes";
    bad_session_id(most) => "`sessionId` must be 1 to {most} bytes long", "`sessionId` 的长度须为 1 到 {most} 字节";
    no_session() => "there is no session", "当前没有会话";
    list_damaged(path, why) => "{path} cannot be read: {why}", "无法读取 {path}：{why}";
    list_unreadable(why) =>
        "{why}. Sessions set to Off or Auto keep their mode, and Always acts as Auto.",
        "{why}。设为“关闭”或“自动”的会话不受影响，“始终”暂按“自动”处理。";
    mend_list() =>
        "Correct or delete the file, then choose Always again where you want it.",
        "请修正或删除该文件，再为需要的会话重新选择“始终”。";

    command_description() => "Set web search for this session: off, auto or always", "设置本会话的联网搜索：关闭、自动或始终";
    command_hint() => "off|auto|always", "关闭|自动|始终";
    command_usage() => "Use /web off, /web auto or /web always.", "请使用 /web 关闭、/web 自动 或 /web 始终。";
    now_off() => "Web search is off in this session.", "本会话已关闭联网搜索。";
    now_auto() => "Web search is on auto in this session: the model decides.", "本会话为自动联网：由模型决定是否搜索。";
    now_always() =>
        "Web search is always on in this session: it runs before each turn.",
        "本会话为始终联网：每次回答前先搜索。";

    model_failed(why) =>
        "Nothing was sent, because the model wrote no query: {why}",
        "模型未能写出搜索词，因此没有发送任何内容：{why}";
    not_a_query() =>
        "The model's reply was not a query, so nothing was sent.",
        "模型的回复不是搜索词，因此没有发送任何内容。";
}
