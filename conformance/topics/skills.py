"""Which skills, subagents and commands each host loads, and what it makes of them."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from conformance.trial import HOSTS, Call, Session, Trial

FOLDERS = {"claude-code": ".claude", "codex": ".codex", "gemini": ".gemini", "copilot": ".github"}
LONG_LISTING = {"SLASH_COMMAND_TOOL_CHAR_BUDGET": "100000", "SKILL_CHAR_BUDGET": "100000"}


def definition(more: str = "", *, name: str | None = "NAME", description: str | None = "ABOUT rows.") -> str:
    """Each file gets words of its own in place of NAME and ABOUT, by which it is known in a request."""
    lines = [
        f"{key}: {value}" for key, value in {"name": name, "description": description}.items() if value is not None
    ]
    return "---\n" + "".join(f"{line}\n" for line in [*lines, more] if line) + "---\nCount them.\n"


SOUND = definition()
SYNTAX = {
    "no fault": SOUND,
    "CRLF line ends": SOUND.replace("\n", "\r\n"),
    "a byte order mark": "\ufeff" + SOUND,
    "no frontmatter": "Count them.\n",
    "a blank line before the frontmatter": "\n" + SOUND,
    "a comment before the frontmatter": "<!-- made -->\n" + SOUND,
    "no closing ---": SOUND.replace("\n---\n", "\n"),
    "a closing ----": SOUND.replace("\n---\n", "\n----\n"),
    "spaces after ---": SOUND.replace("---\n", "--- \n"),
    "a line that is not indented": definition("Use it often."),
    "an unclosed quote": definition(description='"ABOUT rows.'),
    "text after a closing quote": definition(description='"ABOUT" rows.'),
    "text with a colon after a closing quote": definition(description='"ABOUT" use when: asked'),
    "tab indentation": definition("model:\n\tinherit"),
    "a tab on a blank line": definition("\t\nmodel: inherit"),
    "an emoji escaped as in JSON": definition(description='"ABOUT \\ud83e\\uddf9"'),
    "a folded description": definition(description=">\n  ABOUT\n  rows."),
    "a colon in the description": definition(description="ABOUT use when: asked"),
    "a colon in a description of two lines": definition(description="ABOUT use when: asked\n  or told."),
    "a colon in the description's second line": definition(description="ABOUT rows.\n  Use it when: asked."),
    "a colon in the description, and CRLF": definition(description="ABOUT use when: asked").replace("\n", "\r\n"),
    "a colon at the description's end": definition(description="ABOUT such as:"),
    "a colon inside the description and at its end": definition(description="ABOUT use: such as:"),
    "a backtick in the description and a colon at its end": definition(description="ABOUT `x` such as:"),
    **{
        f"a description that starts with {sign}": definition(description=f"{text} ABOUT rows.")
        for sign, text in {
            "[": "[beta]",
            "{": "{x}",
            "`": "`x`",
            "@": "@x",
            "**": "**x**",
            "%": "%x",
            "- ": "-",
        }.items()
    },
    "description twice": definition("description: ABOUT again."),
    "name twice": definition("name: NAME"),
    "model twice": definition("model: inherit\nmodel: inherit"),
    "no name": definition(name=None),
    "an empty name": definition(name='""'),
    "no description": definition(description=None),
    "an empty description": definition(description='""'),
    "a list as the description": definition(description="[ABOUT, rows]"),
    "a description of 1,100 characters": definition(description="ABOUT " + "x" * 1091),
    "an unknown key": definition("owner: web"),
    "a name unlike its path": definition(name="NAME-b"),
    "a name of 70 characters": definition(name="NAME" + "x" * 62),
    **{
        f"a name with {what}": definition(name=text)
        for what, text in {
            "capitals": "NAME-B",
            "a space": "NAME b",
            "a dot": "NAME.b",
            "an underscore": "NAME_b",
            "a leading underscore": "_NAME",
            "a leading hyphen": "-NAME",
            "a colon": "team:NAME",
            "brackets": "NAME (b)",
            "a slash": "NAME/b",
            "an ampersand": "NAME & b",
            "an accent": "NAME-é",
            "a Japanese letter": "NAME-表",
        }.items()
    },
}
SKILL_FIELDS = (
    *("argument-hint: [file]", "argument-hint: [file] [style]", "argument-hint: 3", "argument-hint:"),
    *("metadata: tables", "metadata: [a]", "metadata: {version: 2}", "metadata: {a: {b: c}}", "metadata:"),
    *("allowed-tools:", "allowed-tools: [Read]", "allowed-tools: Read, Grep", "allowed-tools: {Read: true}"),
    *('user-invocable: "true"', "user-invocable: yes", "user-invocable:", 'disable-model-invocation: "false"'),
    *("license: 3", "model: [a]", "license: [MIT]", "compatibility: [a]", "disable-model-invocation:"),
)
SKILLS = {
    **SYNTAX,
    **{line: definition(line) for line in SKILL_FIELDS},
    "metadata twice": definition("metadata: {a: b}\nmetadata: {a: c}"),
    "a metadata key twice": definition("metadata:\n  a: b\n  a: c"),
    "a colon in when_to_use": definition("when_to_use: Use when: asked"),
    "two bracketed words as the model": definition("model: [a] [b]"),
    "a colon in a nested value": definition("metadata:\n  a: b: c"),
    "a compatibility of 600 characters": definition("compatibility: " + "x" * 600),
}
SUBAGENT_FIELDS = (
    *("tools:", "tools: []", "tools: [Read, Grep]", "tools: [read_file, mcp_depot_ping]", "tools: read_file, glob"),
    *(
        "color: blue",
        "user-invocable: yes",
        "target: x",
        "metadata: x",
        "display_name: Tally",
        "mcpServers: {}",
        "mcp_servers: {}",
        "model: 3",
        "model: [a, b]",
        "model:",
        "max_turns: many",
    ),
)
SUBAGENTS = {**SYNTAX, **{line: definition(line) for line in SUBAGENT_FIELDS}}
SKILL_PATHS = {
    "the file name skill.md": "NAME/skill.md",
    "no folder of its own": "NAME.md",
    "a folder in a group": "group/NAME/SKILL.md",
}
SUBAGENT_PATHS = {"a file in a subfolder": "group/NAME.md", "a file name that starts with _": "_NAME.md"}

Probes = dict[str, dict[str, Any]]
"""For each observation, the files that it is about."""


def numbered(probes: Probes) -> Probes:
    def filled(value: Any, number: int) -> Any:
        return json.loads(json.dumps(value).replace("NAME", f"probe{number:03}").replace("ABOUT", f"about{number:03}"))

    return {label: filled(files, number) for number, (label, files) in enumerate(probes.items())}


def skill_probes(host: str) -> Probes:
    folder = f"{FOLDERS[host]}/skills"
    return numbered(
        {label: {f"{folder}/NAME/SKILL.md": text} for label, text in SKILLS.items()}
        | {label: {f"{folder}/{path}": SOUND} for label, path in SKILL_PATHS.items()}
        | {
            "a folder that is a symlink": {f"{folder}/NAME": ["symlink", "../../a/NAME"], "a/NAME/SKILL.md": SOUND},
            "a SKILL.md that is a symlink": {
                f"{folder}/NAME/SKILL.md": ["symlink", "../../../a/NAME/SKILL.md"],
                "a/NAME/SKILL.md": SOUND,
            },
        }
    )


def subagent_probes(host: str) -> Probes:
    folder = f"{FOLDERS[host]}/agents"
    return numbered(
        {label: {f"{folder}/NAME.md": text} for label, text in SUBAGENTS.items()}
        | {label: {f"{folder}/{path}": SOUND} for label, path in SUBAGENT_PATHS.items()}
    )


def command_probes() -> Probes:
    labels = [label for label in SYNTAX if "name" not in label]
    return numbered({label: {".claude/commands/NAME.md": SYNTAX[label]} for label in labels})


def place_probes() -> Probes:
    folders = [*FOLDERS.values(), ".agents", ".cursor"]
    return numbered({f"{folder}/skills": {f"{folder}/skills/NAME/SKILL.md": SOUND} for folder in folders})


def files_of(probes: Probes) -> dict[str, Any]:
    return {path: content for files in probes.values() for path, content in files.items()}


def offered(host: str, probes: Probes, session: Session) -> dict[str, str]:
    text = json.dumps(session.requests[0])
    if host == "gemini":  # It also lists the project's files.
        text = "".join(re.findall(r"<available_\w+>.*?</available_\w+>", text))

    def state(number: int) -> str:
        if f"probe{number:03}" not in text:
            return "not loaded"
        # Codex lists names only.
        return "loads" if f"about{number:03}" in text or host == "codex" else "loads without its description"

    return {label: state(number) for number, label in enumerate(probes)}


def listing_trial(host: str, name: str, probes: Probes, **more: Any) -> Trial:
    files = files_of(probes)
    return Trial(
        host, name, files, [], lambda session: offered(host, probes, session), environment=LONG_LISTING, **more
    )


def _fenced(line: str, language: str = "sh") -> str:
    return f"```{language}\n{line}\n```"


BODIES = {
    "$1 in prose": "Count $1 now.",
    "$1.50 in prose": "It costs $1.50.",
    "$0 in a code span": "`echo $0`",
    "$1 in a code span": "`echo $1`",
    "$1 in a code block": _fenced('echo "$1"'),
    "$1,000 in prose": "It costs $1,000 now.",
    "$1/month in prose": "It costs $1/month.",
    "awk: print $0": _fenced("awk '{ print $0 }'"),
    "awk: print $1/1024": _fenced("awk '{print $1/1024}'"),
    "awk: print $9, $1": _fenced("awk '{ print $9, $1 }'"),
    "awk: print NR, $1": _fenced("awk '{ print NR, $1 }'"),
    "awk: printf with $1": _fenced("""awk '{ printf "%s", $1 }'"""),
    "awk: total += $1": _fenced("awk '{ total += $1 }'"),
    "awk: $1 == 3": _fenced("awk '$1 == 3'"),
    "print $1 without awk": _fenced("print $1"),
    "$1 in a shell function": _fenced('greet() {\n  echo "$1"\n}'),
    "$1 in SQL": _fenced("select * from t where id = $1", "sql"),
    "$1 in single quotes": _fenced("echo '$1'"),
    "$2 beyond the arguments": _fenced("echo $2"),
    "\\$1": _fenced("awk '{ print \\$1 }'"),
    "${1}": _fenced('echo "${1}"'),
    "$(1)": _fenced("awk '{ print $(1) }'"),
}


def argument_files() -> dict[str, str]:
    return {
        f".claude/skills/tally{number}/SKILL.md": definition('argument-hint: "A B"', name=f"tally{number}")
        + f"start{number}\n{text}\nend{number}\n"
        for number, text in enumerate(BODIES.values())
    }


def _arguments_trial(name: str, arguments: str) -> Trial:
    def observe(session: Session) -> dict[str, str]:
        given = dict(re.findall(r"start(\d+)\\n(.*?)\\nend\d", json.dumps(session.requests[-1])))
        return {label: "rewritten" if "given-" in given[str(number)] else "kept" for number, label in enumerate(BODIES)}

    calls = [Call("Skill", {"skill": f"tally{number}", "args": arguments}) for number in range(len(BODIES))]
    return Trial("claude-code", name, argument_files(), calls, observe)


PRELOADED = {
    "a plain skill": "",
    "disable-model-invocation: true": "disable-model-invocation: true",
    "user-invocable: false": "user-invocable: false",
}


def preload_files(lines: Mapping[str, str]) -> dict[str, str]:
    skills = {f"rules{number}": line for number, line in enumerate(lines.values())}
    return {
        ".claude/agents/tally.md": definition(f"skills: [{', '.join(skills)}]", name="tally"),
        **{
            f".claude/skills/{name}/SKILL.md": definition(line, name=name) + f"body-of-{name}\n"
            for name, line in skills.items()
        },
    }


def start_subagent(name: str) -> Call:
    return Call("Agent", {"subagent_type": name, "description": "Count", "prompt": "Count", "run_in_background": False})


def _preloaded(session: Session) -> dict[str, bool]:
    return {label: session.told_model(f"body-of-rules{number}") for number, label in enumerate(PRELOADED)}


def trials() -> Iterator[Trial]:
    for host in HOSTS:
        yield listing_trial(host, "a skill with", skill_probes(host))
        yield listing_trial(host, "a skill in", place_probes())
    for host in ("claude-code", "copilot"):
        yield listing_trial(host, "a subagent with", subagent_probes(host))
    # Without a terminal, Gemini CLI offers the model only the subagents of the home folder.
    in_home = listing_trial("gemini", "a subagent with", subagent_probes("gemini"))
    yield in_home._replace(files={}, home=in_home.files)
    yield listing_trial("claude-code", "a command with", command_probes())
    yield _arguments_trial("a skill that is given two arguments", "given-a given-b")
    yield _arguments_trial("a skill that is given no argument", "")
    yield Trial("claude-code", "a subagent preloads", preload_files(PRELOADED), [start_subagent("tally")], _preloaded)
