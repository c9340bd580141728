"""Which files are skills, by their paths alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from wb_lint.core import paths
from wb_lint.core.grouping import grouped
from wb_lint.subjects.hosts import HOSTS, Host, host_data
from wb_lint.subjects.hosts.plugins import plugin_manifests
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.loading.dialect import dialects
from wb_lint.tree.base import Tree
from wb_lint.tree.listing import SYMLINK

SKILL_FILE = "SKILL.md"
_MISNAMED_SKILL_FILES = ("skills.md", "skill.md.txt", "skill.md.md", "skill.markdown", "skill.txt", "skill.mdx")
_ROOT_BUNDLE = ("scripts/", "references/", "reference/", "assets/", "resources/", "templates/", "agents/openai.yaml")
_DOCUMENTATION_NAMES = frozenset(
    ("readme", "index", "agents", "claude", "gemini", "contributing", "changelog", "license")
)


def is_docs_page(path: str) -> bool:
    """Whether a file's name marks it as text for people, kept beside the definitions."""
    name = paths.name_of(path)
    return name.partition(".")[0].lower() in _DOCUMENTATION_NAMES or name.startswith(("_", "."))


class Layout:
    """Use through `repo.once`."""

    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        spelt = repo.named_as("skill.md")
        self.skill_folders = {paths.parent(path): path for path in spelt if paths.name_of(path) == SKILL_FILE}
        """The main file of each skill's folder."""
        for path in (*spelt, *repo.named_as(*_MISNAMED_SKILL_FILES)):
            if paths.parent(path) not in self.skill_folders and self._is_meant_as_a_skill_file(path):
                self.skill_folders[paths.parent(path)] = path
        main_files = self.skill_folders.values()
        self._linked_skill_files = [path for path in main_files if _is_link(repo.tree, path)]
        self.skills = sorted(set(main_files) - {path for path in self._linked_skill_files if self._is_alias(path)})

    def _is_alias(self, link: str) -> bool:
        """Whether a symlink adds nothing to read: it leads nowhere, or to a skill that is judged in its own right."""
        entry = self._repo.tree.locate(link)
        return entry.status == "missing" or (
            entry.path != link and self.skill_folders.get(paths.parent(entry.path)) == entry.path
        )

    def _is_meant_as_a_skill_file(self, path: str) -> bool:
        folder = paths.parent(path)
        if any(above in self.skill_folders for above in paths.ancestors(folder) if above):
            return False
        if paths.name_of(path).lower() == "skill.md":
            return "skills" in folder.split("/")[-3:-1]
        return paths.parent(folder) in self.scan_dirs and not self._is_a_group(folder)

    @cached_property
    def folders_by_name(self) -> dict[str, list[str]]:
        return grouped((paths.name_of(folder), folder) for folder in self.skill_folders)

    @cached_property
    def skills_per_folder(self) -> Counter[str]:
        return Counter(map(paths.parent, self.skill_folders))

    def bundle(self, folder: str) -> list[str]:
        """The files that ship with a skill. One at the root shares its folder with all else in the repository."""
        if folder:
            return self._repo.tree.below(folder)
        return [path for path in self._repo.files if path.endswith(".md") or path.startswith(_ROOT_BUNDLE)]

    def files_in(self, folder: str) -> Iterator[tuple[str, str]]:
        """The folder's path and the file's, for each file in a folder such as `.claude/agents`, at any depth."""
        marker = f"/{folder}/"
        for path in self._repo.in_folders_named(folder.partition("/")[0]):
            if folder in path and (start := f"/{path}/".rfind(marker)) >= 0:
                yield path[: start + len(folder)], path

    @cached_property
    def _in_skills_folders(self) -> list[tuple[str, str]]:
        folders = sorted({folder for dialect in dialects("skill").values() for folder in dialect.folders})
        return [found for folder in folders for found in self.files_in(folder)]

    @cached_property
    def scan_dirs(self) -> set[str]:
        """The folders that hosts scan for skills."""
        in_plugins = (paths.join(root, "skills") for root in self._repo.once(plugin_manifests))
        return {*in_plugins, *(scan_dir for scan_dir, _ in self._in_skills_folders)}

    @cached_property
    def links(self) -> list[str]:
        """The symlinks that stand for a skill's main file, its folder, or for a whole folder of skills."""
        tree = self._repo.tree
        folders = [
            path
            for scan_dir, path in self._in_skills_folders
            if scan_dir in (path, paths.parent(path)) and _is_link(tree, path)
        ]
        return sorted({*folders, *self._linked_skill_files})

    @cached_property
    def loose_files(self) -> list[str]:
        """Markdown files with a skill's fields that lie where only skills' folders belong, or in such a folder that
        has no main file."""
        candidates = [
            path
            for scan_dir, path in (*self._in_skills_folders, *self._in_plugins())
            if path.endswith(".md") and scan_dir not in self.skill_folders and self._is_loose(path, scan_dir)
        ]
        return [path for path in dict.fromkeys(candidates) if _has_a_description(self._repo.tree.head_of(path))]

    def _in_plugins(self) -> Iterator[tuple[str, str]]:
        for scan_dir in (paths.join(root, "skills") for root in self._repo.once(plugin_manifests)):
            below = self._repo.tree.below(scan_dir)
            depth = scan_dir.count("/") + 2
            yield from (
                (scan_dir, path) for path in below if path.count("/") <= depth and not path.endswith(SKILL_FILE)
            )

    def _is_loose(self, path: str, scan_dir: str) -> bool:
        folder, name = paths.parent(path), paths.name_of(path)
        if folder in self.skill_folders:
            return False
        if folder == scan_dir:
            return not is_docs_page(path)
        is_the_main_page = name.lower() in (f"{paths.name_of(folder).lower()}.md", "readme.md", "index.md")
        return is_the_main_page and paths.parent(folder) == scan_dir and not self._is_a_group(folder)

    def _is_a_group(self, folder: str) -> bool:
        return any(paths.name_of(each) == SKILL_FILE for each in self._repo.tree.below(folder))


def _has_a_description(head: bytes) -> bool:
    """In frontmatter, and not in a sample further down."""
    return head.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"---") and b"\ndescription:" in head


def _is_link(tree: Tree, path: str) -> bool:
    return tree.modes[path] == SYMLINK if tree.is_tracked(path) else tree.is_link(path)


def host_of_folder(name: str) -> Host | None:
    return next((host for host in HOSTS if host_data(host)["folder"] == name), None)
