//! What a session gets of a package: which hooks run, what follows from them, and its commands and agents.

use serde_json::{Value, json};
use sextant::app::App;
use sextant::base::env::Place;

use crate::plugins::support::{Home, Process, each};

/// A DSH with approved Claude Code plugins, and one session in it.
struct Chat {
    home: Home,
    dsh: Process,
    session: Value,
    memory: Value,
}

impl Chat {
    /// `files` are below the store. The first folder of each path is a plugin.
    fn new(files: &[(&str, String)]) -> Self {
        let home = Home::new();
        for (path, text) in files {
            let name = path.split('/').next().unwrap();
            let manifest = format!("agent-plugins/{name}/.claude-plugin/plugin.json");
            if home.read(&manifest).is_empty() {
                home.write(&manifest, json!({ "name": name }));
            }
            home.write(&format!("agent-plugins/{path}"), text);
        }
        let mut dsh = home.cli();
        dsh.approve_all();
        let (cwd, scratch) = (home.at("project"), home.at("scratch"));
        let session =
            json!({ "id": "s", "subagent": null, "project": cwd, "cwd": cwd, "scratch": scratch, "skillsUsed": [] });
        Self { home, dsh, session, memory: Value::Null }
    }

    fn with_hooks(events: Value) -> Self {
        Self::new(&[("kit/hooks/hooks.json", json!({ "hooks": events }).to_string())])
    }

    /// As a DSH on Windows that has these variables.
    fn on_windows(mut self, env: &[(&str, String)]) -> Self {
        let env = env.iter().map(|(name, value)| (name.to_string(), value.clone())).collect();
        let place = Place { platform: "win32".into(), env, ..(*self.dsh.0.env.place).clone() };
        self.dsh = Process(App::new(self.home.fs.clone(), place));
        self.dsh.approve_all();
        self
    }

    fn start(&mut self, moment: &Value) -> Value {
        let request = json!({ "session": self.session, "moment": moment, "memory": self.memory });
        let mut start = self.dsh.call("startHooks", request);
        self.memory = start["memory"].take();
        start
    }

    /// The commands of the hooks that run.
    fn commands(&mut self, moment: &Value) -> Vec<String> {
        let command = |process: &Value| process["args"][1].as_str().unwrap().to_string();
        self.start(moment)["processes"].as_array().unwrap().iter().map(command).collect()
    }

    /// The verdict when the first hook exits so.
    fn judge(&mut self, moment: &Value, code: i32, stdout: impl ToString, rounds: (u32, u32)) -> Value {
        let hook = self.start(moment)["processes"][0]["hook"].take();
        let ended = json!([[hook, { "kind": "exited", "code": code, "stdout": stdout.to_string(), "stderr": "Said" }]]);
        let rounds = json!({ "all": rounds.0, "idle": rounds.1 });
        let results = json!({ "session": self.session, "moment": moment, "memory": self.memory, "rounds": rounds, "ended": ended });
        let mut verdict = self.dsh.call("judgeHooks", results);
        self.memory = verdict["memory"].take();
        verdict
    }

    fn load(&mut self, name: &str) -> Value {
        let skill = self.dsh.call("skillBody", json!({ "name": name, "session": self.session }));
        self.session["skillsUsed"].as_array_mut().unwrap().push(skill["key"].clone());
        skill
    }

    fn invoke(&mut self, name: &str, typed: &str) -> Value {
        self.dsh.call("invoke", json!({ "session": self.session, "invocation": { "name": name, "typed": typed } }))
    }

    fn delegate(&mut self, arguments: Value) -> Result<Value, String> {
        let request = json!({ "session": self.session, "arguments": arguments, "nonce": "1" });
        self.dsh.attempt("delegate", request).map_err(|error| error.message.en)
    }
}

fn before(tool: &str, arguments: Value) -> Value {
    json!({ "event": "PreToolUse", "call": { "id": "1", "tool": tool, "arguments": arguments } })
}

fn any_hook() -> Value {
    json!([{ "hooks": [{ "type": "command", "command": "true" }] }])
}

fn jobs(invoked: &Value) -> Vec<&Value> {
    invoked["parts"].as_array().unwrap().iter().filter(|part| part.is_object()).collect()
}

#[test]
fn hooks_are_picked_by_claude_codes_names_for_tools_and_by_their_if() {
    let mut chat = Chat::new(&[
        ("kit/.mcp.json", json!({ "db": { "command": "node" } }).to_string()),
        (
            "kit/hooks/hooks.json",
            json!({ "hooks": { "PreToolUse": [
            { "matcher": "Bash", "hooks": [{ "command": "shell" }, { "command": "push", "if": "Bash(git push:*)" }] },
            { "matcher": "MultiEdit|LS", "hooks": [{ "command": "never" }] },
            { "matcher": "Task", "hooks": [{ "command": "task" }] },
            { "matcher": "mcp__plugin_kit_db__.*", "hooks": [{ "command": "db" }] },
            { "hooks": [{ "command": "rust", "if": "Edit(*.rs)" }] },
        ] } })
            .to_string(),
        ),
    ]);
    assert_eq!(chat.commands(&before("bash", json!({ "command": "git status" }))), ["shell"]);
    assert_eq!(chat.commands(&before("pwsh", json!({ "command": "cd a; git push -f" }))), ["shell", "push"]);
    assert_eq!(chat.commands(&before("mcp__kit__db__query", json!({}))), ["db"]);
    assert_eq!(chat.commands(&before("edit", json!({ "file_path": "src/a.rs" }))), ["rust"]);
    assert!(chat.commands(&before("read", json!({ "file_path": "src/a.rs" }))).is_empty());
    let start = chat.start(&before("subagent", json!({ "prompt": "Go" })));
    let input: Value = serde_json::from_str(start["processes"][0]["stdin"].as_str().unwrap()).unwrap();
    assert_eq!([&input["tool_name"], &input["tool_input"]["subagent_type"]], ["Task", "general-purpose"]);
}

#[test]
fn exit_codes_and_json_are_read_as_claude_code_reads_them() {
    let mut chat = Chat::with_hooks(json!({ "PreToolUse": any_hook() }));
    let mut outcome = |code, stdout: Value| {
        let verdict = chat.judge(&before("bash", json!({ "command": "ls" })), code, stdout, (0, 0));
        let said = [&verdict["deny"], &verdict["ask"]["en"], &verdict["notices"][0]["message"]["en"]];
        said.into_iter().filter_map(Value::as_str).collect::<Vec<_>>().join("|")
    };
    let decide = |decision| json!({ "hookSpecificOutput": { "permissionDecision": decision, "permissionDecisionReason": "Why" } });
    assert_eq!(outcome(0, decide("allow")), "");
    assert!(outcome(2, decide("allow")).ends_with("refused this call. Said"));
    assert!(outcome(1, decide("deny")).ends_with("refused this call. Why"));
    assert!(outcome(0, json!({ "decision": "block", "reason": "Old" })).ends_with("refused this call. Old"));
    assert!(outcome(0, decide("ask")).ends_with("confirm. Why"));
    assert!(outcome(0, json!({ "continue": false, "stopReason": "Red" })).ends_with("ended the turn. Red"));
    assert!(outcome(0, json!({ "continue": "no" })).contains("not valid (continue: "));
    assert!(outcome(127, json!("text")).ends_with("exit code 127. Said"));
    assert_eq!(outcome(127, json!("text")), "", "the same failure is shown once");
}

#[test]
fn a_changed_call_is_put_to_the_model_once() {
    let mut chat = Chat::with_hooks(json!({ "PreToolUse": any_hook() }));
    let mut denial = |command: &str, updated: &str| {
        let output = json!({ "hookSpecificOutput": { "updatedInput": { "command": updated, "timeout": 5 } } });
        chat.judge(&before("bash", json!({ "command": command, "timeoutMs": 5 })), 0, output, (0, 0))["deny"].take()
    };
    assert!(denial("ls", "ls").is_null());
    assert!(denial("ls", "nice ls").as_str().unwrap().ends_with(r#"{"command":"nice ls","timeoutMs":5}"#));
    assert!(denial("nice ls", "nice nice ls").is_null());
}

#[test]
fn a_loop_that_uses_tools_has_more_rounds_than_one_that_does_not() {
    let mut chat = Chat::with_hooks(json!({ "Stop": any_hook() }));
    let stop = json!({ "event": "Stop", "answer": "", "continued": true });
    let goes_on = [(7, 7), (8, 8), (99, 0), (100, 0)].map(|rounds| chat.judge(&stop, 2, "", rounds)["resume"] == true);
    assert_eq!(goes_on, [true, false, true, false]);
}

#[test]
fn a_long_text_is_cut_and_kept_whole_in_a_file() {
    let mut chat = Chat::with_hooks(json!({ "SessionStart": any_hook() }));
    chat.home.write("scratch/environment.sh", "export A=1");
    let verdict = chat.judge(&json!({ "event": "SessionStart", "source": "startup" }), 0, "长".repeat(20_000), (0, 0));
    let context = verdict["context"][0].as_str().unwrap();
    assert!(context.chars().count() < 10_300);
    let file = context.rsplit(' ').next().unwrap().trim_end_matches(']');
    assert_eq!(std::fs::read_to_string(file).unwrap().chars().count(), 20_000);
    assert!(verdict["context"][1].as_str().unwrap().contains("environment.sh"));
}

#[test]
fn nothing_runs_from_a_package_that_has_just_changed() {
    let hooks = json!({ "hooks": { "PreToolUse": any_hook() } }).to_string();
    for uses_command in [false, true] {
        let mut chat = Chat::new(&[("kit/hooks/hooks.json", hooks.clone()), ("kit/commands/go.md", "!`ls`".into())]);
        assert_eq!(chat.commands(&before("bash", json!({}))).len(), 1);
        chat.home.write("agent-plugins/kit/new.sh", "");
        assert!(if uses_command {
            chat.invoke("go", "").is_null()
        } else {
            chat.commands(&before("bash", json!({}))).is_empty()
        });
    }
}

#[test]
fn a_skills_own_hooks_begin_when_it_is_used() {
    let hooks = "hooks:\n  PreToolUse:\n    - hooks:\n        - command: always\n        - command: first\n          once: true";
    let mut chat = Chat::new(&[("kit/skills/plan/SKILL.md", format!("---\n{hooks}\n---\nPlan."))]);
    let call = before("bash", json!({}));
    assert!(chat.commands(&call).is_empty());
    chat.load("kit:plan");
    assert_eq!(chat.commands(&call), ["always", "first"]);
    assert_eq!(chat.commands(&call), ["always"]);
}

#[test]
fn a_secret_option_reaches_no_prompt_and_no_process() {
    let options =
        json!({ "team": { "default": "red" }, "token": { "default": "hush", "sensitive": true }, "extra": {} });
    let hooks = json!([{ "hooks": [{ "command": "a ${user_config.team}" }, { "command": "b ${user_config.token}" }] }]);
    let manifest = json!({ "name": "kit", "userConfig": options, "hooks": { "PreToolUse": hooks } });
    let mut chat = Chat::new(&[
        ("kit/.claude-plugin/plugin.json", manifest.to_string()),
        (
            "kit/commands/go.md",
            "${user_config.team}${user_config.extra} ${user_config.token} !`echo ${user_config.token}`".into(),
        ),
    ]);
    let (start, invoked) = (chat.start(&before("bash", json!({}))), chat.invoke("go", ""));
    assert_eq!(start["processes"].as_array().unwrap().len(), 1);
    assert_eq!(start["processes"][0]["env"]["CLAUDE_PLUGIN_OPTION_TEAM"], "red");
    assert_eq!(invoked["parts"][0], "red ${user_config.token} ");
    assert!(jobs(&invoked).is_empty() && !format!("{start}{invoked}").contains("hush"));
}

#[test]
fn a_line_runs_if_each_of_its_programs_only_looks_or_is_allowed() {
    let runs = |allowed: &str, line: &str, typed: &str| {
        let mut chat = Chat::new(&[("kit/commands/go.md", format!("---\nallowed-tools: {allowed}\n---\n!`{line}`"))]);
        jobs(&chat.invoke("go", typed)).len() == 1
    };
    assert!(runs("Read", "git log -5 | head", "") && runs("Bash(gh pr:*)", "gh pr view $0 || echo none", "7"));
    assert!(runs("Bash(${CLAUDE_PLUGIN_ROOT}/go.sh:*)", "\"${CLAUDE_PLUGIN_ROOT}/go.sh\" $ARGUMENTS", "a"));
    assert!(!runs("Read", "npm test", "") && !runs("Bash(gh pr:*)", "gh pr view; gh repo delete", ""));
    assert!(
        runs("Bash(git stash:*)", "git $ARGUMENTS", "stash pop")
            && !runs("Bash(git stash:*)", "git $ARGUMENTS", "push")
    );
    assert!(!runs("Bash", "bash -c \"echo $ARGUMENTS\"", "a") && !runs("Bash", "eval $0", "a"));
}

#[test]
fn the_model_is_left_to_run_a_skills_lines_itself_and_told_what_is_missing() {
    let mut chat = Chat::new(&[
        ("kit/skills/look/SKILL.md", "Now: !`npm test`".into()),
        ("kit/.lsp.json", "{}".into()),
        ("kit/hooks/hooks.json", json!({ "hooks": { "SessionEnd": any_hook() } }).to_string()),
    ]);
    let text = chat.load("look")["content"].to_string();
    assert!(text.contains("Now: !`npm test`") && text.contains("None has been run"), "{text}");
    assert!(text.contains("hooks for SessionEnd") && text.contains("language servers"), "{text}");
}

#[test]
fn on_windows_hooks_use_gits_bash_or_say_that_there_is_none() {
    let hooks = json!({ "hooks": { "PreToolUse": any_hook() } }).to_string();
    let chat = Chat::new(&[
        ("kit/hooks/hooks.json", hooks),
        ("kit/commands/go.md", "!`git status` !`echo $ARGUMENTS *`".into()),
    ]);
    chat.home.write("System32/bash.exe", "");
    chat.home.write("Git/cmd/git.exe", "");
    let path = format!("{};{}", chat.home.at("System32"), chat.home.at("Git/cmd"));
    let mut chat = chat.on_windows(&[("Path", path)]);
    let start = chat.start(&before("pwsh", json!({})));
    assert!(start["notices"][0]["message"]["en"].as_str().unwrap().contains("Git for Windows"), "{start}");
    assert!(jobs(&chat.invoke("go", "a"))[1]["command"].as_str().unwrap().starts_with("echo ${env:"));

    chat.home.write("Git/bin/bash.exe", "");
    assert!(
        chat.start(&before("pwsh", json!({})))["processes"][0]["program"]
            .as_str()
            .unwrap()
            .ends_with(r"Git\bin\bash.exe")
    );
    let invoked = chat.invoke("go", "'a  b'");
    let [plain, through_bash] = jobs(&invoked)[..] else { panic!("{invoked}") };
    assert_eq!(plain["command"], "git status");
    // What PowerShell hands to Bash.
    let script = through_bash["command"].as_str().unwrap().split('\'').nth(1).unwrap();
    let env = through_bash["env"].as_object().unwrap().iter().map(|(name, value)| (name, value.as_str().unwrap()));
    let output =
        std::process::Command::new("bash").args(["-c", script]).envs(env).current_dir(chat.home.at("Git")).output();
    assert_eq!(String::from_utf8(output.unwrap().stdout).unwrap(), "a  b bin cmd\n");
}

#[test]
fn two_hundred_agents_cost_one_short_tool_and_can_be_searched() {
    let paths: Vec<String> = (0..200).map(|n| format!("kit{}/agents/a-rather-long-name-{n}.md", n % 4)).collect();
    let text = |n| format!("---\ndescription: Knows topic{n}. {}\n---\nHelp.", "Much more. ".repeat(30));
    let mut chat = Chat::new(&paths.iter().enumerate().map(|(n, path)| (path.as_str(), text(n))).collect::<Vec<_>>());
    let plan = chat.dsh.call("sessionPlan", chat.session["project"].clone());
    assert!(plan["agentTool"].to_string().len() < 5000 && plan["events"] == json!([]), "{plan}");
    let found = chat.delegate(json!({ "search": "topic137" })).unwrap();
    assert!(found["text"].as_str().unwrap().contains("- kit1:a-rather-long-name-137: Knows"));
}

#[test]
fn a_name_that_two_packages_have_means_that_of_the_skill_in_use() {
    let agent = "---\nname: reviewer\n---\nReview.".to_string();
    let mut chat =
        Chat::new(&[("a/agents/x.md", agent.clone()), ("b/agents/y.md", agent), ("b/skills/s/SKILL.md", "Do.".into())]);
    let label = |chat: &mut Chat, name| {
        chat.delegate(json!({ "subagent_type": name, "prompt": "Go" })).map(|task| task["label"].clone())
    };
    assert!(label(&mut chat, "reviewer").unwrap_err().contains("- a:reviewer"));
    chat.load("s");
    let labels = ["reviewer", "a:reviewer", "a::x", "Explore"].map(|name| label(&mut chat, name).unwrap());
    assert_eq!(labels, ["b:reviewer", "a:reviewer", "a:reviewer", "explore"]);
    assert!(label(&mut chat, "c:reviewer").unwrap_err().starts_with("There is no agent"));
}

#[test]
fn an_agents_limits_hold_for_each_call_and_close_when_its_package_goes() {
    let head = "tools: Read, Write, Bash(git diff:*)\ndisallowedTools: Write\nskills: [style]\nmaxTurns: 3";
    let mut chat = Chat::new(&[
        ("kit/agents/a.md", format!("---\n{head}\n---\nRead ${{CLAUDE_PLUGIN_ROOT}}/notes.")),
        ("kit/skills/style/SKILL.md", "Be brief.".into()),
    ]);
    chat.session["subagent"] =
        chat.delegate(json!({ "subagent_type": "a", "prompt": "Go" })).unwrap()["childId"].take();
    let role =
        chat.dsh.call("agentRole", json!({ "session": chat.session, "tools": ["read", "write", "bash", "skill"] }));
    assert_eq!(role["hidden"], json!(["write", "skill"]));
    let prompt = role["prompt"].as_str().unwrap();
    assert!(prompt.contains("agent-plugins/kit/notes") && prompt.ends_with("Be brief."), "{prompt}");

    let may = |chat: &mut Chat, tool, command, step| {
        let call = json!({ "session": chat.session, "tool": tool, "arguments": { "command": command }, "step": step });
        chat.dsh.call("agentRefusal", call).is_null()
    };
    assert!(may(&mut chat, "bash", "git diff HEAD", 3) && may(&mut chat, "str_replace_editor", "view", 1));
    assert!(!may(&mut chat, "bash", "git diff; rm a", 1) && !may(&mut chat, "str_replace_editor", "create", 1));
    assert!(!may(&mut chat, "bash", "git diff > a", 1) && !may(&mut chat, "bash", "GIT_PAGER=b git diff", 1));
    assert!(!may(&mut chat, "write", "", 1) && !may(&mut chat, "read", "", 4));
    std::fs::remove_dir_all(chat.home.at("agent-plugins/kit")).unwrap();
    assert!(each(&chat.dsh.packages(), "name").is_empty() && !may(&mut chat, "read", "", 1));
}

#[test]
fn an_approval_from_before_hooks_were_run_covers_no_hook_and_no_line() {
    let hooks = json!({ "hooks": { "PreToolUse": any_hook() } }).to_string();
    let mut chat = Chat::new(&[("kit/hooks/hooks.json", hooks), ("kit/commands/go.md", "Now !`ls`".into())]);
    let mut ledger: Value = serde_json::from_str(&chat.home.read("sextant/plugins.json")).unwrap();
    for record in ledger["packages"].as_object_mut().unwrap().values_mut() {
        record["approval"].as_object_mut().unwrap().remove("reviewed").unwrap();
    }
    chat.home.write("sextant/plugins.json", ledger);
    chat.dsh = chat.home.cli();
    assert!(chat.commands(&before("bash", json!({}))).is_empty());
    let invoked = chat.invoke("go", "");
    assert!(jobs(&invoked).is_empty() && invoked["parts"][0] == "Now ", "{invoked}");
    assert!(invoked["notices"][0]["message"]["en"].as_str().unwrap().contains("waits for approval"));
    assert!(invoked["parts"].to_string().contains("hooks (off, or not yet approved)"));

    chat.dsh.approve_all();
    assert_eq!((chat.commands(&before("bash", json!({}))).len(), jobs(&chat.invoke("go", "")).len()), (1, 1));
}
