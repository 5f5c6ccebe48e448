//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {
    "questions.unchecked"(why) =>
        "The rules decided without the model: {why}",
        "未能使用模型，已仅按规则判断：{why}";
    "questions.refused"(why) =>
        "An answer could not be handed to its agent: {why}",
        "回答未能交给智能体：{why}";
    "questions.no_tools"() =>
        "This DSH has no tools service, so the agent can ask only in prose.",
        "此 DSH 没有 tools 服务，智能体只能在回复中提问。";
    "questions.no_system_prompt"() =>
        "This DSH has no systemPrompt service, so only the tool says that pending is not permission.",
        "此 DSH 没有 systemPrompt 服务，只有工具说明会告诉智能体“未回答不等于同意”。";
    "questions.no_card"() =>
        "This DSH has no userQuestions service, so questions show only in the dock and the inbox.",
        "此 DSH 没有 userQuestions 服务，提问只会显示在输入框上方和侧边栏中。";
}
