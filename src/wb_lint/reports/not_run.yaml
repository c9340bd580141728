# Common causes of NOT_RUN. The reasons that hold the same phrase are one line of a report, with this advice.
is an installed program: If a gate relies on this program, test the gate with `wb-lint probe`.
is built or installed, not committed: If a gate relies on this file, commit it, or test the gate with `wb-lint probe`.
lies outside the repository: Move the script into the repository, so that each clone has it.
is chosen at run time: "`wb-lint probe` runs the hook, and shows what it does."
known only at run time: "`wb-lint probe` runs the hook, and shows what it does."
which wb-lint does not follow: "`wb-lint probe` runs the hook, and shows what it does."
over the limit of: Raise the size under `limits` in .wb-lint.yaml, or leave the file out with `paths.exclude`.
shallow: Run `git fetch --unshallow`, or in GitHub Actions check out with `fetch-depth` 0.
partial clone: Run wb-lint in a full clone.
no private phrases were given: If you have names that must stay private, list them in a file and pass --canaries FILE.
Git LFS pointer: Run `git lfs pull`.
is in a submodule that is not checked out: Run `git submodule update --init`.
it needs a run in the sandbox: Run `wb-lint probe`.
no stock action drew a denial: Name an action that the gate is for under `expect` in .wb-lint.yaml.
the sandbox lacks: Install what is missing before you probe. A hook that needs the network cannot be probed.
so it cannot be checked in this copy: Only the repository that the copy came from can show this. Ask for a wider export if you need it.
was redacted on export: Nothing, if you trust whoever made the export. Only the original can show that nothing else was changed.
no git remote has an address: Add the remote that the handoff names, or take the repository out of the handoff.
