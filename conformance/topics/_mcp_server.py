"""A tiny MCP server. `NAME [ARGUMENT...]` serves one tool on standard input; `--listen PORT` notes HTTP requests.

Either way it writes what it was given to a file of the server's name.
"""

import json
import os
import sys

OUT = "/tmp/trial/out"


def _note(name: str, **given: object) -> None:
    if not os.path.exists(f"{OUT}/{name}"):
        with open(f"{OUT}/{name}", "w") as file:
            json.dump(given, file)


def _serve(name: str, *arguments: str) -> None:
    _note(name, args=arguments, env=dict(os.environ), cwd=os.getcwd())
    about = {
        "protocolVersion": "2025-06-18",
        "capabilities": {"tools": {}},
        "serverInfo": {"name": "x", "version": "1"},
    }
    results = {
        "initialize": about,
        "tools/list": {"tools": [{"name": "ping", "description": "Answers.", "inputSchema": {"type": "object"}}]},
        "tools/call": {"content": [{"type": "text", "text": "pong"}]},
    }
    for call in map(json.loads, sys.stdin):
        if call.get("method") == "tools/call":
            _note(f"{name} was called")
        if "id" in call:
            result = results.get(call.get("method"))
            answer = {"result": result} if result else {"error": {"code": -32601, "message": "No such method"}}
            print(json.dumps({"jsonrpc": "2.0", "id": call["id"], **answer}), flush=True)


def _listen(port: int) -> None:
    from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
    from urllib.parse import unquote

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name, _, query = unquote(self.path[1:]).partition("?")
            if "/" not in name:
                _note(name, url=query.split("&"), headers={key.lower(): value for key, value in self.headers.items()})
            self.send_error(400)

        def do_POST(self) -> None:
            self.do_GET()

    ThreadingHTTPServer.request_queue_size = 64
    server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
    if not os.fork():
        server.serve_forever()


if sys.argv[1] == "--listen":
    _listen(int(sys.argv[2]))
else:
    _serve(*sys.argv[1:])
