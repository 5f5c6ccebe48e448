//! What the user is told of hooks and commands, in the chat.

use crate::base::message::messages;

messages! { "plugins";
    hook_failed(event, why) => "{event} hook failed, and the chat went on without it: {why}", "{event} 钩子运行失败，对话已跳过它继续：{why}";
    hook_objects(event, reason) => "{event} hook: {reason}", "{event} 钩子：{reason}";
    hook_asks(package, reason) => "A hook of {package} asks you to confirm. {reason}", "{package} 的钩子请你确认。{reason}";
    hook_halted(event, reason) => "{event} hook ended the turn. {reason}", "{event} 钩子结束了本轮对话。{reason}";
    prompt_refused(reason, prompt) =>
        "A hook refused your message, so it was not sent: {reason}\n\nYour message:\n{prompt}",
        "钩子拒绝了你的消息，因此未发送：{reason}\n\n你的消息：\n{prompt}";
    too_many_rounds(rounds) =>
        "Its hook has sent the model back to work {rounds} times, so the turn ends here. Send a message to go on.",
        "它的钩子已让模型继续工作 {rounds} 次，本轮到此结束。发送一条消息即可继续。";
    hooks_not_approved() =>
        "Its files have changed since you approved it, so its hooks do not run. Review it in Sextant's settings.",
        "它的文件在你批准之后有改动，因此其钩子不会运行。请在 Sextant 的设置中重新审核。";
    line_failed(command, why) => "`{command}` failed: {why}", "`{command}` 运行失败：{why}";
    line_not_run(command, why) => "`{command}` was not run: {why}", "`{command}` 未运行：{why}";

    exited_with(code, output) => "exit code {code}. {output}", "退出码 {code}。{output}";
    ended_by_signal(output) => "a signal ended it. {output}", "它被信号终止。{output}";
    ran_too_long(seconds) => "it was stopped after {seconds} s", "运行超过 {seconds} 秒，已被终止";
    wrote_too_much(megabytes) => "it wrote more than {megabytes} MB", "输出超过 {megabytes} MB";
    could_not_start(why) => "it could not be started ({why})", "无法启动（{why}）";
    bad_hook_output(why) => "its JSON output is not valid ({why})", "它输出的 JSON 无效（{why}）";
    no_git_bash() =>
        "it needs Bash, and Git for Windows was not found. Install that, or set CLAUDE_CODE_GIT_BASH_PATH to its bash.exe",
        "它需要 Bash，但未找到 Git for Windows。请安装它，或把 CLAUDE_CODE_GIT_BASH_PATH 设为其 bash.exe 的路径";
    hooks_need_bash(package) =>
        "The hooks of {package} do not run: they need Bash, and Git for Windows was not found.",
        "{package} 的钩子不会运行：它们需要 Bash，但未找到 Git for Windows。";
    install_git() =>
        "Install Git for Windows, or set CLAUDE_CODE_GIT_BASH_PATH to its bash.exe and restart DSH.",
        "请安装 Git for Windows，或把 CLAUDE_CODE_GIT_BASH_PATH 设为其 bash.exe 的路径并重启 DSH。";
    no_such_program(name) => "there is no `{name}` on PATH", "PATH 中没有 `{name}`";
    needs_windows_powershell() => "it needs PowerShell, which DSH uses only on Windows", "它需要 PowerShell，而 DSH 仅在 Windows 上使用 PowerShell";
    option_withheld(name) =>
        "it needs the option `{name}`, which is either not set or secret",
        "它需要选项 `{name}`，但该选项未设置或属于机密";
    line_is_off() => "it is switched off", "它已被关闭";
    line_waits() => "it waits for approval in Sextant's settings", "它正等待在 Sextant 的设置中获得批准";
    line_not_allowed() => "the skill's `allowed-tools` does not cover it", "该技能的 `allowed-tools` 未涵盖它";
    line_evaluates_arguments() => "it would run the arguments as a shell script", "它会把参数当作 shell 脚本运行";
}
