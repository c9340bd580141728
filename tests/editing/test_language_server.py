"""The server, driven as an editor drives it, through pytest-lsp's client."""

import asyncio
import os

from lsprotocol import types
from pytest_lsp import client_capabilities, make_test_lsp_client

from support import WB_LINT, fake_token, posix_only, skill

SKILL = ".claude/skills/tidy/SKILL.md"
FIRST_LINES = types.Range(types.Position(0, 0), types.Position(99, 0))


class Editor:
    def __init__(self, repo, client):
        self.repo, self.client = repo, client

    def document(self, path):
        return types.TextDocumentIdentifier((self.repo.root / path).as_uri())

    def open(self, path, text=None):
        item = types.TextDocumentItem(self.document(path).uri, "markdown", 0, text or self.repo.read(path))
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def type(self, path, text):
        document = types.VersionedTextDocumentIdentifier(1, self.document(path).uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    async def fixes(self, path):
        params = types.CodeActionParams(self.document(path), FIRST_LINES, types.CodeActionContext([]))
        return await self.client.text_document_code_action_async(params)

    async def diagnostics(self, path):
        """The answer to a request comes after all that was sent before it has been dealt with."""
        await self.fixes(path)
        found = self.client.diagnostics.get(self.document(path).uri, ())
        return [each for each in found if each.severity != types.DiagnosticSeverity.Hint]

    async def rules(self, path):
        return [each.code for each in await self.diagnostics(path)]


def in_editor(repo, work):
    async def session():
        client = make_test_lsp_client()
        client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
        await client.start_io(*WB_LINT, "lsp")
        await client.initialize_session(types.InitializeParams(client_capabilities("visual-studio-code")))
        try:
            await asyncio.wait_for(work(Editor(repo, client)), 120)
        finally:
            await client.shutdown_session()
            await client.stop()

    asyncio.run(session())


def test_diagnostics_follow_unsaved_text(repo):
    repo.write(SKILL, skill())

    async def work(editor):
        editor.open(SKILL)
        assert await editor.rules(SKILL) == []
        editor.type(SKILL, skill(description=None))
        assert await editor.rules(SKILL) == ["skill/description-missing"]
        editor.type(SKILL, skill(body=f"\U0001f511 {fake_token()}\n"))
        (leak,) = await editor.diagnostics(SKILL)
        assert (leak.range.start, fake_token()[-8:] in leak.message) == (types.Position(4, 3), False)
        editor.client.text_document_did_close(types.DidCloseTextDocumentParams(editor.document(SKILL)))
        assert await editor.rules(SKILL) == []

        editor.open(new := ".claude/skills/new/SKILL.md", skill("new", None))
        assert await editor.rules(new) == ["skill/description-missing"]

    in_editor(repo, work)


def test_a_file_that_depends_on_the_edited_one_is_judged_again(repo):
    repo.write("evals/tasks.txt", "")
    repo.write("evals/SHA256SUMS", "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855  tasks.txt\n")

    async def work(editor):
        editor.open("evals/tasks.txt", "edited")
        assert await editor.rules("evals/SHA256SUMS") == ["eval/checksum-differs"]
        editor.type("evals/tasks.txt", "")
        assert await editor.rules("evals/SHA256SUMS") == []

    in_editor(repo, work)


def test_a_repair_is_a_quick_fix_and_the_rules_page_is_on_hover(repo):
    repo.write(SKILL, skill(body="Follow [the rules](Rules.md).\n"))
    repo.write(".claude/skills/tidy/rules.md", "Sort.\n")

    async def work(editor):
        editor.open(SKILL)
        (action,) = await editor.fixes(SKILL)
        ((edit,),) = action.edit.changes.values()
        assert (edit.range.start, edit.new_text) == (types.Position(4, 19), "r")
        params = types.HoverParams(editor.document(SKILL), edit.range.start)
        assert "skill/reference-misspelt" in (await editor.client.text_document_hover_async(params)).contents.value

    in_editor(repo, work)


@posix_only
def test_a_quick_fix_makes_a_script_executable(repo):
    hook = {"type": "command", "command": '"$CLAUDE_PROJECT_DIR/ring.sh"', "timeout": 5}
    repo.write(".claude/settings.json", {"hooks": {"Stop": [{"hooks": [hook]}]}})
    script = repo.write("ring.sh", "#!/bin/sh\ntrue\n")

    async def work(editor):
        editor.open(".claude/settings.json")
        (action,) = await editor.fixes(".claude/settings.json")
        params = types.ExecuteCommandParams(action.command, action.arguments)
        await editor.client.workspace_execute_command_async(params)
        assert await editor.rules(".claude/settings.json") == []

    in_editor(repo, work)
    assert os.access(script, os.X_OK)


def test_a_policy_that_does_not_load_is_said_once_and_read_again_when_saved(repo):
    repo.write(SKILL, skill(description=None))
    repo.write(".wb-lint.yaml", "rules: 3\n")

    async def work(editor):
        editor.open(SKILL)
        editor.type(SKILL, skill(description=None))
        assert await editor.rules(SKILL) == []
        assert [".wb-lint.yaml:1:" in each.message for each in editor.client.messages] == [True]
        repo.write(".wb-lint.yaml", "rules: {}\n")
        editor.client.text_document_did_save(types.DidSaveTextDocumentParams(editor.document(".wb-lint.yaml")))
        assert await editor.rules(SKILL) == ["skill/description-missing"]

    in_editor(repo, work)
