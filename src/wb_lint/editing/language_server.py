"""The language server: diagnostics, quick fixes and a rule's page on hover."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from wb_lint import __version__
from wb_lint.core.errors import NotRun, UsageError
from wb_lint.editing.session import Session
from wb_lint.engine.fixes.applying import apply_repair, plan_repairs
from wb_lint.engine.results import Finding, Fix, Location
from wb_lint.reports.rule_pages import level_words, rule_page
from wb_lint.secrets.redactor import Redactor
from wb_lint.tree.roots import absolute, open_work_tree, relative_to

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "note": types.DiagnosticSeverity.Hint,
}
_REPAIR_ON_DISK = "wb-lint.repair"


class Server(LanguageServer):
    def __init__(self, redactor: Redactor) -> None:
        super().__init__("wb-lint", __version__, types.TextDocumentSyncKind.Full)
        self._redactor = redactor
        self._sessions: dict[str, Session] = {}
        self._open: dict[str, tuple[Session, str]] = {}
        """For the address of each open file, its repository and its path there."""
        self._said = ""
        handlers: dict[str, Callable[[Any], Any]] = {
            types.INITIALIZED: self._watch_files,
            types.TEXT_DOCUMENT_DID_OPEN: self._opened,
            types.TEXT_DOCUMENT_DID_CHANGE: self._typed,
            types.TEXT_DOCUMENT_DID_SAVE: lambda params: self._disk_changed([params.text_document.uri]),
            types.TEXT_DOCUMENT_DID_CLOSE: self._closed,
            types.WORKSPACE_DID_CHANGE_WATCHED_FILES: self._files_changed,
            types.TEXT_DOCUMENT_CODE_ACTION: self._quick_fixes,
            types.TEXT_DOCUMENT_HOVER: self._hover,
        }
        for name, handler in handlers.items():
            self.feature(name)(self._guarded(handler))
        self.command(_REPAIR_ON_DISK)(self._guarded(self._repair_on_disk))

    def _guarded(self, handler: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def handle(params: Any) -> Any:
            try:
                return handler(params)
            except (UsageError, NotRun) as error:
                problem = " ".join(error.args)
            except Exception as error:
                # The exception's own text may quote a file.
                problem = f"internal error ({type(error).__name__}); `wb-lint` in a terminal shows where"
            if problem != self._said:
                self._said = problem
                message = self._redactor.clean_quoted(f"wb-lint did not run: {problem}")
                self.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))
            return None

        return handle

    def _watch_files(self, params: Any) -> None:
        watching = getattr(self.client_capabilities.workspace, "did_change_watched_files", None)
        if watching and watching.dynamic_registration:
            options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*")])
            registration = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            self.client_register_capability(types.RegistrationParams([registration]))

    def _opened(self, params: types.DidOpenTextDocumentParams) -> None:
        uri = params.text_document.uri
        if not uri.startswith("file:") or not (file := to_fs_path(uri)):
            return
        nearest = file = absolute(file)
        while not os.path.lexists(nearest):
            nearest = os.path.dirname(nearest)
        root = open_work_tree([nearest])[0].root
        if root not in self._sessions:
            self._sessions[root] = Session(open_work_tree([root])[0], self._redactor.canaries)
        self._open[uri] = self._sessions[root], relative_to(root, file) or ""
        self._disk_changed([uri])

    def _closed(self, params: types.DidCloseTextDocumentParams) -> None:
        self._open.pop(params.text_document.uri, None)
        self._disk_changed([params.text_document.uri])

    def _files_changed(self, params: types.DidChangeWatchedFilesParams) -> None:
        self._disk_changed(each.uri for each in params.changes)

    def _disk_changed(self, uris: Iterable[str]) -> None:
        files = [absolute(file) for uri in uris if (file := to_fs_path(uri))]
        for root, session in self._sessions.items():
            inside = filter(None, (relative_to(root, file) for file in files))
            if paths := [path for path in inside if session.would_list(path)]:
                session.reread_disk()
                # The policy may be among them, and that bears on every open file.
                self._publish(session, list({*paths, *self._unsaved(session)}))

    def _typed(self, params: types.DidChangeTextDocumentParams) -> None:
        if place := self._open.get(params.text_document.uri):
            self._publish(place[0], [place[1]])

    def _unsaved(self, session: Session) -> dict[str, bytes]:
        uris = {path: uri for uri, (owner, path) in self._open.items() if owner is session}
        texts = ((path, self.workspace.get_text_document(uri).source) for path, uri in uris.items())
        return {path: text.encode(errors="replace") for path, text in texts}

    def _publish(self, session: Session, edited: list[str]) -> None:
        for path in sorted(session.judge(edited, self._unsaved(session))):
            diagnostics = [self._diagnostic(session, each) for each in session.findings_in(path)]
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(self._uri(session, path), diagnostics)
            )
        self._said = ""

    def _uri(self, session: Session, path: str) -> str:
        """As the editor spells it, if it has the file open."""
        as_opened = (uri for uri, place in self._open.items() if place == (session, path))
        return next(as_opened, None) or str(from_fs_path(session.saved.work_tree.on_disk(path)))

    def _range(self, session: Session, location: Location) -> types.Range:
        def position(line: int, column: int) -> types.Position:
            units = column - 1
            with suppress(NotRun, IndexError):
                source = session.latest.repo.source(location.path)
                start = source.line_span(line)[0]
                units = self.workspace.position_codec.client_num_units(source.text[start : start + units])
            return types.Position(line - 1, units)

        return types.Range(position(location.line, location.column), position(location.end_line, location.end_column))

    def _diagnostic(self, session: Session, finding: Finding) -> types.Diagnostic:
        related = [
            types.DiagnosticRelatedInformation(
                types.Location(self._uri(session, each.path), self._range(session, each)), each.note or "related"
            )
            for each in finding.related
        ]
        return types.Diagnostic(
            self._range(session, finding.location),
            f"{finding.message}\nFix: {finding.remedy}",
            _SEVERITIES[finding.level],
            code=finding.rule.id,
            source="wb-lint",
            related_information=related or None,
        )

    def _findings_at(self, uri: str, first_line: int, last_line: int) -> list[Finding]:
        session, path = self._open.get(uri, (None, ""))
        found = session.findings_in(path) if session else []
        return [each for each in found if each.location.line <= last_line + 1 and first_line < each.location.end_line]

    def _quick_fixes(self, params: types.CodeActionParams) -> list[types.CodeAction | types.Command]:
        uri = params.text_document.uri
        findings = self._findings_at(uri, params.range.start.line, params.range.end.line)
        return [self._quick_fix(uri, each, each.fix) for each in findings if each.fix]

    def _quick_fix(self, uri: str, finding: Finding, fix: Fix) -> types.CodeAction | types.Command:
        session = self._open[uri][0]
        edits = [types.TextEdit(self._range(session, each.region), each.text) for each in fix.edits if each.region]
        if not edits:
            # A mode, a byte order mark and line ends are no part of an editor's text.
            return types.Command(fix.summary, _REPAIR_ON_DISK, arguments=[[uri, finding.fingerprint]])
        edit = types.WorkspaceEdit({self._uri(session, fix.path): edits})
        return types.CodeAction(
            fix.summary, types.CodeActionKind.QuickFix, [self._diagnostic(session, finding)], edit=edit
        )

    def _repair_on_disk(self, asked: list[str]) -> None:
        uri, fingerprint = asked
        session, path = self._open[uri]
        findings = [each for each in session.findings_in(path) if each.fingerprint == fingerprint]
        for repair in plan_repairs(session.latest.repo, findings):
            if not apply_repair(session.latest, repair):
                raise UsageError(f"save {repair.path} first")
            self._disk_changed([self._uri(session, repair.path)])

    def _hover(self, params: types.HoverParams) -> types.Hover | None:
        uri, line = params.text_document.uri, params.position.line
        if not (rules := {each.rule.id for each in self._findings_at(uri, line, line)}):
            return None
        entries = (each for each in self._open[uri][0].latest.catalog.entries if each.file.id in rules)
        pages = "\n".join(rule_page(each.file, level_words(each), 3) for each in entries)
        return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, self._redactor.clean(pages)))
