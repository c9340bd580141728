"""The commands. Each is a module with `configure(parser)` and `run(arguments, console) -> int`. Only they print."""

COMMANDS = {
    "check": "lint a repository (the default)",
    "probe": "run the hooks and installers in a sandbox, and judge what they do",
    "explain": "show one rule's page, or the facts of a subject",
    "rules": "list the rules, with the level in force and where it was set",
    "hooks": "list every hook in effect, and what its failure does",
    "resume": "check a handoff against this checkout, and print its next task",
    "receipt": "write an eval receipt from a tool's result",
    "export": "copy evidence for publishing, unless it leaks",
    "canary": "print a new canary, which every run detects",
    "init": "set a repository up: configuration, workflow and pre-commit entry",
    "pull": "copy a shared policy into the repository, at a pinned revision",
    "overview": "lint many repositories, each under its own policy, and sum them up",
    "baseline": "accept today's findings, so that only new ones are reported",
    "feedback": "as a hook, tell the agent what its edit has just broken",
    "lsp": "serve diagnostics to an editor",
    "action": "lint as the GitHub Action does, from the runner's variables",
    "test": "run the examples of the rules in force, or of a folder of rules",
    "schema": "print a JSON Schema",
}
