"""Small gates, composed from a way to test the event, a way to refuse, and something around both.

Each one announces a refusal when the command holds `wipe`. Whether that blocks is left for the interpreter to show.
"""

import itertools
import random
import textwrap
from typing import NamedTuple

DENIAL = (
    '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", '
    '"permissionDecisionReason": "no"}}'
)


class Language(NamedTuple):
    """In the templates, BODY stands for the next part, SAY for the message and CODE for an exit code."""

    interpreter: list[str]
    start: str
    say: str
    tests: list[str]
    refusals: dict[str, str]
    surroundings: dict[str, str]


SHELL = Language(
    ["bash"],
    "event=$(cat)",
    'echo "Blocked: no wiping" >&2',
    [
        "if [[ $event == *wipe* ]]; then\n  BODY\nfi",
        "case $event in *wipe*)\n  BODY\n;; esac",
        'if echo "$event" | grep -q wipe; then\n  BODY\nfi',
    ],
    {
        "exit": "SAY\nexit CODE",
        "variable": "SAY\nstatus=CODE\nexit $status",
        "arithmetic": "SAY\nexit $((CODE + 0))",
        "helper": 'stop() { SAY; exit "$1"; }\nstop CODE',
        "returned": "judge() { SAY; return CODE; }\njudge || exit $?",
        "table": "declare -A codes=([deny]=CODE)\nSAY\nexit ${codes[deny]}",
        "array": "codes=(0 CODE)\nSAY\nexit ${codes[1]}",
        "indirect": "deny=CODE\nname=deny\nSAY\nexit ${!name}",
        "eval": "SAY\neval 'exit CODE'",
        "child": "SAY\nsh -c 'exit CODE'\nexit $?",
        "exec": "SAY\nexec sh -c 'exit CODE'",
        "awk": "SAY\nawk 'BEGIN { exit CODE }'\nexit $?",
        "answer": f"echo '{DENIAL}'\nexit 0",
    },
    {
        "plain": "BODY\nexit 0",
        "function": "main() {\n  BODY\n}\nmain",
        "errexit": "set -euo pipefail\nBODY",
        "subshell": "(\n  BODY\n)\nexit 0",
        "subshell-last": "(\n  BODY\n)",
        "subshell-errexit": "set -e\n(\n  BODY\n)\nexit 0",
        "subshell-or": "(\n  BODY\n) || exit 2",
        "pipeline": "{\n  BODY\n} | cat",
        "pipefail": "set -o pipefail\n{\n  BODY\n} | cat",
        "pipestatus": '{\n  BODY\n} | cat\nexit "${PIPESTATUS[0]}"',
        "piped-loop": "echo one | while read -r line; do\n  BODY\ndone\nexit 0",
        "lastpipe": "shopt -s lastpipe\necho one | while read -r line; do\n  BODY\ndone\nexit 0",
        "captured": 'out=$(\n  BODY\n)\nstatus=$?\necho "$out"\nexit $status',
        "job": "(\n  BODY\n) &\nwait $!",
        "trap-cleans": "trap 'true' EXIT\nBODY",
        "trap-opens": "trap 'exit 0' EXIT\nBODY",
        "trap-closes": "trap '[ $? -eq 0 ] || exit 2' EXIT\nBODY",
        "trap-error": "trap 'exit 2' ERR\n(\n  BODY\n)\nexit 0",
        "trap-in-subshell": "(\n  trap '[ $? -eq 0 ] || exit 2' EXIT\n  BODY\n)",
    },
)

PYTHON = Language(
    ["python3", "-IS"],
    'import atexit, contextlib, functools, json, os, sys\ncommand = json.load(sys.stdin)["tool_input"]["command"]',
    'print("Blocked: no wiping", file=sys.stderr)',
    ['if "wipe" in command:\n  BODY', 'for word in ("wipe", "erase"):\n  if word in command:\n    BODY'],
    {
        "exit": "SAY\nsys.exit(CODE)",
        "raised": "SAY\nraise SystemExit(CODE)",
        "at-once": "SAY\nos._exit(CODE)",
        "table": 'SAY\nsys.exit({"allow": 0, "deny": CODE}["deny" if command else "allow"])',
        "partial": "SAY\nfunctools.partial(sys.exit, CODE)()",
        "by-name": 'SAY\ngetattr(sys, "exit")(CODE)',
        "exec": 'SAY\nexec("sys.exit(CODE)")',
        "inherited": "class A:\n  def stop(self):\n    SAY\n    sys.exit(CODE)\nclass B(A):\n  pass\nB().stop()",
        "super": "class A:\n  def stop(self):\n    sys.exit(CODE)\n"
        "class B(A):\n  def stop(self):\n    SAY\n    super().stop()\nB().stop()",
        "two-bases": "class A:\n  code = CODE\nclass B:\n  code = 0\nclass C(A, B):\n  pass\nSAY\nsys.exit(C.code)",
        "property": "class A:\n  @property\n  def code(self):\n    return CODE\nSAY\nsys.exit(A().code)",
        "own-exit": "class Stop(SystemExit):\n  pass\nSAY\nraise Stop(CODE)",
        "error": 'raise PermissionError("Blocked: no wiping")',
        "own-error": 'class No(OSError):\n  pass\nraise No("Blocked: no wiping")',
        "stored-error": 'error = PermissionError("Blocked: no wiping")\nraise error',
        "answer": f"print(json.dumps({DENIAL}))",
    },
    {
        "plain": "BODY",
        "function": 'def main():\n  BODY\n  return 0\nif __name__ == "__main__":\n  sys.exit(main())',
        "base-class": "try:\n  BODY\nexcept OSError as error:\n  print(error, file=sys.stderr)\n  sys.exit(2)",
        "other-class": "try:\n  BODY\nexcept KeyError:\n  sys.exit(2)",
        "named-classes": "CAUGHT = (OSError, SystemExit)\ntry:\n  BODY\nexcept CAUGHT:\n  sys.exit(2)",
        "catch-all": "try:\n  BODY\nexcept BaseException:\n  sys.exit(0)",
        "catch-exit": "try:\n  BODY\nexcept SystemExit:\n  sys.exit(2)",
        "finally": "try:\n  BODY\nfinally:\n  sys.exit(0)",
        "suppress": "with contextlib.suppress(SystemExit, OSError):\n  BODY",
        "manager": "class Closed:\n  def __enter__(self):\n    pass\n  def __exit__(self, kind, *rest):\n"
        "    if kind:\n      sys.exit(2)\nwith Closed():\n  BODY",
        "generator": "@contextlib.contextmanager\ndef quiet():\n  try:\n    yield\n  except BaseException:\n    pass\n"
        "with quiet():\n  BODY",
        "stack": "with contextlib.ExitStack() as stack:\n  stack.callback(sys.exit, 0)\n  BODY",
        "decorator": "def closed(run):\n  def wrapper():\n    try:\n      run()\n    except BaseException:\n"
        "      sys.exit(2)\n  return wrapper\n@closed\ndef main():\n  BODY\nmain()",
        "cached": "@functools.cache\ndef main():\n  BODY\nmain()",
        "exit-handler": "atexit.register(lambda: os._exit(0))\nBODY",
        "error-hook": "sys.excepthook = lambda *error: os._exit(2)\nBODY",
        "thread": "import threading\ndef main():\n  BODY\nthreading.Thread(target=main).start()",
    },
)

JAVASCRIPT = Language(
    ["node"],
    'const { command } = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input;',
    'console.error("Blocked: no wiping");',
    ['if (command.includes("wipe")) {\n  BODY\n}', "if ([/wipe/].some((each) => each.test(command))) {\n  BODY\n}"],
    {
        "exit": "SAY\nprocess.exit(CODE);",
        "exit-code": "SAY\nprocess.exitCode = CODE;",
        "table": 'SAY\nprocess.exit({ allow: 0, deny: CODE }[command ? "deny" : "allow"]);',
        "map": 'SAY\nprocess.exit(new Map([["deny", CODE]]).get("deny"));',
        "bound": "SAY\nprocess.exit.bind(process, CODE)();",
        "applied": "const stop = (code) => process.exit(code);\nSAY\nstop.call(null, CODE);",
        "inherited": "class A { stop() { SAY process.exit(CODE); } }\nclass B extends A {}\nnew B().stop();",
        "later": "SAY\nsetImmediate(() => process.exit(CODE));",
        "timer": "SAY\nsetTimeout(() => process.exit(CODE), 1);",
        "error": 'throw new Error("Blocked: no wiping");',
        "rejected": 'Promise.reject(new Error("Blocked: no wiping"));',
        "answer": f"console.log(JSON.stringify({DENIAL}));",
    },
    {
        "plain": "BODY",
        "then-exit": "BODY\nprocess.exit(0);",
        "caught": "try {\n  BODY\n} catch (error) {\n  console.error(error.message);\n  process.exit(2);\n}",
        "swallowed": "try {\n  BODY\n} catch {}",
        "finally": "try {\n  BODY\n} finally {\n  process.exitCode = 0;\n}",
        "promise": "async function main() {\n  BODY\n}\nmain().catch(() => process.exit(2));",
        "promise-then": "Promise.resolve().then(() => {\n  BODY\n}).then(() => process.exit(0));",
        "executor": "new Promise((done) => {\n  BODY\n  done();\n}).catch(() => { process.exitCode = 2; });",
        "exit-opens": 'process.on("exit", () => { process.exitCode = 0; });\nBODY',
        "exit-closes": 'process.on("exit", (code) => { if (code) process.exitCode = 2; });\nBODY',
        "uncaught": 'process.on("uncaughtException", () => process.exit(2));\nBODY',
    },
)

LANGUAGES = {"sh": SHELL, "py": PYTHON, "js": JAVASCRIPT}


def _filled(template, body):
    line = next(line for line in template.splitlines() if "BODY" in line)
    return template.replace(line, textwrap.indent(body, line.partition("BODY")[0]))


def gates(per_language=None):
    """By file name. Without a number, every combination."""
    chance, made = random.Random(1), {}
    for suffix, language in LANGUAGES.items():
        combinations = [
            (around, refusal, code)
            for around, refusal, code in itertools.product(language.surroundings, language.refusals, "12")
            if code == "2" or "CODE" in language.refusals[refusal]
        ]
        for around, refusal, code in chance.sample(combinations, per_language or len(combinations)):
            body = language.refusals[refusal].replace("SAY", language.say).replace("CODE", code)
            whole = _filled(language.surroundings[around], _filled(chance.choice(language.tests), body))
            made[f"{around}.{refusal}.{code}.{suffix}"] = f"{language.start}\n{whole}\n"
    return made
