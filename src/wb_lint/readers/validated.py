"""Reading a file that configures wb-lint itself, where any mistake stops the run."""

from __future__ import annotations

from wb_lint.core.errors import NotRun, UsageError
from wb_lint.core.places import Place
from wb_lint.readers.document import Document
from wb_lint.readers.library import Library
from wb_lint.readers.shapes import bundled_shape


def mistake(document: Document, place: Place, message: str) -> UsageError:
    span = place.resolved_span()
    line, column = document.source.position(span[0] if span else 0)
    return UsageError(f"{document.path}:{line}:{column}: {message}")


def read_validated(library: Library, path: str, schema: str) -> Document:
    try:
        document = library.document(path, "yaml")
    except NotRun as error:
        raise UsageError(error.reason) from None
    if document.problem:
        raise mistake(document, document.problem["at"], f"does not parse: {document.problem['message']}")
    for duplicate in document.duplicate_keys:
        raise mistake(document, duplicate["at"], f'the key "{duplicate["key"]}" is given twice')
    data = {} if document.data is None else document.data
    mistakes = [
        str(mistake(document, document.place(*each["pointer"], key=each["at_key"]), each["problem"]))
        for each in bundled_shape(schema).violations(data)[:10]
    ]
    if mistakes:
        raise UsageError(*mistakes)
    return document
