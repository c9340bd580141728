"""A user's rule pack, written into a temporary repository."""

import json


def add_rule(repo, name="check", config="", **keys):
    """Switches on `team/NAME`, by default over `*.conf.*` files. Keys given as None are left out."""
    rule = {
        "summary": "A setting is wrong",
        "subject": "document",
        "files": ["*.conf.*"],
        "level": "error",
        "message": "Wrong",
        "help": "Mend it.",
        "blind_spots": ["Other files are not seen."],
        "examples": {"fails": [{"files": {}}], "passes": [{"files": {}}]},
    } | {key.rstrip("_"): value for key, value in keys.items()}
    lines = [f"{key}: {json.dumps(value)}\n" for key, value in rule.items() if value is not None]
    repo.write(f"lint/team/{name}.yaml", "".join(lines))
    repo.write(".wb-lint.yaml", f"packs: [lint/team]\n{config}")


def forbid_bad_entries(repo, **keys):
    """Each member of `entries` with `bad: true` is a finding at its `name`."""
    defaults = {"forbid": "(data.entries || `[]`)[?bad == true]", "at": "item.name", "message": "{item.name} is bad"}
    add_rule(repo, **defaults | keys)


def bad_entries(*names):
    return {"entries": [{"name": name, "bad": True} for name in names]}
