"""A company's policy, in a git repository of its own."""

from rule_support import add_rule
from support import Repo

POLICY = "packs: [lint/team]\nlock: [team/check]\n"
SUPPRESSING = "extends: .wb-lint/company\nsuppressions: [{rule: team/check, paths: ['*'], reason: Later}]\n"


def company_policy(beside):
    """Its locked rule forbids `debug: true` in `*.conf.json`. The tag is `v1`."""
    company = Repo(beside.root.with_name("company")).init()
    add_rule(company, assert_="data.debug != true", message="Debugging is on")
    (company.root / ".wb-lint.yaml").unlink()
    company.write("policy.yaml", POLICY)
    company.write("README.md", "Not part of the policy.\n")
    company.commit()
    company.git("tag", "v1")
    return company


def address(company, revision="v1"):
    return f"{company.root.as_uri()}@{revision}"
