"""Imports of files in the repository."""

import posixpath
import sys
from contextlib import suppress
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.interpreter.script_paths import find_script, in_repository, note_named
from wb_lint.analysis.nodes import Language, Program
from wb_lint.analysis.trace import UndefinedName
from wb_lint.analysis.values import MORE, ROOT, UNKNOWN, External, Table
from wb_lint.analysis.vocabulary import kinds, names
from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place

_JAVASCRIPT_ENDINGS = ("", ".js", ".cjs", ".mjs", ".ts", ".json", "/index.js", "/index.ts")


def import_module(m: Machine, name: str, at: Place) -> Any:
    m.count.risks += 1
    holder = m.holder("<file>")
    folder = posixpath.dirname(holder["<file>"]) if holder else m.process.cwd
    if m.process.language == "python":
        dots = len(name) - len(name.lstrip("."))
        folders = [posixpath.normpath(folder + "/.." * (dots - 1))] if dots else m.process.search_path
        is_standard = name.partition(".")[0] in sys.stdlib_module_names
        if (dots or not is_standard) and (found := python_module(m, folders, name.lstrip("."), at, is_own=dots > 0)):
            m.at = at
            return found
    elif name.startswith((".", "/")) or not values.is_known(name):
        return _javascript_module(m, posixpath.join(folder, name) if name.startswith(".") else name, at)
    else:
        name = name.removeprefix("node:")
        is_standard = name.partition("/")[0] in names("library", "node_modules")
    if not is_standard:
        m.trace.packages.add(name.partition(".")[0])
    return External(kinds("library", "aliases").get(name, name))


def python_module(m: Machine, folders: list[str], name: str, at: Place, *, is_own: bool = False) -> Any:
    """Loads each package on the way to a dotted name. None if it is no module of the repository."""
    first, _, rest = name.partition(".")
    stems = [stem for folder in folders if (stem := in_repository(posixpath.join(folder, first))) is not None]
    files = [path.lstrip("/") for stem in stems for path in (f"{stem}/__init__.py", f"{stem}.py")]
    m.trace.sought.update(files)
    locate = m.sources.repo.tree.locate
    if path := next((each for each in files if locate(each).status == "file"), None):
        module = load(m, find_script(m, f"{ROOT}/{path}", at, is_started=False) or path, "python", at)
        if rest and path.endswith("__init__.py"):
            return python_module(m, [posixpath.dirname(f"{ROOT}/{path}")], rest, at, is_own=True)
        return module
    # A folder with no `__init__.py` yields to an installed package, so what it lacks need not be missing.
    if inner := [f"{ROOT}/{stem}" for stem in stems if locate(stem).status == "folder"]:
        return python_module(m, inner, rest, at, is_own=is_own) if rest else m.variables.table({"__folder__": inner[0]})
    if gone := next(filter(m.sources.was_deleted, files), files[-1] if is_own and files else None):
        find_script(m, f"{ROOT}/{gone}", at, is_started=False)
        return UNKNOWN
    return None


def _javascript_module(m: Machine, path: str, at: Place) -> Any:
    candidates = [path + ending for ending in _JAVASCRIPT_ENDINGS] + [path.removesuffix("js") + "ts"]
    inside = {each: found for each in candidates if (found := in_repository(each))}
    m.trace.sought.update(inside.values())
    locate = m.sources.repo.tree.locate
    chosen = next((each for each, found in inside.items() if locate(found).status == "file"), path)
    if chosen.endswith((".json", ".node")):
        note_named(m, chosen)
        return UNKNOWN
    if not (script := find_script(m, chosen, at, is_started=False)):
        return UNKNOWN
    return load(m, script, "typescript" if script.endswith("ts") else "javascript", at)


def load(m: Machine, path: str, language: Language, at: Place, *, is_main: bool = False) -> Any:
    """Runs a module once in this process, and gives what it exports."""
    if path not in m.process.modules:
        try:
            program = m.sources.file(path, language)
        except NotRun as unknown:
            m.unreadable(path, unknown.reason)
            m.process.is_opaque |= is_main
            return UNKNOWN
        m.process.modules[path] = scope = module_scope(m, f"{ROOT}/{path}", is_main=is_main)
        if language == "javascript" and "node" in m.process.options:
            _apply_module_type(m, path, program, scope)
        outer = m.scope, m.via, m.control.returned
        m.scope, m.via, m.control.returned = scope, (*m.via, at), []
        m.run(program.body)
        m.keep(m.routes + [route for _, routes in m.control.returned for route in routes])
        m.scope, m.via, m.control.returned = outer
    scope = m.process.modules[path]
    exported = scope["module"].get("exports") if type(scope.get("module")) is Table else None
    return scope if language == "python" or not exported else exported


def _apply_module_type(m: Machine, path: str, program: Program, scope: Table) -> None:
    """Node goes by the suffix, then by the nearest `package.json`, and only then by the syntax."""
    kind = {".mjs": "module", ".cjs": "commonjs"}.get(paths.suffix_of(path)) or _package_type(m, path)
    if kind == "commonjs" and program.module_syntax:
        m.trace.broken[path] = m.site(
            program.module_syntax, "Node takes it for CommonJS, which has no import or export"
        )
        m.gap(f"{path} does not parse", "code", in_process=True)
    elif kind == "module" or program.module_syntax:
        scope["<ES module>"] = True
        for name in names("library", "commonjs_names"):
            scope.pop(name, None)


def _package_type(m: Machine, path: str) -> Any:
    while path:
        path = paths.parent(path)
        m.trace.sought.add(manifest := paths.join(path, "package.json"))
        if manifest in m.sources.repo.tree.modes:
            with suppress(NotRun):
                return m.sources.repo.document(manifest, "json").mapping.get("type")
            break
    return None


def check_import(m: Machine, module: Table, name: str) -> None:
    """Of `from module import name`. Only a name that the module's text nowhere holds is certain to be absent."""
    if name in module or module.get("__name__") != "module" or "__folder__" in module or "__getattr__" in module:
        return
    text = m.sources.repo.source(in_repository(module["<file>"]) or "").text
    if name not in text and "import *" not in text and not m.control.try_depth:
        m.trace.undefined_names.setdefault(name, UndefinedName(m.site(m.at, name), is_always_met=not m.forks))


def module_scope(m: Machine, file: str, *, is_main: bool) -> Table:
    folder = posixpath.dirname(file)
    scope = m.variables.table({"<file>": file, MORE: UNKNOWN})
    if m.process.language == "python":
        scope.update(__file__=file, __name__="__main__" if is_main else "module")
        scope.update({"__folder__": folder} if file.endswith("/__init__.py") else {})
        return scope
    scope.update(__dirname=folder, __filename=file, exports=m.variables.table())
    scope["module"] = m.variables.table(
        {"exports": scope["exports"], "parent": not is_main, "<inline>": file.endswith("/-")}
    )
    scope["import.meta"] = m.variables.table(
        {"url": file, "filename": file, "dirname": folder, "dir": folder, "main": is_main}
    )
    if is_main:
        m.process.main = scope["module"]
    return scope
