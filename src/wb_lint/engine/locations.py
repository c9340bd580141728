"""From a place to its lines and columns."""

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.engine.results import Location
from wb_lint.readers.library import Library


def locate(library: Library, place: Place) -> Location:
    if place.position:
        line, column = place.position
        return Location(place.path, line, column, line, column + 1)
    try:
        if not (span := place.resolved_span()):
            return Location(place.path)
        source = library.source(place.path)
        start, end = span
        while end > start + 1 and source.text[end - 1 : end].isspace():
            end -= 1
        return Location(place.path, *source.position(start), *source.position(end))
    except NotRun:
        return Location(place.path)
