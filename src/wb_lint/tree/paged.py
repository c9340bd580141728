"""The listing of a monorepo. It has too many paths to make an object of each, so most pages are never parsed."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Container, ItemsView, Iterable, Iterator, KeysView, Mapping
from functools import cached_property
from typing import Any

from wb_lint.core.grouping import grouped
from wb_lint.tree.listing import Listing, joined
from wb_lint.tree.names import Names
from wb_lint.tree.pages import Pages
from wb_lint.tree.sieve import Sieve

_NOT_PLAIN = r"(^|\0)1([^0]|00[^6])"


class PagedListing(Listing):
    def __init__(self, pages: Pages, sieve: Sieve, replaced: Mapping[int, Listing] = {}) -> None:
        super().__init__(_Modes(self))
        self._pages, self._sieve, self._replaced = pages, sieve, replaced

    def _page(self, number: int) -> Listing:
        return self._replaced.get(number) or self._pages.listing(number)

    def page_of(self, path: str) -> Listing:
        return self._page(self._pages.number_of(path))

    def pages_below(self, folder: str) -> Iterator[Listing]:
        first, last = (self._pages.number_of(folder + mark) for mark in "/0")
        return map(self._page, range(first, last + 1))

    def pages_matching(self, pattern: str) -> Iterable[Listing]:
        """With some that do not."""
        numbers = self._sieve.pages_matching(pattern)
        return [self.whole] if numbers is None else map(self._page, sorted({*numbers, *self._replaced}))

    @cached_property
    def whole(self) -> Listing:
        return joined(map(self._page, range(len(self._pages.texts) or 1)))

    @cached_property
    def other_modes(self) -> dict[str, str]:
        return {path: mode for page in self.pages_matching(_NOT_PLAIN) for path, mode in page.other_modes.items()}

    @cached_property
    def folders(self) -> Container[str]:
        return _Folders(self)

    @cached_property
    def names(self) -> Names:
        return _Names(self)

    def below(self, folder: str) -> list[str]:
        return (
            sorted(path for page in self.pages_below(folder) for path in page.below(folder)) if folder else self.files
        )

    def in_any_case(self, path: str) -> str | None:
        pages = list(self.pages_matching(rf"\t{_literal(path)}[/\0]"))
        return (pages[0] if len(pages) == 1 else joined(pages)).in_any_case(path)

    def replacing(self, paths: Collection[str], modes: Mapping[str, str]) -> Listing:
        replaced = dict(self._replaced)
        for number, own in grouped((self._pages.number_of(path), path) for path in {*paths, *modes}).items():
            replaced[number] = self._page(number).replacing(own, {path: modes[path] for path in own if path in modes})
        return PagedListing(self._pages, self._sieve, replaced)


def _literal(text: str) -> str:
    """Beyond ASCII, RE2 and Python differ on letter case, so any text will do. So it will for a very long one."""
    return re.escape(text) if re.fullmatch("[ -~]{0,255}", text) else r"\C*"


class _Modes(Mapping[str, str]):
    def __init__(self, listing: PagedListing) -> None:
        self._listing = listing

    def __getitem__(self, path: str) -> str:
        return self._listing.page_of(path).modes[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys())

    def __len__(self) -> int:
        return len(self.keys())

    def keys(self) -> KeysView[str]:
        return self._listing.whole.modes.keys()

    def items(self) -> ItemsView[str, str]:
        return self._listing.whole.modes.items()


class _Folders:
    def __init__(self, listing: PagedListing) -> None:
        self._listing = listing

    def __contains__(self, folder: Any) -> bool:
        return any(folder in page.folders for page in self._listing.pages_below(folder))


class _Names(Names):
    def __init__(self, listing: PagedListing) -> None:
        self._listing = listing

    def _search(self, pattern: str, in_a_page: Callable[[Names], Iterable[str]]) -> Iterator[str]:
        return (path for page in self._listing.pages_matching(pattern) for path in in_a_page(page.names))

    def named_as(self, name: str) -> Iterable[str]:
        return self._search(rf"[\t/]{_literal(name)}\0", lambda names: names.named_as(name))

    def folders_named(self, name: str) -> Iterable[str]:
        return self._search(rf"[\t/]{_literal(name)}/", lambda names: names.folders_named(name))

    def ending_with(self, ending: str) -> Iterable[str]:
        return self._search(rf"{_literal(ending)}\0", lambda names: names.ending_with(ending))

    def containing(self, parts: tuple[str, ...], endings: tuple[str, ...]) -> Iterable[str]:
        part, ending = ("|".join(map(_literal, each)) for each in (parts, endings))
        return self._search(rf"({part})[^\0]*({ending})\0", lambda names: names.containing(parts, endings))

    def near_the_root(self, ending: str, depth: int) -> Iterable[str]:
        pattern = rf"\t([^/\0]*/){{0,{depth}}}[^/\0]*{_literal(ending)}\0"
        return self._search(pattern, lambda names: names.near_the_root(ending, depth))
