"""Looking up a name in Python or JavaScript, and the names that nothing defines."""

import builtins
from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis import values, vocabulary
from wb_lint.analysis.interpreter import errors, members
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.trace import UndefinedName
from wb_lint.analysis.values import ABSENT, UNKNOWN, OneOf


def look_up(m: Machine, node: n.Name) -> Any:
    scope = m.scope if node.name in m.scope else m.holder(node.name)
    if scope is not None:
        value = scope[node.name]
        if type(value) is OneOf and ABSENT in value:
            return values.join([each for each in value if each is not ABSENT])
        return value
    if node.if_undefined and not _is_global(m, node.name) and (at := node.if_undefined()):
        if not m.control.on_failure:
            m.trace.undefined_names.setdefault(node.name, UndefinedName(m.site(at, node.name), not m.forks))
        errors.throw(m, "NameError")
        return UNKNOWN
    return members.external(m, node.name, m.at)


def _is_global(m: Machine, name: str) -> bool:
    if name.startswith("_unknown"):
        return True
    if m.process.language == "python":
        return hasattr(builtins, name) or name.startswith("__") or name in vocabulary.names("library", "python_globals")
    if name in vocabulary.names("library", "commonjs_names"):
        return not m.holder("<ES module>")
    is_inline = m.process.main is not None and m.process.main.get("<inline>")
    # Other runtimes, and `node -e`, have more globals than are listed.
    is_plain_node = "node" in m.process.options and not is_inline
    return not is_plain_node or not name[0].islower() or name in vocabulary.names("library", "node_globals")
