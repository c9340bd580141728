"""Handoffs to start a test from."""

from support import Repo

GOAL = "# Handoff: CSV import\n\n## Goal\nMake the importer accept spreadsheets with empty rows.\n\n"
NEXT = "## Next task\nSkip blank lines in `read_rows()`.\n"
PARTS = {
    "Objective": "Make the importer accept spreadsheets with empty rows.",
    "Scope": "The CSV reader only; the Excel reader is out of scope.",
    "Source revision": "- Repository: https://example.com/acme/widgets.git\n- Branch: main\n- Commit: COMMIT",
    "Decisions": "- Blank lines are dropped silently, because exports end with several.",
    "Completed work": "- The header is found below a title row ([log](logs/header.txt)).",
    "Failed approaches": "- Sniffing the dialect: it took commas in prices for separators.",
    "Open work": "- Dates in other time zones are misread.",
    "Prerequisites": "Python 3.11.",
    "Next task": "Skip blank lines in [the reader](src/reader.py).",
}


def rules(repo, *arguments):
    """The names of this pack's rules that report anything, notes too."""
    report = repo.report("--select", "handoff", "--allow-empty", *arguments)
    return sorted(finding["rule"].removeprefix("handoff/") for finding in report["findings"])


def gaps(repo, *arguments):
    return " | ".join(gap["reason"] for gap in repo.report("--select", "handoff", *arguments)["not_run"])


def write_complete(repo, changed=None, convert=lambda text: text):
    """Commits a small project, and writes a handoff with all nine parts, less those changed to None."""
    repo.write("src/reader.py", "def read_rows(): ...\n")
    repo.write("logs/header.txt", "4 passed\n")
    commit = repo.commit()
    sections = (f"## {title}\n{text}\n" for title, text in (PARTS | (changed or {})).items() if text is not None)
    repo.write("HANDOFF.md", convert("# Handoff: CSV import\n\n" + "\n".join(sections).replace("COMMIT", commit)))


def clone(repo, *options):
    """Clones it with these options, and gives the copy the same remote."""
    target = repo.root.parent / f"copy{''.join(options).replace(':', '')}" / "widgets"
    repo.git("config", "uploadpack.allowFilter", "true")
    repo.git("clone", "--quiet", *options, repo.root.as_uri(), str(target))
    copy = Repo(target)
    copy.git("remote", "set-url", "origin", repo.git("remote", "get-url", "origin").strip())
    return copy
