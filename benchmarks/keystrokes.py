"""Types into one file through the language server, and prints its CPU time and its memory. Linux only."""

import asyncio
import os
from argparse import ArgumentParser
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from measure import WB_LINT


def usage(pid: int) -> tuple[float, float]:
    """CPU seconds, with those of its ended children, and resident MiB."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK"), int(fields[21]) * os.sysconf("SC_PAGESIZE") / 2**20


async def type_into(file: Path, edits: int) -> None:
    client, published = LanguageClient("benchmark", "1"), asyncio.Queue()
    uri, text = file.resolve().as_uri(), file.read_text()

    @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    def note(params: types.PublishDiagnosticsParams) -> None:
        if params.uri == uri:
            published.put_nowait(params)

    await client.start_io(WB_LINT, "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "markdown", 0, text)))
    await published.get()
    print("| Keystrokes | CPU ms for each | Resident MiB |\n|---|---|---|")
    step, (before, _) = edits // 5, usage(client._server.pid)
    for number in range(1, edits + 1):
        change = types.TextDocumentContentChangeWholeDocument(f"{text}\nEdit {number}\n")
        document = types.VersionedTextDocumentIdentifier(number, uri)
        client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        await published.get()
        if number % step == 0:
            now, memory = usage(client._server.pid)
            print(f"| {number} | {(now - before) / step * 1000:.0f} | {memory:.0f} |", flush=True)
            before = now
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--edits", type=int, default=1000)
    arguments = parser.parse_args()
    asyncio.run(type_into(arguments.file, arguments.edits))
