# The programs that start a local server, and what the word after them is.
shells: [sh, bash, zsh, dash, fish, cmd, powershell, pwsh, wsl]
script:
  - node
  - bun
  - bun run
  - deno run
  - tsx
  - npx tsx
  - npx ts-node
  - pnpm tsx
  - pnpm exec tsx
  - python
  - python3
  - uv run
  - uv run python
  - uv run python3
  - poetry run python
  - sh
  - bash
  - zsh
  - ruby
  - php
script_suffixes: [.js, .mjs, .cjs, .ts, .mts, .py, .sh, .rb, .php]
package: [npx, pnpx, bunx, pnpm dlx, yarn dlx, uvx, uv tool run, pipx run]
# Options that take no value, or whose value is the package. Any other option hides what follows it.
plain_options: [-y, --yes, -q, --quiet, --silent, -u, -S, -A, --no-warnings, --enable-source-maps, --script, --frozen,
                --package, -p, --from, --spec]
inline_code_options: [-c, -e, --eval]
# A build or an install makes these, so a file in one may be absent from the repository.
made_folders: [dist, build, out, target, node_modules, vendor, .venv, venv]
