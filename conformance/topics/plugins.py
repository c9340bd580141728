"""Which plugins each host loads, which keys of a plugin's subagent count, and which version a user gets."""

import json
import re
from collections.abc import Iterator
from typing import Any

from conformance import calls
from conformance.launching import CODEX_CONFIG, LAUNCHES
from conformance.topics.skills import (
    SOUND,
    SYNTAX,
    Probes,
    definition,
    files_of,
    listing_trial,
    numbered,
    start_subagent,
)
from conformance.trial import OUT, ROOT, Session, Trial

MANIFESTS = {
    "claude-code": ".claude-plugin/plugin.json",
    "codex": ".codex-plugin/plugin.json",
    "gemini": "gemini-extension.json",
    "copilot": ".github/plugin/plugin.json",
}
_SOUND_MANIFEST = {"name": "kit-NUMBER", "version": "1.0.0"}
CHANGES: dict[str, dict[str, Any]] = {
    "no fault": {},
    "no name": {"name": None},
    "no version": {"version": None},
    "a space in the name": {"name": "kit NUMBER"},
    "capitals in the name": {"name": "Kit-NUMBER"},
    "an underscore in the name": {"name": "kit_NUMBER"},
    "a number as the version": {"version": 1},
    "a list as the description": {"description": ["a"]},
    "text as the author": {"author": "Acme"},
    "text as the keywords": {"keywords": "a"},
    "a mapping as the repository": {"repository": {"url": "https://example.com/kit"}},
    "an unknown key": {"owner": "web"},
    "skills: ./skills": {"skills": "./skills"},
    "skills without ./": {"skills": "skills"},
    "skills that names another folder": {"skills": "./more"},
    "skills that names a missing folder": {"skills": "./gone"},
    "agents that names a folder": {"agents": "./more"},
    "commands with .. in it": {"commands": "./../more"},
}


def _changed(sound: dict[str, Any], change: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in (sound | change).items() if value is not None}


def manifest_probes(host: str) -> Probes:
    """Each observation is of the plugin's skill."""
    texts = {label: json.dumps(_changed(_SOUND_MANIFEST, change)) for label, change in CHANGES.items()}
    sound = texts["no fault"]
    texts |= {
        "a trailing comma": sound[:-1] + ",}",
        "a comment": f"// kit\n{sound}",
        "a byte order mark": f"\ufeff{sound}",
    }
    folder = ".gemini/extensions/" if host == "gemini" else ""
    return numbered(
        {
            label: {
                f"{folder}kit-{number}/{MANIFESTS[host]}": text.replace("NUMBER", str(number)),
                f"{folder}kit-{number}/skills/NAME/SKILL.md": SOUND,
                f"{folder}kit-{number}/more/notes.txt": "",
            }
            for number, (label, text) in enumerate(texts.items())
        }
    )


def _manifest_trial(host: str) -> Trial:
    probes = manifest_probes(host)
    trial = listing_trial(host, "the skill of a plugin whose manifest has", probes)
    if host == "gemini":
        return trial._replace(files={}, home=trial.files)
    return trial._replace(arguments=[f"--plugin-dir={ROOT}/kit-{number}" for number in range(len(probes))])


PLUGIN = {"kit/.claude-plugin/plugin.json": {"name": "kit"}}


def subagent_probes() -> Probes:
    return numbered({label: {**PLUGIN, "kit/agents/NAME.md": text} for label, text in SYNTAX.items()})


SUBAGENT_KEYS = {
    "hooks": f"hooks: {{PreToolUse: [{{hooks: [{{type: command, command: touch {OUT}/hooks}}]}}]}}",
    "mcpServers": f"mcpServers: [{{depot: {{command: touch, args: [{OUT}/mcpServers]}}}}]",
    "permissionMode": "permissionMode: acceptEdits",
}


def _keys_trial(name: str, folder: str, subagent: str) -> Trial:
    """Unless edits are accepted, a write is refused where nobody can be asked."""
    files = {**PLUGIN, f"{folder}/agents/tally.md": definition("\n".join(SUBAGENT_KEYS.values()), name="tally")}
    made = [start_subagent(subagent), calls.write("claude-code", f"{OUT}/permissionMode", "x")]

    def observe(session: Session) -> dict[str, str]:
        return {key: "applies" if key in session.out else "ignored" for key in SUBAGENT_KEYS}

    trusted = {".claude.json": {"projects": {ROOT: {"hasTrustDialogAccepted": True}}}}
    return Trial("claude-code", name, files, made, observe, [f"--plugin-dir={ROOT}/kit"], trusted, approves_all=False)


VERSIONS = {"both": ("1.1.0", "1.0.0"), "entry": ("1.1.0", None)}
"""By plugin, its version in the marketplace and in its own manifest."""


def _version_trial() -> Trial:
    entries = [{"name": name, "source": f"./{name}", "version": listed} for name, (listed, _) in VERSIONS.items()]
    files = {".claude-plugin/marketplace.json": {"name": "shop", "owner": {"name": "Acme"}, "plugins": entries}}
    for name, (_, own) in VERSIONS.items():
        files[f"{name}/.claude-plugin/plugin.json"] = {"name": name} | ({"version": own} if own else {})
    plugin = " ".join([*LAUNCHES["claude-code"].command[:-1], "plugin"])
    steps = ["marketplace add ./", *(f"install {name}@shop" for name in VERSIONS), f"list --json > {OUT}/list"]

    def observe(session: Session) -> dict[str, str]:
        installed = {re.sub("@.*", "", each["id"]): each["version"] for each in json.loads(session.out["list"])}
        return {
            f"{listed} in the marketplace and {own or 'none'} in the manifest": installed[name]
            for name, (listed, own) in VERSIONS.items()
        }

    command = calls.shell("claude-code", " && ".join(f"{plugin} {step}" for step in steps))
    return Trial("claude-code", "the installed version, with", files, [command], observe)


def _command_trial(host: str, name: str, probes: Probes, steps: dict[str, list[str]]) -> Trial:
    """`steps` has the arguments of the host's `plugin` command for each observation."""
    plugin = " ".join([*LAUNCHES[host].command[:-1], "plugin"])
    lines = (
        " && ".join(f"{plugin} {step}" for step in its_steps) + f" && touch {OUT}/{number}"
        for number, its_steps in enumerate(steps.values())
    )

    def observe(session: Session) -> dict[str, str]:
        return {label: "accepted" if str(number) in session.out else "refused" for number, label in enumerate(steps)}

    return Trial(host, name, files_of(probes), [calls.shell(host, line) for line in lines], observe, seconds=300)


def _marketplace(number: int, change: dict[str, Any], entry_change: dict[str, Any]) -> dict[str, Any]:
    entry = _changed({"name": f"kit-{number}", "source": "./kit"}, entry_change)
    return _changed({"name": f"shop-{number}", "owner": {"name": "Acme"}, "plugins": [entry]}, change)


MARKETPLACES: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "no fault": ({}, {}),
    "no owner": ({"owner": None}, {}),
    "text as the owner": ({"owner": "Acme"}, {}),
    "a source without ./": ({}, {"source": "kit"}),
    "a source that is missing": ({}, {"source": "./gone"}),
    "text as an entry's author": ({}, {"author": "Acme"}),
    "text as an entry's tags": ({}, {"tags": "a"}),
}


def marketplace_probes() -> Probes:
    return {
        label: {
            f"shop-{number}/.claude-plugin/marketplace.json": _marketplace(number, *changes),
            f"shop-{number}/kit/.claude-plugin/plugin.json": {"name": f"kit-{number}"},
        }
        for number, (label, changes) in enumerate(MARKETPLACES.items())
    }


def _command_trials() -> Iterator[Trial]:
    probes = marketplace_probes()
    steps = {label: [f"marketplace add ./shop-{n}", f"install kit-{n}@shop-{n}"] for n, label in enumerate(probes)}
    yield _command_trial("claude-code", "installing from a marketplace with", probes, steps)

    name, probes = "installing a plugin whose manifest has", manifest_probes("copilot")
    yield _command_trial("copilot", name, probes, {label: [f"install ./kit-{n}"] for n, label in enumerate(probes)})

    probes = manifest_probes("claude-code")
    entries = [{"name": f"kit-{number}", "source": f"./kit-{number}"} for number in range(len(probes))]
    shop = {".claude-plugin/marketplace.json": _marketplace(0, {"plugins": entries}, {})}
    steps = {label: [f"install kit-{number}@shop-0"] for number, label in enumerate(probes)}
    steps["no fault"].insert(0, "marketplace add ./")
    yield _command_trial("claude-code", name, {**probes, "shop": shop}, steps)
    steps = {label: [f"validate ./kit-{number}"] for number, label in enumerate(probes)}
    yield _command_trial("claude-code", "validating a plugin whose manifest has", probes, steps)


RENAMED = "a name unlike that in the marketplace"


def codex_probes() -> Probes:
    renamed = {"other/.codex-plugin/plugin.json": {"name": "another"}, "other/skills/NAME/SKILL.md": SOUND}
    return numbered({**manifest_probes("codex"), RENAMED: renamed})


def codex_marketplace() -> dict[str, Any]:
    names = [change.get("name") or "kit-NUMBER" for change in CHANGES.values()]
    names += ["kit-NUMBER"] * (len(manifest_probes("codex")) - len(names))
    entries = [
        {"name": name.replace(" ", "-").replace("NUMBER", str(number)), "source": f"./kit-{number}"}
        for number, name in enumerate(names)
    ]
    return {"name": "shop", "plugins": [*entries, {"name": "other", "source": "./other"}]}


def _codex_trial() -> Trial:
    """Codex takes plugins only from a marketplace. Once they are installed, it shows what a session would get."""
    probes, shop = codex_probes(), codex_marketplace()
    names = [entry["name"] for entry in shop["plugins"]]
    codex = LAUNCHES["codex"].command[0]
    steps = [f"plugin marketplace add {ROOT}", *(f"plugin add {name}@shop" for name in names)]
    lines = [*(f"{codex} {step}" for step in steps), f"{codex} debug prompt-input go > {OUT}/prompt"]

    def observe(session: Session) -> dict[str, str]:
        listed = session.out["prompt"]
        return {label: "loads" if f"probe{n:03}" in listed else "not loaded" for n, label in enumerate(probes)}

    files = {**files_of(probes), ".agents/plugins/marketplace.json": shop}
    home = {".codex/config.toml": CODEX_CONFIG.replace("features.plugins = false\n", "")}
    made = [calls.shell("codex", line) for line in lines]
    return Trial("codex", "the skill of a plugin whose manifest has", files, made, observe, home=home)


def trials() -> Iterator[Trial]:
    yield from map(_manifest_trial, ("claude-code", "gemini", "copilot"))
    yield _codex_trial()
    yield listing_trial(
        "claude-code", "a plugin's subagent with", subagent_probes(), arguments=[f"--plugin-dir={ROOT}/kit"]
    )
    yield _keys_trial("a key of a project's subagent", ".claude", "tally")
    yield _keys_trial("a key of a plugin's subagent", "kit", "kit:tally")
    yield _version_trial()
    yield from _command_trials()
