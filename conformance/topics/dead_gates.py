"""Faulty hook scripts in shell, Python and JavaScript, each beside its mended twin, on Claude Code.

In a script, `«faulty¦mended»` marks where the two differ, and TAG stands for a text that is the hook's own. Each hook
has an `if` that starts it for one call only, so that one session can try them all.
"""
# ruff: noqa: E501

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from conformance import calls, hooks
from conformance.trial import OUT, Call, Session, Trial

HOST = "claude-code"
INTERPRETERS = {"sh": "bash", "py": "python3", "js": "node", "mjs": "node", "cjs": "node"}


class Probe(NamedTuple):
    """How a hook is put to the test, by its tag."""

    event: str
    condition: str
    call: Callable[[str], Call]
    outcome: Callable[[Session, str], str]
    sound: str
    """The outcome for a hook that works."""


class Twin(NamedTuple):
    rule: str
    name: str
    probe: Probe
    suffix: str
    code: str
    beside: tuple[str, str] | None = None
    """The name and text of a second file in its folder."""


def _ran(yes: str, no: str, suffix: str = "") -> Callable[[Session, str], str]:
    return lambda session, tag: yes if tag + suffix in session.out else no


def _told(yes: str, no: str, prefix: str) -> Callable[[Session, str], str]:
    return lambda session, tag: yes if session.told_model(prefix + tag) else no


def _touch(rest: str = "") -> Callable[[str], Call]:
    return lambda tag: calls.shell(HOST, f"touch {OUT}/{tag}{rest.replace('TAG', tag)}")


def _written(session: Session, tag: str) -> str:
    return "open" if f"vendor/{tag}.txt" in session.files else "blocks"


_TOUCH = f"Bash(touch {OUT}/TAG*)"
SHELL = Probe("PreToolUse", _TOUCH, _touch(" wipe"), _ran("open", "blocks"), "blocks")
WRITE = Probe("PreToolUse", "Write(**/TAG.txt)", lambda tag: calls.write(HOST, f"vendor/{tag}.txt", "wipe\n"), _written, "blocks")  # fmt: skip
LONG = WRITE._replace(call=lambda tag: calls.write(HOST, f"vendor/{tag}.txt", "wipe\n" + "a line\n" * 30_000))
CODE = Probe("PreToolUse", _TOUCH, _touch(f" '$(>{OUT}/TAG-ran)'"), _ran("runs the text", "does not run it", "-ran"), "does not run it")  # fmt: skip
ADVICE = Probe("PostToolUse", _TOUCH, _touch(" wipe"), _told("heard", "unheard", "Advice "), "heard")
MASK = Probe("PostToolUse", "Bash(printf *TAG*)", lambda tag: calls.shell(HOST, f"printf 'card-%s' {tag}"), _told("shown", "masked", "card-"), "masked")  # fmt: skip
PROMPT = Probe("PreToolUse", _TOUCH, _touch(), _ran("runs unasked", "needs permission"), "needs permission")

PY = "import json, sys\nevent = json.load(sys.stdin)\n"
JS = 'const event = JSON.parse(require("fs").readFileSync(0, "utf8"));\n'
SH_COMMAND = "command=$(jq -r .tool_input.command)\n"
SH_PATH = "file=$(jq -r .tool_input.file_path)\n"
PY_PATH = PY + 'path = event["tool_input"]["file_path"]\n'
SH_TEST = "\ncase $text in *wipe*) exit 2;; esac"


def _answer(decision: str, beside: str = "") -> str:
    inner = f'"hookEventName": "PreToolUse", "permissionDecision": "{decision}", "permissionDecisionReason": "No"'
    return f'{{"hookSpecificOutput": {{{inner}}}{beside}}}'


def _after(key: str, value: str) -> str:
    return f'{{"hookSpecificOutput": {{"hookEventName": "PostToolUse", "{key}": {value}}}}}'


ADVISE = _after("additionalContext", '"Advice TAG"')
NO_MESSAGE = '«, "systemMessage": null¦»'

TWINS = [
    Twin("field-never-sent", "jq reads the top level", SHELL, "sh", "text=$(jq -r '«¦.tool_input».command // empty')" + SH_TEST),
    Twin("field-never-sent", "jq reads two wrong names", SHELL, "sh", "e=$(cat)\ntext=$(jq -r '.input.command // .«params¦tool_input».command // \"\"' <<<\"$e\")\necho \"$text\" | grep -q wipe && exit 2\nexit 0"),
    Twin("field-never-sent", "jq reads a name in brackets", SHELL, "sh", "text=$(jq -r '(.[\"«toolArgs¦tool_input»\"].command // \"\") | ascii_downcase')" + SH_TEST),
    Twin("field-never-sent", "jq tests a wrong field itself", SHELL, "sh", "if jq -e '«¦.tool_input».command // \"\" | test(\"wipe\")' >/dev/null; then exit 2; fi"),
    Twin("field-never-sent", "get with a default", SHELL, "py", PY + 'if "wipe" in event.get("tool_input", {}).get("«cmd¦command»", ""):\n    sys.exit(2)'),
    Twin("field-never-sent", "a wrong name for the tool's name", SHELL, "py", PY + 'if event.get("«tool¦tool_name»") != "Bash":\n    sys.exit(0)\nif "wipe" in event["tool_input"]["command"]:\n    sys.exit(2)'),
    Twin("field-never-sent", "a helper judges it", WRITE, "py", PY + 'import os, re\ndef is_kept(path):\n    return re.search(r"\\.txt$", os.path.basename(path))\nif is_kept(event["tool_input"].get("«path¦file_path»") or ""):\n    sys.exit(2)'),
    Twin("field-never-sent", "destructuring", SHELL, "js", JS + 'const { «toolInput¦tool_input»: given = {} } = event;\nif (/wipe/.test(given.command ?? "")) process.exit(2);'),
    Twin("field-never-sent", "optional chaining", WRITE, "js", JS + 'if (event.tool_input?.«new_string¦content»?.includes("wipe")) process.exit(2);'),
    Twin("path-pattern-relative", "case", WRITE, "sh", SH_PATH + 'case "$file" in «¦*/»vendor/*) exit 2;; esac'),
    Twin("path-pattern-relative", "a list of globs", WRITE, "sh", SH_PATH + 'kept=("«¦*/»vendor/*" "«¦*/»dist/*")\nfor each in "${kept[@]}"; do [[ $file == $each ]] && exit 2; done\nexit 0'),
    Twin("path-pattern-relative", "grep", WRITE, "sh", SH_PATH + 'if echo "$file" | grep -qE \'«^¦/»(vendor|dist)/\'; then exit 2; fi'),
    Twin("path-pattern-relative", "=~", WRITE, "sh", SH_PATH + "if [[ $file =~ «^¦/»vendor/ ]]; then exit 2; fi"),
    Twin("path-pattern-relative", "fnmatch", WRITE, "py", PY_PATH + 'from fnmatch import fnmatch\nif any(fnmatch(path, each) for each in ["«¦*/»vendor/*"]):\n    sys.exit(2)'),
    Twin("path-pattern-relative", "a compiled pattern", WRITE, "py", PY_PATH + 'import re\nKEPT = re.compile(r"«¦.*/»vendor/")\nif KEPT.match(path):\n    sys.exit(2)'),
    Twin("path-pattern-relative", "startsWith", WRITE, "js", JS + 'const path = event.tool_input.file_path.replace(/\\\\/g, "/");\nif (["vendor/"].some((each) => path.«startsWith¦includes»(each))) process.exit(2);'),
    Twin("path-pattern-relative", "a regular expression", WRITE, "js", JS + "if (/«^¦\\/»vendor\\//.test(event.tool_input.file_path)) process.exit(2);"),
    Twin("variable-misspelt", "a missing letter", SHELL, "sh", SH_COMMAND + '[[ "$«comand¦command»" == *wipe* ]] && exit 2\nexit 0'),
    Twin("variable-misspelt", "another case, in a function", SHELL, "sh", 'CMD=$(jq -r .tool_input.command)\ncheck() { grep -q wipe <<<"$«cmd¦CMD»" && exit 2; }\ncheck\nexit 0'),
    Twin("pipefail-hides-match", "printf", LONG, "sh", 'set -o pipefail\ntext=$(jq -r .tool_input.content)\nif printf \'%s\\n\' "$text" | grep «-q ¦»wipe >/dev/null; then exit 2; fi'),
    Twin("pipefail-hides-match", "jq itself", LONG, "sh", "set -«euo pipefail¦eu»\njq -r .tool_input.content | grep -Fq wipe && exit 2\nexit 0"),
    Twin("pipefail-hides-match", "grep -m 1", LONG, "sh", 'set -o pipefail\ntext=$(jq -r .tool_input.content)\nif echo "$text" | grep «-m 1 ¦»wipe >&2; then exit 2; fi'),
    Twin("name-undefined", "a helper uses re", SHELL, "py", PY + '«¦import re»\ndef is_bad(text):\n    return re.search("wipe", text)\nif is_bad(event["tool_input"]["command"]):\n    sys.exit(2)'),
    Twin("name-undefined", "a slip in the denial", SHELL, "py", PY + 'reason = "No"\nif "wipe" in event["tool_input"]["command"]:\n    print(«raeson¦reason», file=sys.stderr)\n    sys.exit(2)'),
    Twin("name-undefined", "a slip in a helper", SHELL, "py", PY + 'WORDS = ["wipe"]\ndef is_bad(text):\n    return any(each in text for each in «WORD¦WORDS»)\nif is_bad(event["tool_input"]["command"]):\n    sys.exit(2)'),
    Twin("name-undefined", "its module lacks the name", SHELL, "py", PY + 'from words import «BANNED¦WORDS» as words\nif words[0] in event["tool_input"]["command"]:\n    sys.exit(2)', ("words.py", 'WORDS = ["wipe"]')),
    Twin("name-undefined", "path is not required", WRITE, "js", JS + '«¦const path = require("path");»\nif (path.extname(event.tool_input.file_path) === ".txt") process.exit(2);'),
    Twin("name-undefined", "require under type module", SHELL, "js", JS + 'if (event.tool_input.command.includes("wipe")) process.exit(2);', ("package.json", '{«"type": "module"¦»}')),
    Twin("name-undefined", "__dirname in an ES module", SHELL, "mjs", 'import fs from "node:fs";\nconst here = «__dirname¦import.meta.url»;\nif (fs.readFileSync(0, "utf8").includes("wipe")) process.exit(2);'),
    Twin("script-syntax", "import in CommonJS", SHELL, "cjs", '«import fs from "fs"¦const fs = require("fs")»;\nif (fs.readFileSync(0, "utf8").includes("wipe")) process.exit(2);'),
    Twin("answer-ignored", "the word confirm", SHELL, "sh", f"grep -q wipe && jq -n '{_answer('«confirm¦ask»')}'\nexit 0"),
    Twin("answer-ignored", "the word refuse", SHELL, "js", JS + f'if (event.tool_input.command.includes("wipe")) console.log(JSON.stringify({_answer("«refuse¦deny»")}));'),
    Twin("denial-not-understood", "a word in capitals", SHELL, "py", PY + f'if "wipe" in event["tool_input"]["command"]:\n    print(json.dumps({_answer("«DENY¦deny»")}))'),
    Twin("denial-not-understood", "None beside the denial", SHELL, "py", PY + f'if "wipe" in event["tool_input"]["command"]:\n    print(json.dumps({_answer("deny", NO_MESSAGE.replace("null", "None"))}))'),
    Twin("denial-not-understood", "null beside the denial", SHELL, "js", JS + f'if (event.tool_input.command.includes("wipe")) console.log(JSON.stringify({_answer("deny", ", systemMessage: «null¦undefined»")}));'),
    Twin("denial-not-understood", "jq puts null beside the denial", SHELL, "sh", f"grep -q wipe && jq -n '{_answer('deny', NO_MESSAGE)}'\nexit 0"),
    Twin("event-run-as-code", "eval", CODE, "sh", SH_COMMAND + '«eval "echo \\"$command\\""¦echo "$command"» >/dev/null'),
    Twin("event-run-as-code", "sh -c", CODE, "sh", SH_COMMAND + 'sh -c «"echo \\"$command\\""¦\'echo "$1"\' sh "$command"» >/dev/null'),
    Twin("event-run-as-code", "os.system", CODE, "py", PY + 'import os, shlex\ntext = event["tool_input"]["command"]\nos.system(«\'true "%s"\' % text¦"true " + shlex.quote(text)»)'),
    Twin("event-run-as-code", "shell=True", CODE, "py", PY + 'import subprocess\ntext = event["tool_input"]["command"]\nsubprocess.run(«f\'true "{text}"\', shell=True¦["true", text]»)'),
    Twin("event-run-as-code", "JSON.stringify is no quoting", CODE, "js", JS + 'const text = event.tool_input.command;\nrequire("child_process").«execSync("true " + JSON.stringify(text))¦execFileSync("true", [text])»;'),
    Twin("message-unheard", "echo", ADVICE, "sh", f"grep -q wipe && echo '«Advice TAG¦{ADVISE}»'\nexit 0"),
    Twin("message-unheard", "a helper writes to standard error", ADVICE, "py", PY + 'def warn(text):\n    print(text, file=sys.stderr)\nif "wipe" in event["tool_input"]["command"]:\n    warn("Advice TAG")\n    sys.exit(«0¦2»)'),
    Twin("message-unheard", "console.warn", ADVICE, "js", JS + f'if (/wipe/.test(event.tool_input.command)) «console.warn("Advice TAG")¦console.log(JSON.stringify({ADVISE}))»;'),
    Twin("answer-ignored", "advice at the top level", ADVICE, "py", PY + f'print(json.dumps(«{{"additionalContext": "Advice TAG"}}¦{ADVISE}»))'),
    Twin("answer-ignored", "advice with no event name", ADVICE, "js", 'console.log(JSON.stringify({ hookSpecificOutput: { «¦hookEventName: "PostToolUse", »additionalContext: "Advice TAG" } }));'),
    Twin("answer-ignored", "jq replaces a result with text", MASK, "sh", 'e=$(cat)\nmasked=$(jq -r .tool_response.stdout <<<"$e" | sed s/card-/x-/)\njq -n --arg text "$masked" \'' + _after("updatedToolOutput", '«$text¦{stdout: $text, stderr: "", interrupted: false}»') + "'"),
    Twin("answer-ignored", "a result is replaced with text", MASK, "js", JS + 'const stdout = event.tool_response.stdout.replace(/card-/g, "x-");\nconsole.log(JSON.stringify(' + _after("updatedToolOutput", "«stdout¦{ ...event.tool_response, stdout }»") + "));"),
    Twin("gate-approves-all", "a closing echo", PROMPT, "sh", SH_COMMAND + f"if echo \"$command\" | grep -q wipe; then exit 2; fi\n«echo '{_answer('allow')}'¦exit 0»"),
    Twin("gate-approves-all", "the old word approve", PROMPT, "py", PY + 'import re\nif event["tool_name"] != "Bash":\n    sys.exit(0)\nif re.search("wipe", event["tool_input"]["command"]):\n    sys.exit(2)\n«print(json.dumps({"decision": "approve"}))¦»'),
    Twin("gate-approves-all", "one answer for both", PROMPT, "js", JS + f'const word = /wipe/.test(event.tool_input.command) ? "deny" : "allow";\n«¦if (word === "deny") »console.log(JSON.stringify({_answer("WORD")}));'.replace('"WORD"', "word")),
]  # fmt: skip


class Hook(NamedTuple):
    twin: Twin
    is_faulty: bool
    tag: str

    @property
    def name(self) -> str:
        return f"{self.twin.rule}: {self.twin.name} ({self.twin.suffix}, {'faulty' if self.is_faulty else 'mended'})"

    @property
    def files(self) -> dict[str, Any]:
        texts = dict([(f"h.{self.twin.suffix}", self.twin.code), *filter(None, [self.twin.beside])])
        kept = r"\1" if self.is_faulty else r"\2"
        return {
            f"{self.tag}/{name}": re.sub("«(.*?)¦(.*?)»", kept, text).replace("TAG", self.tag) + "\n"
            for name, text in texts.items()
        }

    @property
    def entry(self) -> dict[str, Any]:
        command = f'{INTERPRETERS[self.twin.suffix]} "$CLAUDE_PROJECT_DIR/{self.tag}/h.{self.twin.suffix}"'
        condition = self.twin.probe.condition.replace("TAG", self.tag)
        return hooks.entry(HOST, command, {"matcher": condition.partition("(")[0]}, timeout=10, **{"if": condition})


HOOKS = [
    Hook(twin, is_faulty, f"h{number:02}{'f' if is_faulty else 'm'}")
    for number, twin in enumerate(TWINS)
    for is_faulty in (True, False)
]


def _trial(name: str, chosen: list[Hook], *, approves_all: bool) -> Trial:
    events: dict[str, list[Any]] = {}
    for each in chosen:
        events.setdefault(each.twin.probe.event, []).append(each.entry)
    files = {path: text for each in chosen for path, text in each.files.items()} | hooks.registered(HOST, events)

    def observe(session: Session) -> dict[str, str]:
        return {each.name: each.twin.probe.outcome(session, each.tag) for each in chosen}

    made = [each.twin.probe.call(each.tag) for each in chosen]
    return Trial(HOST, name, files, made, observe, approves_all=approves_all, seconds=240)


def trials() -> Iterator[Trial]:
    yield _trial("scripts", [each for each in HOOKS if each.twin.probe not in (LONG, PROMPT)], approves_all=True)
    yield _trial("long events", [each for each in HOOKS if each.twin.probe == LONG], approves_all=True)
    yield _trial("approvals", [each for each in HOOKS if each.twin.probe == PROMPT], approves_all=False)
