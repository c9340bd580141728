"""Skills, and what ships them: subagents, commands, and plugin and marketplace manifests."""

from collections.abc import Iterator

from wb_lint.subjects.hosts.plugins import marketplaces, plugin_manifests
from wb_lint.subjects.repository import Claim, Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.skills.discovery.components import components, wrong_format_files
from wb_lint.subjects.skills.discovery.layout import Layout

KINDS = {
    "definition": "definitions.any_kind.AnyDefinition",
    "skill": "definitions.skill.Skill",
    "skill-link": "definitions.symlink.SkillLink",
    "definition-neighbour": "definitions.wrong_format.WrongFormatFile",
    "manifest": "manifests.manifest.Manifest",
}


def claims(repo: Repository) -> Iterator[Claim]:
    layout = repo.once(Layout)
    for path in (*layout.skills, *layout.loose_files):
        yield path, "skill"
    for folder, main_file in layout.skill_folders.items():
        yield from ((path, "skill-file") for path in layout.bundle(folder) if path != main_file)
    yield from ((component.path, component.kind) for component in repo.once(components))
    yield from ((each.path, "document") for each in repo.once(wrong_format_files))
    for manifests in repo.once(plugin_manifests).values():
        yield from ((path, "manifest") for path in manifests.values())
    yield from ((path, "manifest") for _, _, path in repo.once(marketplaces))


def is_out_of_reach(repo: Repository, change: Selection) -> bool:
    """Source code matters only by being there, unless it is a skill's own."""
    if change.reshaped or any(path.endswith((".md", ".json", ".toml")) for path in change.paths):
        return False
    own = Selection([*(path for path, _ in claims(repo)), *repo.once(Layout).links])
    return not any(map(own.contains, change.paths))


def present(repo: Repository) -> bool:
    return bool(repo.once(Layout).links)
