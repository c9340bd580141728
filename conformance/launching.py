"""How each host is started without a login, and pointed at the mock model."""

from typing import Any, NamedTuple

from conformance.trial import OUT, ROOT

INSTALLED, CACHE = "/opt/hosts/node_modules", "/opt/cache"
PORT = 8471
_URL = f"http://127.0.0.1:{PORT}"
PACKAGES = {
    "claude-code": "@anthropic-ai/claude-code",
    "codex": "@openai/codex",
    "gemini": "@google/gemini-cli",
    "copilot": "@github/copilot",
}
CODEX_CONFIG = f"""\
model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features.apps = false
features.plugins = false
projects."{ROOT}".trust_level = "trusted"

[model_providers.mock]
name = "mock"
base_url = "{_URL}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
"""
GEMINI_SETTINGS = {
    "security": {"auth": {"selectedType": "gemini-api-key"}},
    "privacy": {"usageStatisticsEnabled": False},
    "telemetry": {"enabled": False},
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
    "tools": {"useRipgrep": False},
    "model": {"disableLoopDetection": True},
}


class Launch(NamedTuple):
    command: list[str]
    """The prompt follows it."""
    options: list[str]
    approving: list[str]
    environment: dict[str, str]
    home: dict[str, Any]


LAUNCHES = {
    # The package's own entry is a stub until its install script has run, and install scripts are not run here.
    "claude-code": Launch(
        ["node", f"{INSTALLED}/{PACKAGES['claude-code']}/cli-wrapper.cjs", "-p"],
        ["--model", "claude-sonnet-4-5", "--permission-mode", "default", "--add-dir", OUT],
        ["--allowedTools", "Bash,Edit,Write,Read,Skill,WebFetch,NotebookEdit,Grep,Glob,Agent"],
        {
            "ANTHROPIC_BASE_URL": _URL,
            "ANTHROPIC_API_KEY": "made-up",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "DISABLE_AUTOUPDATER": "1",
            "DISABLE_TELEMETRY": "1",
            "ENABLE_TOOL_SEARCH": "false",
        },
        {},
    ),
    "codex": Launch(
        [f"{INSTALLED}/.bin/codex", "exec"],
        ["-s", "danger-full-access", "--dangerously-bypass-hook-trust"],
        [],
        {"MOCK_KEY": "made-up"},
        {".codex/config.toml": CODEX_CONFIG},
    ),
    "gemini": Launch(
        [f"{INSTALLED}/.bin/gemini", "-p"],
        ["-m", "gemini-2.5-flash"],
        ["--approval-mode", "yolo"],
        {
            "GEMINI_API_KEY": "made-up",
            "GOOGLE_GEMINI_BASE_URL": _URL,
            "GEMINI_CLI_NO_RELAUNCH": "true",
            "NODE_COMPILE_CACHE": f"{CACHE}/node",
        },
        {".gemini/settings.json": GEMINI_SETTINGS, ".gemini/trustedFolders.json": {ROOT: "TRUST_FOLDER"}},
    ),
    "copilot": Launch(
        [f"{INSTALLED}/.bin/copilot", "-p"],
        [],
        ["--allow-all-paths"],
        {
            "COPILOT_OFFLINE": "true",
            "COPILOT_AUTO_UPDATE": "false",
            "COPILOT_PROVIDER_BASE_URL": f"{_URL}/v1",
            "COPILOT_PROVIDER_API_KEY": "made-up",
            "COPILOT_MODEL": "mock-model",
            "COPILOT_ALLOW_ALL": "true",
            "XDG_CACHE_HOME": CACHE,
        },
        {},
    ),
}
