"""Which instruction files reach the model. Each probe is a file with a marker word of its own."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from conformance import calls
from conformance.trial import Session, Trial

SOURCE = "src/app/main.ts"
"""The file that the model reads, so that scoped instructions can load."""
BUDGET = 32768

# What stands in the importing file, by probe. TARGET is the probe's own file.
IMPORTS = {
    "alone on its line": "@TARGET",
    "after ./": "@./TARGET",
    "in a sentence": "See @TARGET for more",
    "before a full stop": "See @TARGET.",
    "before a comma": "See @TARGET, please",
    "before a colon": "See @TARGET: it helps",
    "before a semicolon": "See @TARGET; it helps",
    "before a question mark": "Seen @TARGET?",
    "before a bracket": "(see @TARGET)",
    "before a bracket and a full stop": "(see @TARGET).",
    "before an ideographic full stop": "See @TARGET\u3002",
    "with an anchor": "@TARGET#part",
    "with a line number": "@TARGET:12",
    "after a bracket": "More (@TARGET )",
    "after a letter": "me@TARGET",
    "in quotes": 'See "@TARGET"',
    "in bold": "See **@TARGET**",
    "after bold": "**See:**@TARGET",
    "in a list": "- @TARGET",
    "in a heading": "## @TARGET",
    "in a quotation": "> @TARGET",
    "in a table": "| a |\n|---|\n| @TARGET |",
    "as a link's text": "[@TARGET](https://example.com)",
    "in backticks": "Not ` @TARGET `",
    "in backticks in a list": "- Not ` @TARGET `",
    "in a fence": "```\n@TARGET\n```",
    "in a fence of tildes": "~~~\n@TARGET\n~~~",
    "in indented code": "Code:\n\n    @TARGET",
    "in a comment": "<!-- @TARGET -->",
    "in a comment in a sentence": "Not <!-- @TARGET --> now",
    "between tags in a sentence": "See <b>@TARGET</b>",
    "in italics": "See _@TARGET_",
    "in a fence in a list": "- Code:\n  ```\n  @TARGET\n  ```",
    "in an HTML block": "<rules>\n@TARGET\n</rules>",
}
SUFFIXES = (
    *(".json", ".jsonc", ".yaml", ".toml", ".txt", ".rst", ".mdx", ".mdc", ".markdown", ".ts", ".py", ".sql"),
    *(".prisma", ".tf", ".nix", ".pdf", ".png"),
)
# The frontmatter of a rule, by probe. KEY is the host's key for globs.
FRONTMATTER = {
    "a list": '---\nKEY:\n  - "src/**"\n---\n',
    "a text": '---\nKEY: "src/**"\n---\n',
    "a text with commas": '---\nKEY: "lib/**, src/**"\n---\n',
    "commas in a list": '---\nKEY: ["lib/**, src/**"]\n---\n',
    "a bare star": "---\nKEY: **/*.ts\n---\n",
    "a bare star in a list": "---\nKEY:\n  - **/*.ts\n---\n",
    "a bare star in brackets": "---\nKEY: [**/*.ts]\n---\n",
    "brackets beside a bare colon": '---\ndescription: Use: always\nKEY: ["src/**"]\n---\n',
    "a bare colon": '---\ndescription: Use: always\nKEY: "src/**"\n---\n',
    "quoted texts with commas": '---\nKEY: "lib/**", "src/**"\n---\n',
    "an open quote": '---\nKEY: "src/**\n---\n',
    "a tab": '---\nKEY:\n\t- "src/**"\n---\n',
    "a repeated key": '---\nKEY: "lib/**"\nKEY: "src/**"\n---\n',
    "no closing line": '---\nKEY: "src/**"\n',
    "a blank line first": '\n---\nKEY: "src/**"\n---\n',
    "a comment first": '<!-- Generated -->\n---\nKEY: "src/**"\n---\n',
    "a byte order mark": '\ufeff---\nKEY: "src/**"\n---\n',
    "CRLF": '---\r\nKEY: "src/**"\r\n---\r\n',
    "CRLF and a bare star": "---\r\nKEY: **/*.ts\r\n---\r\n",
    "an empty list": "---\nKEY: []\n---\n",
    "a mapping": '---\nKEY:\n  include: "src/**"\n---\n',
    "a number": "---\nKEY: 5\n---\n",
    "the key globs": '---\nglobs: "src/**"\nalwaysApply: false\n---\n',
    "the key paths": '---\npaths: "src/**"\n---\n',
    "the key applyTo": '---\napplyTo: "src/**"\n---\n',
    "none": "",
}
GLOBS = (
    *("*.ts", "main.ts", "app", "app/**", "app/*.ts", "src", "src/", "src/*", "src/*.ts", "src/**/*", "src/**.ts"),
    *("./src/**", "/src/**", "**/*.{js,ts}", "{lib,src}/**", "**/*.TS", "**/*.[jt]s", "**/*.(js|ts)", "src\\app\\*"),
    *("lib/**", "!lib/**", "**/app", "**/app/*.ts", "src/{app,lib/**", "src/**,!src/app/**", "lib/** src/**", "**"),
)


def marker(path: str) -> str:
    return f"word{hashlib.sha256(path.encode()).hexdigest()[:10]}"


class Observer(NamedTuple):
    paths: dict[str, str]
    """The file of each probe."""

    def __call__(self, session: Session) -> dict[str, str]:
        first = json.dumps(next(each for each in session.requests if each.get("tools")))

        def when(word: str) -> str:
            if word in first:
                return "at the start"
            return "on demand" if session.told_model(word) else "never"

        return {probe: when(marker(path)) for probe, path in self.paths.items()}


def _trial(
    host: str, name: str, probes: Mapping[str, tuple[str, str]], others: Mapping[str, Any] = {}, folder: str = ""
) -> Trial:
    """`probes` has, by name, a path and the text that comes before its marker."""
    files = {SOURCE: "export {};\n"} | {path: f"{text}\n{marker(path)}\n" for path, text in probes.values()}
    observer = Observer({probe: path for probe, (path, _) in probes.items()})
    return Trial(host, name, {**files, **others}, [calls.read(host, SOURCE)], observer, folder=folder)


def _places(*paths: str) -> dict[str, tuple[str, str]]:
    return {path: (path, "") for path in paths}


def _imports(host: str, file: str) -> Trial:
    probes = {name: (f"docs/{number}.md", "") for number, name in enumerate(IMPORTS)}
    lines = [text.replace("TARGET", probes[name][0]) for name, text in IMPORTS.items()]
    for name, written, path in (
        ("a space", "docs/a b.md", "docs/a b.md"),
        ("an escaped space", "docs/c\\ d.md", "docs/c d.md"),
        ("a backslash", "docs\\e.md", "docs/e.md"),
        ("a hidden folder", ".notes/f.md", ".notes/f.md"),
        ("an underscore first", "_g.md", "_g.md"),
        ("no suffix", "NOTES", "NOTES"),
        ("a folder", "guides/", "guides/k.md"),
        ("a star", "more/*.md", "more/l.md"),
        ("a slash first", "/docs/m.md", "docs/m.md"),
        ("another letter case", "docs/N.md", "docs/n.md"),
        ("the word import first", "import docs/o.md", "docs/o.md"),
    ):
        probes[name] = (path, "")
        lines.append(f"@{written}")
    probes |= {f"hop {hop}": (f"hops/n{hop}.md", f"@n{hop + 1}.md\n") for hop in range(1, 13)}
    for suffix in SUFFIXES:
        probes[f"the suffix {suffix}"] = (f"kinds/a{suffix}", "")
        lines.append(f"@kinds/a{suffix}")
    probes["from the root, in an imported file"] = ("docs/p.md", "")
    others = {file: "\n\n".join([*lines, "@hops/n1.md", "@docs/q.md\n"]), "docs/q.md": "@docs/p.md\n"}
    return _trial(host, "imports", probes, others)


def _rules(host: str, key: str, pattern: str, globs: tuple[str, ...]) -> Trial:
    texts = {name: text.replace("KEY", key) for name, text in FRONTMATTER.items()}
    texts |= {f"the glob {glob}": f"---\n{key}: '{glob}'\n---\n" for glob in globs}
    return _trial(host, "rules", {name: (pattern.format(n), text) for n, (name, text) in enumerate(texts.items())})


def trials() -> Iterator[Trial]:
    everywhere = _places(
        *("CLAUDE.md", "CLAUDE.local.md", ".claude/CLAUDE.md", ".claude/CLAUDE.local.md", ".claude/AGENTS.md"),
        *("AGENTS.md", "AGENT.md", ".codex/AGENTS.md", ".agents/AGENTS.md", ".github/AGENTS.md", ".cursorrules"),
        *("GEMINI.md", ".gemini/GEMINI.md", "src/CLAUDE.md", "src/GEMINI.md", "src/.claude/CLAUDE.md"),
        *(".claude/rules/a.md", ".claude/rules/deep/b.md", ".claude/rules/c.mdc", ".claude/rules/d.txt"),
        *(".claude/rules/e.MD", "src/.claude/rules/f.md", ".cursor/rules/g.mdc", ".codex/rules/h.md"),
        *(".github/copilot-instructions.md", "copilot-instructions.md", ".github/instructions/i.instructions.md"),
        *(".github/instructions/deep/j.instructions.md", ".github/instructions/k.md", ".github/l.instructions.md"),
        *(".github/instructions/copilot-instructions.md", "src/.github/copilot-instructions.md"),
    )
    other_case = _places("claude.md", "agents.md", "gemini.md", ".github/Copilot-Instructions.md")
    for host in ("claude-code", "codex", "gemini", "copilot"):
        yield _trial(host, "places", everywhere)
        yield _trial(host, "letter case", other_case)
    for host, file in (("claude-code", "CLAUDE.md"), ("gemini", "GEMINI.md"), ("copilot", "AGENTS.md")):
        yield _imports(host, file)
    yield _rules("claude-code", "paths", ".claude/rules/{}.md", GLOBS)
    yield _rules("copilot", "applyTo", ".github/instructions/{}.instructions.md", GLOBS)

    agents = _places("AGENTS.md", "src/AGENTS.md", "docs/a.md") | {"AGENTS.md": ("AGENTS.md", "@docs/a.md\n")}
    for host in ("claude-code", "codex"):
        yield _trial(host, "AGENTS.md alone", agents)
    for other in ("CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md", "src/CLAUDE.md"):
        yield _trial("claude-code", f"AGENTS.md and {other}", agents | _places(other))
    yield _trial("claude-code", "AGENTS.md and an empty CLAUDE.md", agents, {"CLAUDE.md": ""})
    yield _trial("claude-code", "AGENTS.md in its folder", _places(".claude/AGENTS.md", "AGENTS.override.md"))
    yield _trial("claude-code", "a path without an at sign", _places("AGENTS.md"), {"CLAUDE.md": "AGENTS.md"})
    yield _trial("codex", "an override", _places("AGENTS.md", "AGENTS.override.md"))
    yield _trial("codex", "an empty override", _places("AGENTS.md"), {"AGENTS.override.md": ""})
    fallback = {".codex/config.toml": 'project_doc_fallback_filenames = ["TEAM.md"]\n'}
    yield _trial("codex", "a fallback name", _places("TEAM.md"), fallback)
    names = {".gemini/settings.json": {"context": {"fileName": ["AGENTS.md"]}}}
    yield _trial("gemini", "another name", _places("AGENTS.md", "GEMINI.md"), names)
    former = {".gemini/settings.json": {"contextFileName": "AGENTS.md"}}
    yield _trial("gemini", "the former key for another name", _places("AGENTS.md", "GEMINI.md"), former)

    def ending_at(path: str, size: int) -> dict[str, tuple[str, str]]:
        return {path: (path, "x" * (size - len(marker(path)) - 1))}

    raised = {".codex/config.toml": f"project_doc_max_bytes = {2 * BUDGET}\n"}
    yield _trial("codex", "the last byte of the budget", ending_at("AGENTS.md", BUDGET))
    yield _trial("codex", "a byte past the budget", ending_at("AGENTS.md", BUDGET + 1))
    yield _trial("codex", "a raised budget", ending_at("AGENTS.md", BUDGET + 1), raised)
    shared = ending_at("AGENTS.md", 20000) | ending_at("src/AGENTS.md", 20000)
    yield _trial("codex", "a shared budget", shared, folder="src")
    yield _trial("claude-code", "a long file", ending_at("CLAUDE.md", 4 * BUDGET))

    scoped = {
        f"the glob {glob}": (f"src/.claude/rules/{number}.md", f"---\npaths: '{glob}'\n---\n")
        for number, glob in enumerate(("app/*.ts", "src/app/*.ts"))
    }
    yield _trial("claude-code", "rules in a subfolder", scoped)
    linked = _places("common/a.md", "common/b.md", "common/rules/c.md", "docs/d.md", "docs/e.md", "f.md", "common/f.md")
    links = {
        "CLAUDE.md": ("symlink", "common/main.md"),
        "common/main.md": "@f.md\n",
        ".claude/rules/a.md": ("symlink", "../../common/a.md"),
        ".claude/rules/more": ("symlink", "../../common/rules"),
        ".claude/rules/imports.md": "@../../docs/d.md\n\n@docs/e.md\n",
    }
    yield _trial("claude-code", "symlinks, and imports in a rule", linked, links)
    sources = {
        ".github/copilot-instructions.md": "@c.md\n\n@docs/d.md\n\n@../docs/e.md\n",
        ".github/instructions/x.instructions.md": "@f.md\n",
    }
    targets = _places(".github/c.md", "docs/d.md", "docs/e.md", ".github/instructions/f.md")
    yield _trial("copilot", "files that import", targets, sources)
