# What the programs that a hook may start are. Each entry is a list of names, separated by spaces.

# By the language that they run. `other` is a language that is not read.
interpreters:
  shell: sh bash dash zsh ksh
  python: python pypy py
  javascript: node nodejs bun deno tsx ts-node vite-node
  other: ruby perl php pwsh powershell lua Rscript
suffixes:
  shell: .sh .bash .zsh
  python: .py
  javascript: .js .cjs .mjs
  typescript: .ts .mts .cts
  other: .rb .pl .php .ps1 .lua
# A file of these kinds may be taken for the hook's own list of rules.
data_suffixes: .json .yaml .yml .toml .txt .conf .list
# An interpreter's options that take a value, and those whose value is code.
valued_options: -W -X -o -O -r --require --import --loader --env-file --config --project -ExecutionPolicy
inline_options: -c -e -p --eval --print

# They start the program that follows their own options. `uv+run` is two words.
launchers: >-
  env sudo doas nohup setsid nice time stdbuf command builtin caffeinate npx bunx uvx uv+run poetry+run pipenv+run pdm+run
  pnpm+exec pnpm+dlx npm+exec yarn+dlx mise+exec
launcher_options: >-
  --with --python -p --package --project --directory --env-file --extra --group --from -u -n -k -s --signal
  --kill-after

# They give no verdict of their own and wait for nothing.
silent: >-
  mkdir touch rm mv cp ln chmod rmdir sync umask ulimit shopt export unset local hash disown logger install
writing: mkdir touch rm mv cp ln chmod rmdir install
filters: sed awk tr cut sort uniq wc tail xargs base64 sha256sum shasum md5sum md5 cksum rev paste fold nl tac yq
utilities: >-
  date ls find stat id whoami hostname uname seq expr diff cmp du df ps pgrep printenv tput file git cygpath flock
  getopts let mapfile readarray bc

effects:
  network: >-
    curl wget http gh glab ssh scp sftp nc ncat ping dig aws gcloud az kubectl git+fetch git+pull git+push git+clone
    git+ls-remote npm+install npm+ci npm+i npm+audit npm+view npm+outdated npm+publish pnpm+install yarn+install
    pip+install pip3+install uv+sync uv+pip brew+install apt-get docker+pull
  billable: claude codex gemini llm
  notify: notify-send osascript terminal-notifier say afplay paplay aplay espeak mail sendmail
  write: git+add git+commit git+stash git+checkout git+reset git+tag
# With one of these words, a git command that can write only reads.
listing: list show -l --list --contains --points-at --dry-run
# They take a host's name with no scheme before it.
taking_hosts: curl wget http ssh sftp nc ncat ping dig fetch
# Options that limit the whole of a network call.
time_options: --max-time -m --timeout -T -w

# Variables that a shell or the system sets.
usual_variables: PATH USER SHELL TERM LANG EDITOR PAGER LINES LINENO RANDOM SECONDS REPLY HOSTNAME OSTYPE OLDPWD

# Programs and options that macOS lacks.
gnu_only: >-
  timeout tac grep+-P grep+--perl-regexp sed+-z sed+--regexp-extended realpath+-m realpath+-s realpath+--relative-to
  realpath+--canonicalize-missing readlink+-m readlink+-e xargs+-d

# A script in one of these may be absent because it has yet to be built or installed.
built_folders: dist build out target node_modules .venv venv
