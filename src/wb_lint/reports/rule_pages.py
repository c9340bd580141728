"""A rule as Markdown: what `explain` prints and the reference holds."""

from __future__ import annotations

import re
from typing import Any

from wb_lint.core import paths
from wb_lint.rules.rule_file import InForce, RuleFile


def level_words(entry: InForce) -> str:
    if not entry.is_on:
        return "off"
    varies = entry.file.rule.has_other_levels and entry.level("note") != entry.level("error")
    return f"{entry.level()} at most" if varies else entry.level()


def rule_page(file: RuleFile, levels: str, depth: int = 1) -> str:
    rule, examples = file.rule, file.examples
    fix = f" `--fix` can repair it: {rule.data['fix']['summary'].rstrip('.')}." if "fix" in rule.data else ""
    blocks = [
        f"{'#' * depth} {rule.id}",
        f"{rule.summary.rstrip('.')}.",
        f"Subject: `{rule.kind}`. Level: {levels}.{fix}",
        rule.help,
        "Not seen:",
        "\n".join(f"- {spot}" for spot in rule.all_blind_spots),
    ]
    for title, group in (("Fails", "fails"), ("Passes", "passes")):
        example = examples[group][0]
        blocks.append(f"**{title}**" + (f": {example['about']}" if "about" in example else ""))
        blocks += [_file_block(path, spec) for path, spec in (example["files"] or examples.get("given", {})).items()]
    return "\n\n".join(blocks) + "\n"


def _file_block(path: str, spec: Any) -> str:
    if spec is None:
        return f"`{path}` is absent."
    spec = {"text": spec} if isinstance(spec, str) else spec
    if "symlink" in spec:
        return f"`{path}` is a symlink to `{spec['symlink']}`."
    lines = spec.get("text", "").rstrip("\n").split("\n")
    text = "\n".join("".join(char if char.isprintable() else ascii(char)[1:-1] for char in line) for line in lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    mode = " (executable)" if spec.get("executable") else ""
    return f"`{path}`{mode}\n{fence}{paths.suffix_of(path)[1:]}\n{text}\n{fence}"
