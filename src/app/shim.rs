//! The host shim's messages: those of no one feature, and the way to every feature's.

use std::collections::BTreeMap;

use crate::base::message::{Argument, Message, Template, shim_messages};
use crate::plugins::{runtime, store};
use crate::{modes, network, questions, reader, search};

shim_messages! {
    "core.restarted"(why) =>
        "Sextant's core failed and was restarted: {why}",
        "Sextant 的核心出错，已重启：{why}";
    "model.unknown"() => "the session's model is not known", "无法确定本会话使用的模型";
    "model.cut_off"() => "its reply was too long", "模型的回复过长";
    "model.late"(seconds) => "it did not answer within {seconds} s", "模型未在 {seconds} 秒内回复";
    "keys.locked"(path) =>
        "another process holds the lock {path}; if none is running, `dsh-sextant doctor --fix` removes it",
        "另一个进程持有锁 {path}；若没有这样的进程，运行 `dsh-sextant doctor --fix` 即可移除";
    "keys.not_saved"(name, why) => "{name} could not be saved: {why}", "无法保存 {name}：{why}";
    "routes.too_large"(limit) => "the body is over {limit} bytes", "请求体超过 {limit} 字节";
    "routes.disabled"() => "this feature is switched off", "此功能已关闭";
}

pub(super) fn templates() -> impl Iterator<Item = &'static Template> {
    let features = [
        TEMPLATES,
        modes::shim::TEMPLATES,
        network::shim::TEMPLATES,
        questions::shim::TEMPLATES,
        reader::shim::TEMPLATES,
        search::shim::TEMPLATES,
        store::shim::TEMPLATES,
        runtime::shim::TEMPLATES,
        runtime::session::shim::TEMPLATES,
    ];
    features.into_iter().flatten()
}

pub fn say(code: &str, args: &BTreeMap<String, Message>) -> Option<Message> {
    let Template { code, en, zh, .. } = templates().find(|template| template.code == code)?;
    let args: Vec<_> = args.iter().map(|(name, value)| (name.as_str(), value as &dyn Argument)).collect();
    Some(Message::new(code, en, zh, &args))
}
