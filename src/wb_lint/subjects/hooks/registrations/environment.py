"""Where a host starts a command, with which variables, and whether it starts it at all."""

from typing import Any, TypedDict

from wb_lint.analysis.trace import Scenario
from wb_lint.analysis.values import ARGUMENT, HOME, PARSED, PATH, ROOT, TEMPORARY, UNKNOWN
from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.document import Document
from wb_lint.subjects.hooks.registrations.discovery import HookConfig
from wb_lint.subjects.hosts import HOSTS
from wb_lint.subjects.hosts.dialect import Dialect, dialect_of
from wb_lint.subjects.hosts.settings import why_void
from wb_lint.subjects.repository import Repository

EVENT_FIELD = "hook_event_name"
INPUT_FIELDS = {"tool_input", "toolArgs", "toolInput"}
RESULT_FIELDS = {"tool_response", "tool_result", "toolResult", "tool_output"}
CONTAINER_FIELDS = INPUT_FIELDS | RESULT_FIELDS
PATH_FIELDS = {"file_path", "notebook_path", "path", "filePath"}
TEXT_FIELDS = {"content", "new_string", "new_source", "file_text", "new_str"}
ARGUMENT_FIELDS = {"command", "prompt", *TEXT_FIELDS}
_FIELD_KINDS = dict.fromkeys(sorted(CONTAINER_FIELDS), PARSED) | dict.fromkeys(sorted(PATH_FIELDS), PATH)
_FIELD_KINDS |= dict.fromkeys(sorted(ARGUMENT_FIELDS), ARGUMENT)
_ANSWER_WORDS: tuple[str, ...] = ("deny", "block", "ask", "permissionDecision", "permission", "decision", "behavior")
_ANSWER_WORDS += ("hookSpecificOutput", "stop_hook_active", "followup_message", "additionalContext")
_ELSEWHERE = f"/{UNKNOWN}"


class Switch(TypedDict):
    """The setting that turns a hook off."""

    key: str
    file: str
    at: Place


def imagined_variables() -> list[str]:
    names: list[str] = dialect_of("claude-code").variables("imagined").split()
    return names


def host_variables() -> list[str]:
    groups = ("project", "plugin", "in_plugins", "by_event", "never", "others")
    return [name for host in HOSTS for group in groups for name in dialect_of(host).variables(group)]


def scenario_of(
    config: HookConfig, dialect: Dialect, event: str, handler: dict[str, Any], declared: dict[str, Any]
) -> Scenario:
    """`declared` holds the variables that the settings or the handler set."""
    root = paths.join(ROOT, config.root)
    project = root if config.scope == "project" else _ELSEWHERE
    env: dict[str, str | None] = dict.fromkeys(host_variables())
    env |= dict.fromkeys(imagined_variables(), ARGUMENT) | {"HOME": HOME, "TMPDIR": TEMPORARY}
    env |= dict.fromkeys(dialect.variables("others"), UNKNOWN) | dict.fromkeys(dialect.variables("project"), project)
    env |= {name: _ELSEWHERE for name, events in dict(dialect.variables("by_event")).items() if event in events}
    if config.scope != "project":
        env |= dict.fromkeys(dialect.variables("in_plugins"), _ELSEWHERE)
        env |= dict.fromkeys(dialect.variables("plugin"), root if config.scope == "plugin" else _ELSEWHERE)
    elif config.path.endswith("/SKILL.md"):
        env |= dict.fromkeys(dialect.variables("in_skills"), paths.join(ROOT, paths.parent(config.path)))
    env |= dict.fromkeys(declared, UNKNOWN)
    in_plugin = config.scope == "plugin" and "plugin_cwd" in dialect.data and event not in dialect.data["stop_events"]
    cwd = root if in_plugin else project
    if isinstance(folder := handler.get("cwd"), str) and "cwd" in dialect.keys_of("command"):
        for name, value in env.items():
            folder = folder.replace(f"${{{name}}}", value or "")
        below = _ELSEWHERE if "$" in folder else f"{cwd}/{folder}"
        cwd = folder if folder.startswith("/") else below
    is_loose = dialect.data["cwd"] == "moves" or cwd == _ELSEWHERE
    nearby = (
        (root, paths.join(ROOT, paths.parent(config.path)))
        if is_loose and (config.scope != "project" or config.kind == "frontmatter")
        else ()
    )
    scenario = Scenario(env, {EVENT_FIELD: event}, cwd, _FIELD_KINDS, _ANSWER_WORDS, nearby)
    return scenario._replace(
        shell=dialect.data.get("shell", "bash"), makes_executable="makes_executable" in dialect.data
    )


def _settings(repo: Repository, dialect: Dialect, config: HookConfig, name: str, with_ignored: bool) -> Document | None:
    path = config.path if name == "self" else paths.join(config.root, name)
    if (name != "self" and config.scope != "project") or not (with_ignored or path in repo.tree.modes):
        return None
    try:
        if name == "self":
            return repo.document(path, config.syntax)
        return None if why_void(repo, dialect.host, path) else repo.document(path, dialect.data["project_files"][name])
    except NotRun:
        return None


def switch_files(dialect: Dialect, config: HookConfig) -> list[str]:
    names = [name for switch in dialect.data.get("switches", ()) for name in switch["files"] if name != "self"]
    return [paths.join(config.root, name) for name in names] if config.scope == "project" else []


def declared_variables(
    repo: Repository, dialect: Dialect, config: HookConfig, handler: dict[str, Any], with_ignored: bool
) -> dict[str, Any]:
    names = (
        [name for name in dialect.data["project_files"] if "settings" in name] if dialect.host == "claude-code" else []
    )
    documents = (_settings(repo, dialect, config, name, with_ignored) for name in names)
    given = [document.mapping.get("env") for document in documents if document]
    given += [handler.get("env")] if "env" in dialect.keys_of("command") else []
    return {name: value for each in given if isinstance(each, dict) for name, value in each.items()}


def switched_off(
    repo: Repository, dialect: Dialect, config: HookConfig, handler: dict[str, Any], with_ignored: bool
) -> Switch | None:
    """Of the files that can hold a switch, the first that does decides."""
    for switch in dialect.data.get("switches", ()):
        for document in filter(
            None, (_settings(repo, dialect, config, name, with_ignored) for name in switch["files"])
        ):
            value: Any = document.mapping
            for key in switch["key"].split("."):
                value = value.get(key) if isinstance(value, dict) else None
            name = handler.get(switch["lists"]) or handler.get("command") if "lists" in switch else None
            if isinstance(value, list) and name in value if "lists" in switch else value is switch["value"]:
                return Switch(key=switch["key"], file=document.path, at=document.place(*switch["key"].split(".")))
            if value is not None:
                break
    return None
