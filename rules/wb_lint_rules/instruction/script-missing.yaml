summary: An instruction file tells the agent to run a script that no package.json has
subject: instruction
level: warning
when: length(loaded_by) > `0`
forbid: script_calls[?is_defined == false]
at: item.at
cases:
  - {if: kind != 'file' || root != '', level: note}
message: No package.json in the repository has the script "{item.name}"
cause: "{group} names scripts that no package.json in the repository has"
identity: item.name
help: |
  Bring the instructions up to date, or add the script.

  It is a warning in the project's main instructions. Rules and a subfolder's instructions are often written for any
  project, so there it is a note.
blind_spots:
  - Only `npm run` and `pnpm run` in code are read. The words round them are not, so an example is reported too.
  - A script of any package counts, whichever folder the command is meant for.
  - A repository with submodules is passed over, since they may hold the package.
examples:
  given:
    package.json: '{"scripts": {"test:unit": "vitest"}}'
  fails:
    - level: warning
      says: '"test"'
      files: {AGENTS.md: "Before a commit:\n\n```sh\nnpm run test\n```\n"}
    - level: note
      files: {.claude/rules/style.md: "Run `pnpm run lint`.\n"}
  passes:
    - files:
        AGENTS.md: "Run `npm run test:unit`, `npm run dev`, `npm run db:*` and `npm run lint --if-present`.\n"
        web/package.json: '{"scripts": {"dev": "vite"}}'
    - files:
        .wb-lint.yaml: "paths: {exclude: [web]}\n"
        AGENTS.md: "Run `npm run env` and `npm run dev`.\n"
        web/package.json: '{"scripts": {"dev": "vite"}}'
  not_run:
    - files: {AGENTS.md: "Run `npm run dev`.\n", web/package.json: "{"}
