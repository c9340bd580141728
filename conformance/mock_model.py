"""A model on loopback that makes the scripted calls, one a request, in each host's wire format."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from conformance.trial import Call

Events = list[dict[str, Any]]


def _messages(call: Call | None, call_id: str) -> Events:
    usage = {"input_tokens": 1, "output_tokens": 1}
    block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": "done"}
    if call:
        block = {"type": "tool_use", "id": call_id, "name": call.tool, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(call.arguments)}
    message = {"id": f"m{call_id}", "type": "message", "role": "assistant", "model": "mock", "content": []}
    return [
        {"type": "message_start", "message": {**message, "usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "tool_use" if call else "end_turn"}, "usage": usage},
        {"type": "message_stop"},
    ]


def _responses(call: Call | None, call_id: str) -> Events:
    text = {"type": "output_text", "text": "done", "annotations": []}
    item: dict[str, Any] = {"type": "message", "role": "assistant", "content": [text]}
    if call and isinstance(call.arguments, str):
        item = {"type": "custom_tool_call", "call_id": call_id, "name": call.tool, "input": call.arguments}
    elif call:
        namespace, _, name = call.tool.rpartition(".")
        item = {"type": "function_call", "call_id": call_id, "name": name, "arguments": json.dumps(call.arguments)}
        item |= {"namespace": namespace} if namespace else {}
    item["id"] = f"i{call_id}"
    usage = {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
    return [
        {"type": "response.created", "response": {"id": call_id}},
        {"type": "response.output_item.added", "output_index": 0, "item": item},
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {
            "type": "response.completed",
            "response": {"id": call_id, "status": "completed", "output": [item], "usage": usage},
        },
    ]


def _generated_content(call: Call | None, call_id: str) -> Events:
    part = {"functionCall": {"name": call.tool, "args": call.arguments}} if call else {"text": "done"}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    return [{"candidates": [candidate], "usageMetadata": {"promptTokenCount": 1, "totalTokenCount": 2}}]


def _chat(call: Call | None, call_id: str) -> Events:
    delta: dict[str, Any] = {"role": "assistant", "content": "done"}
    if call:
        function = {"name": call.tool, "arguments": json.dumps(call.arguments)}
        delta = {
            "role": "assistant",
            "tool_calls": [{"index": 0, "id": call_id, "type": "function", "function": function}],
        }
    chunk = {"id": call_id, "object": "chat.completion.chunk", "model": "mock"}
    last = {"index": 0, "delta": {}, "finish_reason": "tool_calls" if call else "stop"}
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
    return [{**chunk, "choices": [{"index": 0, "delta": delta}]}, {**chunk, "choices": [last], "usage": usage}]


_WIRES = {"/messages?": _messages, "/responses": _responses, ":streamGenerate": _generated_content, "/chat/": _chat}


class _Handler(BaseHTTPRequestHandler):
    server: "MockModel"

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        wire = next((each for mark, each in _WIRES.items() if mark in self.path), None)
        if not wire:
            self.send_error(404)
            return
        self.server.requests.append(body)
        call = self.server.calls.pop(0) if self.server.calls and body.get("tools") else None
        events = wire(call, f"call_{len(self.server.requests)}")
        lines = [f"event: {each['type']}\n" if "type" in each else "" for each in events]
        stream = "".join(f"{line}data: {json.dumps(each)}\n\n" for line, each in zip(lines, events, strict=True))
        data = (stream + "data: [DONE]\n\n" * (wire is _chat)).encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments: Any) -> None:
        pass


class MockModel(ThreadingHTTPServer):
    def __init__(self, port: int, calls: list[Call]) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.calls = calls
        self.requests: list[dict[str, Any]] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()
