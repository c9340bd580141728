"""A run trusts the built-in rule files, so they are validated and their examples run here."""

from pathlib import Path

import pytest
import yaml

from support import PROJECT, Repo
from wb_lint.expressions.syntax import nodes_of, parse
from wb_lint.rules.catalog import BUILT_IN_FOLDER, built_in_rules
from wb_lint.rules.template import Template

RULES = {file.id: file for file in built_in_rules()}


@pytest.mark.parametrize("pack", sorted({rule_id.partition("/")[0] for rule_id in RULES}))
def test_pack_loads_as_a_users_pack_would_and_its_examples_hold(pack):
    run = Repo(BUILT_IN_FOLDER).run("test", pack)

    assert run.code == 0, run.out + run.err


@pytest.mark.parametrize("rule_id", RULES)
def test_the_quick_reading_of_a_rule_loses_only_its_examples(rule_id):
    whole = yaml.load(Path(BUILT_IN_FOLDER, f"{rule_id}.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
    file = RULES[rule_id]

    assert file.rule.data.keys() | {"examples"} >= whole.keys()
    assert (file.kind, file.opt_in) == (whole["subject"], whole.get("opt_in", False))


@pytest.mark.parametrize("policy", sorted(PROJECT.glob("policies/**/*.yaml")), ids=lambda path: path.name)
def test_a_built_in_policy_file_is_a_valid_users_policy(policy, folder):
    folder.write(".wb-lint.yaml", policy.read_bytes())

    run = folder.run("rules")

    assert run.code == 0, run.err


@pytest.mark.parametrize("rule_id", RULES)
def test_no_expression_nests_one_if_in_another(rule_id):
    data = RULES[rule_id].rule.data
    parts = [data, data.get("let", {}), data.get("fix", {}), *data["cases"]]
    texts = [(key, text) for part in parts for key, text in part.items() if isinstance(text, str) and "if(" in text]
    sources = [
        each for key, text in texts for each in (Template(text).expressions if key in ("message", "cause") else [text])
    ]

    def calls_of_if(node):
        return [each for each in nodes_of(node) if (each["type"], each.get("value")) == ("function_expression", "if")]

    assert [
        source for source in sources if any(len(calls_of_if(call)) > 1 for call in calls_of_if(parse(source)))
    ] == []
