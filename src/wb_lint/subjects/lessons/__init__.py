"""What an agent has learned: native lessons, and ECC's instincts."""

from collections.abc import Iterator

from wb_lint.subjects.native import opted_in
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"lesson": "lesson.Lesson", "instinct-file": "instincts.InstinctFile"}

_INSTINCT_FOLDERS = ("/instincts/personal", "/instincts/inherited")


def lesson_files(repo: Repository) -> list[str]:
    return opted_in(repo, repo.ending_with(".lesson.yaml", ".lesson.yml", ".lesson.json"), "lesson")


def instinct_files(repo: Repository) -> list[str]:
    return [path for path in repo.in_folders_named("instincts") if _holds_instincts(repo, path)]


def _holds_instincts(repo: Repository, path: str) -> bool:
    if not f"/{path}".rpartition("/")[0].endswith(_INSTINCT_FOLDERS):
        return False
    if not path.lower().endswith((".yaml", ".yml", ".md")):
        return False
    head = repo.tree.head_of(path, 65536).replace(b"\0", b"").replace(b"\r", b"\n")
    is_unreadable = not head and "homunculus/" in path
    return is_unreadable or sum(b"\n" + key in b"\n" + head for key in (b"id:", b"trigger:", b"confidence:")) >= 2


def claims(repo: Repository) -> Iterator[Claim]:
    yield from ((path, "lesson") for path in (*repo.once(lesson_files), *repo.once(instinct_files)))
    if repo.once(lesson_files):
        from wb_lint.subjects.lessons.lesson import Lesson

        yield from ((path, "evidence") for lesson in repo.subjects(Lesson) for path in lesson.evidence_files())
