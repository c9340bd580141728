"""Each fault in each language and idiom, beside its mended twin. `«faulty¦mended»` marks where the two differ."""
# ruff: noqa: E501

import json
import re

import pytest

from hook_support import FILES, ROOTS, add_hook, faults, register
from support import posix_only

PY = "import json, os, re, subprocess, sys\n"
READ_JS = 'const fs = require("fs");\nconst input = JSON.parse(fs.readFileSync(0, "utf8"));\n'
NESTED = '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "no"}}'
JQ = "cmd=$(jq -er .tool_input.command) || { echo bad >&2; exit 2; }\n"
SH_DENY = '[[ "$cmd" == *sudo* ]] && { echo no >&2; exit 2; }\nexit 0'
NO_TIMEOUT = {"timeout": None, "event": "SessionStart"}
AFTER = {"event": "PostToolUse"}
STOP = {"event": "Stop"}
OFTEN_NOTES = ("wait-unbounded", "gate-fails-open", "denial-too-late", "event-logged")

TWINS = [
    ("denial-exit-code", "sh", JQ + 'if echo "$cmd" | grep -qE "rm -rf"; then echo "BLOCKED: rm" >&2; exit «1¦2»; fi', {}),
    ("denial-exit-code", "sh", 'readonly NO=«1¦2»\nmain() { grep -q sudo && { echo "Denied" >&2; return $NO; }; return 0; }\nmain "$@"', {}),
    ("denial-exit-code", "sh", 'c=$(cat)\ncase $c in *sudo*) echo "Too dangerous" >&2; exit «1¦2»;; esac', {}),
    ("denial-exit-code", "py", PY + 'if "sudo" in sys.stdin.read():\n  «sys.exit("Blocked: root")¦sys.exit(2)»', {}),
    ("denial-exit-code", "py", 'from sys import exit as stop, stdin\nif "sudo" in stdin.read():\n  print("Not allowed")\n  stop(«1¦2»)', {}),
    ("denial-exit-code", "py", PY + 'if "sudo" in sys.stdin.read():\n  raise «RuntimeError("Blocked: root")¦SystemExit(2)»', {}),
    ("denial-exit-code", "py", PY + 'class G:\n  def run(self):\n    if re.search("x", sys.stdin.read()):\n      self.no()\n  def no(self):\n    print("Blocked", file=sys.stderr)\n    sys.exit(«1¦2»)\nG().run()', {}),
    ("denial-exit-code", "js", READ_JS + 'if (/sudo/.test(input.tool_input.command)) { console.error("Blocked"); process.exitCode = «1¦2»; }', {}),
    ("denial-exit-code", "ts", 'import { exit } from "node:process";\nenum Code { Ok = 0, No = «1¦2» }\nasync function main(): Promise<number> {\n const e = await Bun.stdin.json() as any;\n if (e.tool_input.command.includes("x")) { console.error("Refused"); return Code.No; }\n return Code.Ok; }\nmain().then((code) => exit(code));', {}),
    ("denial-exit-code", "py", PY + 'if "sudo" in sys.stdin.read():\n  «pass¦print("no", file=sys.stderr)»\n  sys.exit(2)', {"host": "gemini"}),
    ("denial-exit-code", "sh", 'grep -q sudo && { echo no «¦>&2»; exit 2; }\nexit 0', {"host": "codex"}),
    ("denial-exit-code", "sh", 'grep -q stop_hook_active || { echo no >&2; «exit 2¦echo \'{"decision": "block"}\'»; }\nexit 0', {"host": "copilot", "event": "agentStop"}),
    ("denial-not-understood", "sh", JQ + 'if [[ $cmd =~ sudo ]]; then cat <<EOF\n{"decision": "«deny¦block»", "reason": "$cmd"}\nEOF\nfi', {}),
    ("denial-not-understood", "sh", JQ + 'echo "Checking" «¦>&2»\n[[ $cmd == *x* ]] && printf \'%s\\n\' \'' + NESTED + "'\nexit 0", {}),
    ("denial-not-understood", "py", PY + 'if "x" in sys.stdin.read():\n  print(«¦json.dumps»(' + NESTED + "))", {}),
    ("denial-not-understood", "py", PY + 'out = {}\nif "x" in sys.stdin.read():\n  out["«permissionDecision¦decision»"] = "deny"\n  out["reason"] = "no"\nprint(json.dumps(out))', {"host": "gemini"}),
    ("denial-not-understood", "js", READ_JS + 'const answer = (d) => process.stdout.write(JSON.stringify({ «decision¦permission»: d }));\nanswer(input.command.includes("x") ? "deny" : "allow");', {"host": "cursor"}),
    ("denial-not-understood", "py", PY + 'if "x" in sys.stdin.read():\n  print(json.dumps(' + NESTED + '«¦["hookSpecificOutput"]»))', {"host": "copilot"}),
    ("denial-not-understood", "py", PY + 'if "x" in sys.stdin.read():\n  print(json.dumps({«"rule": 1, ¦»**' + NESTED + "}))", {"host": "codex"}),
    ("denial-not-understood", "sh", 'grep -q x && echo \'{"permission": "«ask¦deny»"}\'\nexit 0', {"host": "cursor", "event": "preToolUse"}),
    ("denial-exit-code", "sh", 'grep -q x && «exit 2¦echo \'{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny"}}}\'»\nexit 0', {"event": "PermissionRequest"}),
    ("denial-hidden", "sh", "grep -q x && echo '" + NESTED + "' «>&2¦»\nexit 0", {}),
    ("denial-hidden", "sh", JQ.replace("|| { echo bad >&2; exit 2; }", "") + 'echo "$cmd" | «while read -r w; do [[ $w == *x* ]] && exit 2; done¦grep -q x && exit 2»\nexit 0', {}),
    ("denial-hidden", "py", PY + 'try:\n  if "x" in sys.stdin.read():\n    sys.exit(2)\nexcept«¦ OSError»:\n  «pass¦sys.exit(2)»', {}),
    ("gate-fails-open", "sh", "cmd=$(jq -er .tool_input.command) || exit «0¦2»\n" + SH_DENY, {}),
    ("gate-fails-open", "sh", 'input=$(cat)\ncmd=$(echo "$input" | jq -r \'.tool_input.command // ""\' «2>/dev/null || true)¦) || exit 2»\n' + SH_DENY, {}),
    ("gate-fails-open", "sh", "trap 'exit «0¦2»' ERR\ncmd=$(jq -er .tool_input.command)\n" + SH_DENY, {}),
    ("gate-fails-open", "sh", 'if ! which jq >/dev/null; then echo "no jq" >&2; exit «0¦2»; fi\n' + JQ + SH_DENY, {}),
    ("gate-fails-open", "sh", 'cmd=$(python3 -c \'import json, sys; print(json.load(sys.stdin)["tool_input"]["command"])\') || exit «0¦2»\n' + SH_DENY, {}),
    ("gate-fails-open", "py", PY + 'def read():\n  try:\n    return json.load(sys.stdin)\n  except ValueError:\n    «return {}¦sys.exit(2)»\nif any(re.search(p, read().get("tool_input", {}).get("command", "")) for p in ["a", "b"]):\n  sys.exit(2)', {}),
    ("gate-fails-open", "py", PY + 'def main():\n  try:\n    rules = open("rules").read().split()\n  except Exception:\n    return «0¦2»\n  return 2 if sys.stdin.read() in rules else 0\nsys.exit(main())', {}),
    ("gate-fails-open", "py", PY + 'try:\n  import yaml\nexcept ImportError:\n  sys.exit(«0¦2»)\nif yaml.safe_load(sys.stdin.read()):\n  sys.exit(2)', {}),
    ("gate-fails-open", "py", PY + 'import shutil\nif shutil.which("scan") is None:\n  sys.exit(«0¦2»)\nif subprocess.run(["scan"]).returncode:\n  sys.exit(2)', {}),
    ("gate-fails-open", "py", PY + 'import contextlib\nwith contextlib.«suppress(Exception)¦nullcontext()»:\n  if "x" in json.load(sys.stdin)["tool_input"]["command"]:\n    sys.exit(2)', {}),
    ("gate-fails-open", "py", PY + 'try:\n  bad = "x" in json.load(sys.stdin)["tool_input"]["command"]\nexcept Exception:\n  bad = «False¦True»\nif bad:\n  sys.exit(2)', {}),
    ("gate-fails-open", "js", 'let raw = "";\nprocess.stdin.on("data", (c) => (raw += c)).on("end", () => {\n try { if (JSON.parse(raw).tool_input.command.includes("x")) process.exit(2); } catch { «¦process.exit(2);» }\n});', {}),
    ("gate-fails-open", "mjs", 'async function main() {\n const parts = [];\n for await (const c of process.stdin) parts.push(c);\n if (JSON.parse(Buffer.concat(parts).toString()).tool_input.command.includes("x")) process.exit(2);\n}\nmain().catch(() => process.exit(«0¦2»));', {}),
    ("gate-fails-open", "js", 'process.on("uncaughtException", () => process.exit(«0¦2»));\n' + READ_JS + 'if (input.tool_input.command.includes("x")) process.exit(2);', {}),
    ("gate-fails-open", "js", 'setTimeout(() => process.exit(«0¦2»), 2000).unref();\nlet raw = "";\nprocess.stdin.on("data", (c) => (raw += c));\nprocess.stdin.on("end", () => process.exit(raw.includes("x") ? 2 : 0));', {}),
    ("gate-blocks-everything", "js", READ_JS + 'if (input.command.includes("x")) process.exit(2);\nconsole.log(«"ok"¦\'{"permission": "allow"}\'»);', {"host": "cursor"}),
    ("denial-too-late", "js", READ_JS + 'if (input.tool_input.file_path.endsWith(".lock")) { console.error("«Blocked: lock file¦Run the installer»"); process.exit(2); }', AFTER),
    ("denial-too-late", "sh", 'grep -q password && «exit 2¦echo careful»\nexit 0', {"host": "copilot", "event": "userPromptTransformed"}),
    ("gate-blocks-everything", "sh", 'c=$(cat)\n[[ $c == *x* ]] && exit 1«¦; exit 0»', {"host": "copilot"}),
    ("gate-blocks-everything", "sh", """grep -q x && { echo no >&2; exit 2; }\n«echo '{"decision": "approve"}'¦exit 0»""", {"host": "codex", "onFailure": "block"}),
    ("stop-loop", "sh", """«¦grep -q loop_count || »echo '{"followup_message": "Go on"}'""", {"host": "cursor", "event": "stop", "loop_limit": None}),
    ("gate-fails-open", "js", 'try {\n' + READ_JS + 'const d = input.tool_input.a ? "ask" : "deny";\nif (input.tool_input.b) console.log(JSON.stringify({ permission: d }));\n} catch { «¦process.exit(2);» }', {"host": "cursor"}),
    ("wait-unbounded", "py", 'from urllib.request import urlopen\nprint(urlopen("https://example.com"«¦, timeout=3»).read())', NO_TIMEOUT),
    ("wait-unbounded", "py", 'import requests as r\nwith r.Session() as s:\n  s.get("https://example.com"«¦, timeout=(1, 2)»)', NO_TIMEOUT),
    ("wait-unbounded", "py", PY + 'subprocess.check_output("git pull", shell=True«¦, timeout=5»)', NO_TIMEOUT),
    ("wait-unbounded", "py", PY + 'p = subprocess.Popen(["gh", "pr", "list"], stdout=subprocess.PIPE)\np.communicate(«¦timeout=5»)', NO_TIMEOUT),
    ("wait-unbounded", "mjs", 'await fetch("https://example.com"«¦, { signal: AbortSignal.timeout(3000) }»);', NO_TIMEOUT),
    ("wait-unbounded", "js", 'const { execSync: run } = require("child_process");\nsetTimeout(() => process.exit(0), 1000);\nrun("git fetch origin"«¦, { timeout: 3000 }»);', NO_TIMEOUT),
    ("wait-unbounded", "js", 'const read = () => new Promise((done) => {\n let raw = "";\n «¦setTimeout(() => { process.stdin.destroy(); done(raw); }, 2000);»\n process.stdin.on("data", (c) => (raw += c));\n process.stdin.on("end", () => done(raw));\n});\nread().then(() => {});', NO_TIMEOUT),
    ("wait-unbounded", "js", 'const request = require("https").get("https://example.com", () => {});\n«¦request.setTimeout(2000, () => request.destroy());»', NO_TIMEOUT),
    ("wait-unbounded", "sh", "sync_up() { «¦timeout 5 »git -C . fetch -q; }\nsync_up", NO_TIMEOUT),
    ("wait-unbounded", "sh", "curl -s --connect-timeout 2 «¦-m 4 »https://example.com", NO_TIMEOUT),
    ("wait-unbounded", "sh", "«while [ -f lock ]¦for i in 1 2 3»; do sleep 1; done", NO_TIMEOUT),
    ("child-left-running", "py", PY + 'subprocess.Popen(["make"]«¦, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL»)', AFTER),
    ("child-left-running", "js", 'require("child_process").spawn("make", [], { detached: true, stdio: "«inherit¦ignore»" }).unref();', AFTER),
    ("child-left-running", "sh", "nohup make >/dev/null «¦2>&1 »&\ndisown", AFTER),
    ("stop-loop", "sh", 'input=$(cat)\n«¦[ "$(echo "$input" | jq -r \'.stop_hook_active // false\')" = "true" ] && exit 0»\nnpm test >&2 || exit 2', STOP),
    ("stop-loop", "js", READ_JS + 'const { stop_hook_active } = input;\nif («¦!stop_hook_active && »fs.existsSync("todo")) console.log(JSON.stringify({ decision: "block", reason: "more" }));', STOP),
    ("stop-loop", "py", PY + 'def main():\n  e = json.load(sys.stdin)\n  «# stop_hook_active¦if e.get("stop_hook_active", False): return 0»\n  return 2 if os.path.exists("todo") else 0\nsys.exit(main())', STOP),
    ("event-logged", "sh", 'input=$(cat)\necho "$(date) «$input¦$(echo "$input" | jq -r .tool_name)»" >> "$HOME/log"', AFTER),
    ("event-logged", "py", PY + 'e = json.load(sys.stdin)\nwith open("log", "a") as f:\n  f.write(json.dumps({"t": 1, "e": e«¦["tool_name"]»}) + "\\n")', AFTER),
    ("event-logged", "js", READ_JS + "fs.appendFileSync('log', `${JSON.stringify(input«¦.tool_name»)}\\n`);", AFTER),
    ("variable-never-set", "py", PY + 'if "x" in «os.environ.get("CLAUDE_TOOL_INPUT", "")¦sys.stdin.read()»:\n  sys.exit(2)', {}),
    ("variable-never-set", "js", 'if ((«process.env.CLAUDE_FILE_PATHS¦require("fs").readFileSync(0, "utf8")» || "").includes("x")) process.exit(2);', {}),
    ("script-missing", "sh", 'source "$(dirname "${BASH_SOURCE[0]}")/«gone¦h».sh"', AFTER),
    ("script-missing", "js", 'require("./«gone¦h»");', AFTER),
    ("gate-fails-open", "sh", 'cmd=$(jq -r .tool_input.command «2>/dev/null || true)¦) || exit 2»\ncase "$cmd" in *"rm -rf"*) exit 2;; esac', {}),
    ("gate-fails-open", "sh", 'cmd=$(jq -r .tool_input.command «2>/dev/null || true)¦) || exit 2»\ncase "$cmd" in *"git push"*" main"*) exit 2;; esac', {}),
    ("gate-fails-open", "sh", "trap 'exit «0¦2»' ERR\n" + JQ + SH_DENY, {}),
    ("gate-fails-open", "js", 'process.stdin.on("error", () => process.exit(«0¦2»));\nprocess.stdin.on("data", (c) => { if (c.includes("x")) process.exit(2); });', {}),
    ("gate-fails-open", "sh", '[ -f "$CLAUDE_PROJECT_DIR/.claude/settings.json" ] || exit «0¦2»\n' + JQ + SH_DENY, {}),
    ("denial-exit-code", "py", PY + 'try:\n  c = json.load(sys.stdin)["tool_input"]["command"]\nexcept Exception:\n  sys.exit(2)\nif "x" in c:\n  print("Tags stay", file=sys.stderr)\n  sys.exit(«1¦2»)', {}),
    ("denial-exit-code", "sh", JQ + '[[ $cmd == *x* ]] && { echo "Tags stay" >&2; exit «1¦2»; }\nexit 0', {}),
    ("denial-hidden", "sh", JQ + '«out=$(¦»if [[ $cmd == *x* ]]; then echo Blocked >&2; exit 2; fi«)¦»\nexit 0', {}),
    ("stop-loop", "py", PY + 'try:\n  e = json.load(sys.stdin)\nexcept ValueError:\n  e = {}\nif e.get("«cwd¦stop_hook_active»"):\n  sys.exit(0)\nsys.exit(2)', STOP),
    ("stop-loop", "sh", 'jq -e .«cwd¦stop_hook_active» >/dev/null && exit 0\nexit 2', STOP),
    ("stop-loop", "sh", """a=$(python3 -c "import json, sys; print(json.load(sys.stdin)['«cwd¦stop_hook_active»'])")\n[ "$a" = True ] || exit 2""", STOP),
    ("child-left-running", "sh", "( «¦exec >/dev/null 2>&1; »timeout 9 make; date ) &", AFTER),
    ("child-left-running", "py", PY + '«p = ¦with »subprocess.Popen(["make"])«¦: pass»', AFTER),
    ("event-logged", "py", PY + 'import logging\nlogging.basicConfig(filename="log")\nlogging.info("got %s", «¦len»(sys.stdin.read()))', AFTER),
    ("variable-never-set", "sh", 'echo "A=1" >> "$«CLAUDE_ENV_FILE¦CLAUDE_PROJECT_DIR/env»"', AFTER),
    ("input-from-argument", "py", PY + 'event = «sys.argv[1]¦sys.stdin.read()»', {}),
    ("wait-unbounded", "mjs", 'const c = new AbortController();\n«¦setTimeout(() => c.abort(), 900);»\nawait fetch("https://example.com", { signal: c.signal });', NO_TIMEOUT),
    ("wait-unbounded", "py", PY + 'p = subprocess.Popen(["ssh", "ci"])\ntry:\n  p.wait(«¦timeout=5»)\nfinally:\n  p.kill()', NO_TIMEOUT),
    ("wait-unbounded", "sh", "npx «-y ¦»status", NO_TIMEOUT),
    ("stop-loop", "py", PY + 'raw = sys.stdin.read()\ne = json.loads(raw) if raw.strip() else {}\nif not e.get("«cwd¦stop_hook_active»"):\n  sys.exit(2)', STOP),
    ("stop-loop", "sh", 'case $(cat) in *«cwd¦stop_hook_active»?:true*) exit 0;; esac\nexit 2', STOP),
    ("stop-loop", "js", 'if (!/«cwd¦stop_hook_active».:true/.test(require("fs").readFileSync(0, "utf8"))) process.exit(2);', STOP),
    ("gate-fails-open", "py", PY + 'try:\n  rules = open(".claude/settings.json").read()\nexcept OSError:\n  sys.exit(«0¦2»)\nif sys.stdin.read() in rules:\n  sys.exit(2)', {}),
    ("gate-fails-open", "sh", 'v=$(curl -fs -m 3 -d @- https://example.com) || exit «0¦2»\n[ "$v" = yes ] || exit 2', {}),
    ("script-syntax", "sh", 'if [ -f a ]; then\n  echo "if" # fi\n«¦fi»', NO_TIMEOUT),
    ("script-syntax", "js", 'if (process.env.A) {\n  console.log("a");\n«¦}»', NO_TIMEOUT),
    ("denial-exit-code", "js", 'let at = __filename + "/a/b", inside = false;\nfor (;;) { at = require("path").dirname(at); if (at === __dirname) { inside = true; break; } }\n' + READ_JS + 'if (inside && input.tool_input.a.includes("x")) process.exit(«1¦2»);', {}),
    ("event-logged", "js", READ_JS + 'const cut = (text, most) => (text.length <= most ? text : text.slice(0, most));\nfs.writeFileSync("log", cut(JSON.stringify(input), «200000¦200»));', AFTER),
    ("child-left-running", "js", 'const child = require("child_process").spawn("make", [], { stdio: "inherit" });\n«child.unref()¦setTimeout(() => { child.kill(); child.unref(); }, 900)»;', AFTER),
]  # fmt: skip


def faulty(code):
    return re.sub("«(.*?)¦.*?»", r"\1", code)


@pytest.mark.parametrize(("rule", "suffix", "code", "keys"), TWINS, ids=[f"{each[0]}-{each[1]}" for each in TWINS])
def test_the_fault_is_found_and_its_mended_twin_is_quiet(folder, rule, suffix, code, keys):
    folder.write(".wb-lint.yaml", f"rules: {{hook/{rule}: warning}}" if rule in OFTEN_NOTES else "")
    add_hook(folder, suffix, faulty(code), **keys)
    found = faults(folder)
    add_hook(folder, suffix, re.sub("«.*?¦(.*?)»", r"\1", code), **keys)

    assert (found, faults(folder)) == ([rule], [])


@pytest.mark.parametrize(
    ("command", "host", "rule"),
    [
        ('bash "$PWD/h.sh"', "claude-code", "relative-path"),
        ('bash "$(pwd)/h.sh"', "codex", "relative-path"),
        ('bash "$CLAUDE_PROJECT_ROOT/h.sh"', "claude-code", "variable-never-set"),
        ("bash $(git rev-parse --show-toplevel)/h.sh", "codex", "variable-unquoted"),
        ("node h.sh", "gemini", "script-wrong-interpreter"),
    ],
)
def test_a_command_that_does_not_reach_its_script(folder, command, host, rule):
    folder.write("h.sh", "#!/bin/sh\ndate >&2\n")
    register(folder, command, host)

    assert faults(folder) == [rule]


def test_a_function_finds_files_beside_the_library_that_defines_it(folder):
    folder.write("lib/a.sh", 'load() { . "$(dirname "${BASH_SOURCE[0]}")/b.sh"; }\n')
    folder.write("lib/b.sh", "grep -q x && exit 2\n")
    add_hook(folder, "sh", '. "$(git rev-parse --git-common-dir)/../lib/a.sh"\ntype load || exit 0\nload\nexit 0')

    assert (faults(folder), folder.report("--select", "hook")["not_run"]) == ([], [])


@pytest.mark.parametrize("statement", ["from kit.gone import deny", "import kit.gone", "import kit.helper"])
def test_a_module_that_its_own_package_lacks_is_missing(folder, statement):
    folder.write("hooks/kit/__init__.py", "")
    folder.write("hooks/kit/helper.py", "from .gone import deny\n")
    add_hook(folder, "py", statement)

    assert faults(folder) == ["script-missing"]


def test_a_module_that_a_change_deletes_is_not_taken_for_an_installed_one(repo):
    module = repo.write("hooks/helper.py", "")
    add_hook(repo, "py", "import helper, yaml")
    base = repo.commit()
    module.unlink()
    repo.commit()

    assert faults(repo, "--changed-since", base) == ["script-missing"]


def test_a_here_document_that_is_too_costly_to_parse_is_not_run(folder):
    add_hook(folder, "sh", "cat <<END\n" + "$name, " * 30_000 + "\nEND")

    assert "long lines of a here-document" in str(folder.report("--select", "hook")["not_run"])


SOUND = [
    ("sh", 'f=$(jq -r .tool_input.file_path)\nfor p in .env a.lock; do [[ $f == "$p" || $f == */"$p" || $f == */$p ]] && exit 2; done\nexit 0'),
    ("sh", JQ + 'if false; then cmd2=a; fi\n[[ $cmd$cmd2 == *x* ]] && exit 2\nexit 0'),
    ("py", PY + 'import shlex\nif shlex.split(json.load(sys.stdin)["tool_input"]["command"])[0] not in ("ls", "cat"):\n  sys.exit(2)\nprint(\'{"decision": "approve"}\')'),
    ("mjs", 'const raw = await (async () => "text")();\nif (raw === process.env.WORD) process.exit(2);'),
    ("js", 'const raw = require("fs").readFileSync(0, "utf8");\nprocess.stdout.write(raw);'),
    ("sh", 'f=$(jq -r .tool_input.file_path)\ncase $(basename "$f") in a.lock) exit 2;; esac\ncase ${f#"$PWD"/} in src/*) exit 2;; esac'),
    ("js", READ_JS + 'try { if (input.tool_input.a) throw new Error("not allowed"); } catch {}\nif (input.tool_input.b) console.log(\'' + NESTED + "');\nprocess.exitCode = input.tool_input.c ? 1 : 0;"),
    ("sh", 'echo \'{"systemMessage": "Blocked tickets: 3"}\''),
    ("sh", "bash -o pipefail -c '{ grep -q x && exit 2; exit 0; } | cat'"),
    ("py", PY + 'import argparse\np = argparse.ArgumentParser()\np.add_argument("--enforce", action="store_true")\ntry:\n  if p.parse_args().enforce and json.load(sys.stdin):\n    sys.exit(2)\nexcept Exception:\n  pass'),
    ("sh", 'grep -q "grep -r" && { echo "Warning: rg is faster" >&2; exit 1; }\nexit 0'),
    ("sh", 'if command -v jq >/dev/null; then cmd=$(jq -er .tool_input.command) || exit 2; else cmd=$(cat); fi\n' + SH_DENY),
    ("sh", JQ + 'if [[ $cmd == *x* ]]; then echo no >&2; exit 2; fi\ncommand -v notify-send >/dev/null || exit 0\nnotify-send ok'),
    ("sh", 'set -euo pipefail\ntmp=$(mktemp)\ntrap \'rm -f "$tmp"\' EXIT\ncat > "$tmp"\nif grep -q x "$tmp"; then echo "Blocked" >&2; exit 2; fi'),
    ("sh", JQ + 'rc=0\nfor p in a b; do if [[ $cmd == *$p* ]]; then echo "Blocked: $p" >&2; rc=2; fi; done\nexit $rc'),
    ("sh", JQ + 'check() { [[ $1 == *x* ]] && { echo "Blocked" >&2; return 1; }; return 0; }\ncheck "$cmd" || exit 2'),
    ("py", PY + 'if "x" in sys.stdin.read():\n  sys.exit(2)\ntry:\n  open("count", "a").write("1")\nexcept Exception:\n  pass'),
    ("py", PY + 'try:\n  words = open("words").read().split()\nexcept Exception:\n  words = ["sudo"]\ntext = sys.stdin.read()\nif any(w in text for w in words):\n  sys.exit(2)'),
    ("py", PY + 'class No(Exception):\n  pass\ntry:\n  if "x" in sys.stdin.read():\n    raise No("Blocked: x")\nexcept No as e:\n  print(e, file=sys.stderr)\n  sys.exit(2)'),
    ("py", PY + 'def main():\n  if "x" in sys.stdin.read():\n    sys.exit(2)\ntry:\n  main()\nexcept SystemExit:\n  raise\nexcept BaseException:\n  sys.exit(2)'),
    ("py", PY + 'bad = []\nfor w in ("a", "b"):\n  if w in sys.stdin.read():\n    bad.append(f"Blocked: {w}")\nfor line in bad:\n  print(line, file=sys.stderr)\nsys.exit(2 if bad else 0)'),
    ("py", PY + 'if "x" in sys.stdin.read():\n  print("Blocked: x", file=sys.stderr)\n  print(json.dumps(' + NESTED + "))"),
    ("js", READ_JS + 'function judge(c) { return c.includes("x") ? { code: 2, why: "Blocked: x" } : { code: 0 }; }\nconst r = judge(input.tool_input.command);\nif (r.why) console.error(r.why);\nprocess.exit(r.code);'),
    ("js", READ_JS + 'switch (input.tool_name) { case "A": case "B": console.error("Blocked"); process.exit(2); default: break; }'),
    ("py", PY + 'if not sys.stdin.read():\n  print("Error: no input", file=sys.stderr)\n  sys.exit(1)'),
    ("js", 'function check(p) { if (p.startsWith("/")) throw new Error("Absolute paths are not allowed"); }\ntry { check(process.env.LOG); } catch {}\nif (!process.env.TOKEN) process.exit(1);'),
]  # fmt: skip


@pytest.mark.parametrize(("suffix", "code"), SOUND)
def test_a_sound_hook_is_followed_and_quiet(folder, suffix, code):
    add_hook(folder, suffix, code)

    assert faults(folder) == []
    assert folder.report("--select", "hook")["not_run"] == []


@pytest.mark.parametrize(
    ("rule", "suffix", "code", "keys", "level", "says"),
    [
        ("gate-fails-open", "sh", "cmd=$(jq -r .tool_input.command 2>/dev/null)\n" + SH_DENY, {}, "note", "jq is missing"),
        ("gate-fails-open", "sh", "command -v jq >/dev/null || exit 0\n" + JQ + SH_DENY, {}, "warning", "jq is not installed"),
        ("gate-fails-open", "sh", "command -v rg >/dev/null || exit 0\n" + JQ + SH_DENY, {}, "note", "rg is not installed"),
        ("gate-fails-open", "py", PY + 'try:\n  e = json.load(sys.stdin)\nexcept Exception:\n  sys.exit(0)\nif "x" in e["cwd"]:\n  sys.exit(2)', {}, "note", "cannot be parsed"),
        ("gate-fails-open", "py", PY + 'try:\n  bad = "x" in json.load(sys.stdin)["cwd"]\nexcept Exception:\n  sys.exit(0)\nif bad:\n  sys.exit(2)', {}, "warning", "an error"),
        ("event-logged", "sh", "cat >> notes/events.log", AFTER, "warning", "to a file"),
        ("event-logged", "sh", "cat >> logs/events.log", AFTER, "note", "to a file"),
        ("event-logged", "sh", "cat >> notes/events.log", {"event": "SessionEnd"}, "note", "to a file"),
        ("field-never-sent", "sh", 'cmd=$(jq -er .command) || exit 2\n' + SH_DENY, {}, "error", "denies every call"),
        ("field-never-sent", "sh", 'f=$(jq -r ".path // empty")\n[ -z "$f" ] || prettier -w "$f"', AFTER, "warning", "nothing to work on"),
    ],
)  # fmt: skip
def test_the_level_follows_the_evidence(repo, rule, suffix, code, keys, level, says):
    repo.write(".gitignore", "logs/\n")
    add_hook(repo, suffix, code, **keys)

    (finding,) = repo.report("--select", f"hook/{rule}")["findings"]

    assert (finding["level"], says in finding["message"]) == (level, True)


@pytest.mark.parametrize(
    ("host", "command", "mended"),
    [
        ("claude-code", "bash ./tools/h.sh --all", 'bash "$CLAUDE_PROJECT_DIR/tools/h.sh" --all'),
        ("claude-code", 'bash "tools/h.sh"', 'bash "$CLAUDE_PROJECT_DIR/tools/h.sh"'),
        ("codex", "bash tools/h.sh", 'bash "$(git rev-parse --show-toplevel)/tools/h.sh"'),
        ("claude-code", "cd tools && bash h.sh", "cd tools && bash h.sh"),
        ("claude-code", "bash 'tools/h.sh'", "bash 'tools/h.sh'"),
    ],
)
def test_fix_starts_a_relative_path_from_the_root_where_that_is_safe(folder, host, command, mended):
    folder.write("tools/h.sh", "make\n")
    register(folder, command, host)

    folder.run("--select", "hook/relative-path", "--fix")

    (group,) = json.loads((folder.root / FILES[host]).read_text())["hooks"]["PreToolUse"]
    assert group["hooks"][0]["command"] == mended


@posix_only
@pytest.mark.parametrize("start", ["\ufeff#!/bin/bash\n", ""], ids=["byte order mark", "no first line"])
@pytest.mark.parametrize(
    ("test", "host", "expected"),
    [
        ("[ -f a ]", "claude-code", []),
        ("[[ -f a ]]", "claude-code", ["bash-syntax-under-sh"]),
        ("[[ -f a ]]", "codex", []),
    ],
)
def test_a_shell_script_whose_interpreter_is_not_seen_runs_in_the_shell_of_its_host(
    folder, start, test, host, expected
):
    folder.write("h.sh", f"{start}if {test}; then echo No >&2; exit 2; fi\n", executable=True)
    register(folder, f"{ROOTS[host]}h.sh", host)

    assert faults(folder) == expected


def test_text_whose_characters_are_tested_before_it_is_run_is_only_a_note(folder):
    code = (
        'p = json.load(sys.stdin)["tool_input"]["file_path"]\nif re.fullmatch(r"[a-z/.]+", p):\n  os.system(f"wc {p}")'
    )
    add_hook(folder, "py", PY + code)

    assert [each["level"] for each in folder.report("--select", "hook/event-run-as-code")["findings"]] == ["note"]


def test_only_a_matched_tool_that_names_the_field_otherwise_is_reported(folder):
    add_hook(
        folder, "sh", "case $(jq -r .tool_input.file_path) in *.lock) exit 2;; esac", matcher="Bash|Edit|NotebookEdit"
    )

    (finding,) = folder.report("--select", "hook/field-never-sent")["findings"]

    assert "for NotebookEdit, so" in finding["message"]
    assert finding["message"].endswith("It sends notebook_path")


def test_a_formatter_leaves_only_its_wait_unchecked(folder):
    register(
        folder, "jq -r .tool_input.file_path | xargs true; npx prettier --write .", event="PostToolUse", timeout=None
    )

    assert [each["rule"] for each in folder.report("--select", "hook")["not_run"]] == ["hook/wait-unbounded"]


def test_a_function_of_a_script_that_is_not_followed_is_not_called_an_installed_program(folder):
    add_hook(folder, "sh", '. "$KIT/answers.sh"\nset -e\nanswer')

    assert "installed program" not in str(folder.report("--select", "hook")["not_run"])


def test_the_remedy_for_crlf_names_the_attribute_that_causes_it(repo):
    add_hook(repo, "sh", "#!/bin/bash\ndate")
    repo.write(".gitattributes", "* text eol=crlf\n")
    repo.commit()

    (finding,) = repo.report("--select", "hook/script-crlf")["findings"]

    assert "eol=crlf" in finding["remedy"]
