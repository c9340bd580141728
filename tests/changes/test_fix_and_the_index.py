"""`--fix` changes nothing in the index but a mode."""

import subprocess
import tempfile

from hypothesis import given, settings
from hypothesis import strategies as st

from support import Repo, posix_only


def version(repo, path, word):
    repo.write(path, f"#!/bin/sh\necho {path} {word}\n")


def staged_edit(repo, path):
    version(repo, path, "staged")
    repo.git("add", path)


def announced(repo, path):
    repo.git("rm", "--cached", "--force", path)
    repo.git("add", "--intent-to-add", path)


def in_conflict(*stages):
    def enter(repo, path):
        lines = [f"0 {'0' * 40}\t{path}"]
        for stage in stages:
            version(repo, path, f"stage {stage}")
            lines.append(f"100644 {repo.git('hash-object', '-w', path)} {stage}\t{path}")
        subprocess.run(
            ["git", "update-index", "--index-info"], input="\n".join(lines).encode(), cwd=repo.root, check=True
        )

    return enter


def flagged(*flags):
    return lambda repo, path: [repo.git("update-index", flag, path) for flag in flags]


def left_out(repo, path):
    repo.git("update-index", "--skip-worktree", path)
    (repo.root / path).unlink()


STATES = {
    "committed": lambda repo, path: None,
    "staged": staged_edit,
    "untracked": lambda repo, path: repo.git("rm", "--cached", path),
    "deleted": lambda repo, path: (repo.root / path).unlink(),
    "announced": announced,
    "both modified": in_conflict(1, 2, 3),
    "both added": in_conflict(2, 3),
    "deleted by them": in_conflict(1, 2),
    "deleted by us": in_conflict(1, 3),
    "added by us": in_conflict(2),
    "skip-worktree": flagged("--skip-worktree"),
    "assume-unchanged": flagged("--assume-unchanged"),
    "both flags": flagged("--skip-worktree", "--assume-unchanged"),
    "sparse": left_out,
}


def index_without_modes(repo):
    entries = [line[:2] + line[9:] for line in repo.git("ls-files", "--stage", "-v").splitlines()]
    return entries, repo.git(
        "diff-index", "--cached", "--name-only", "--diff-filter=D", "--ita-invisible-in-index", "HEAD"
    )


@posix_only
@settings(max_examples=5)
@given(st.permutations(sorted(STATES)), st.sets(st.sampled_from(sorted(STATES))), st.sampled_from([[], ["--staged"]]))
def test_in_every_state_of_a_file(order, edited, options):
    with tempfile.TemporaryDirectory() as folder:
        repo = Repo(folder).init()
        scripts = {f"hook{number}.sh": state for number, state in enumerate(order)}
        for path in scripts:
            version(repo, path, "first")
        repo.commit()
        handlers = [{"type": "command", "command": f'"$CLAUDE_PROJECT_DIR/{path}"', "timeout": 5} for path in scripts]
        repo.write(".claude/settings.json", {"hooks": {"Stop": [{"hooks": handlers}]}})
        repo.git("add", ".claude")
        for path, state in scripts.items():
            STATES[state](repo, path)
            if state in edited and (repo.root / path).exists():
                version(repo, path, "unstaged")
        index, files = index_without_modes(repo), {path: path.read_bytes() for path in repo.root.glob("*.sh")}

        said = repo.run("--fix", *options).err

        assert index_without_modes(repo) == index
        assert {path: path.read_bytes() for path in repo.root.glob("*.sh")} == files
        assert len(set(said.splitlines())) == len(said.splitlines())
        if not options:
            assert repo.git("ls-files", "--stage", f"hook{order.index('skip-worktree')}.sh").startswith("100755")
            assert all(path.stat().st_mode & 0o100 for path in files)
