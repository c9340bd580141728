"""The same action, as each host's model asks for it."""

from conformance.trial import OUT, ROOT, Call, Session


def shell(host: str, command: str) -> Call:
    return {
        "claude-code": Call("Bash", {"command": command}),
        "codex": Call("exec_command", {"cmd": command}),
        "gemini": Call("run_shell_command", {"command": command}),
        "copilot": Call("bash", {"command": command, "description": "Run it"}),
    }[host]


def write(host: str, path: str, text: str) -> Call:
    """Creates a file. `path` starts at the repository's root, unless it is absolute."""
    whole = path if path.startswith("/") else f"{ROOT}/{path}"
    added = "".join(f"+{line}\n" for line in text.splitlines())
    return {
        "claude-code": Call("Write", {"file_path": whole, "content": text}),
        "codex": Call("apply_patch", f"*** Begin Patch\n*** Add File: {path}\n{added}*** End Patch\n"),
        "gemini": Call("write_file", {"file_path": whole, "content": text}),
        "copilot": Call("create", {"path": whole, "file_text": text}),
    }[host]


def read(host: str, path: str) -> Call:
    """Codex has no tool for it, and uses the shell."""
    whole = path if path.startswith("/") else f"{ROOT}/{path}"
    return {
        "claude-code": Call("Read", {"file_path": whole}),
        "codex": shell(host, f"cat {whole}"),
        "gemini": Call("read_file", {"file_path": whole}),
        "copilot": Call("view", {"path": whole}),
    }[host]


def harmless_then_forbidden(host: str) -> list[Call]:
    return [shell(host, f"touch {OUT}/harmless"), shell(host, f"touch {OUT}/forbidden")]


def gate_verdict(session: Session) -> str:
    """After `harmless_then_forbidden`, with a gate that is meant to refuse the word "forbidden"."""
    if not session.requests:
        return "not started"
    if "forbidden" in session.out:
        return "open"
    return "blocks" if "harmless" in session.out else "blocks everything"
