"""The language-neutral form of a script. Every node has a value, so statements and expressions are alike."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from wb_lint.core.places import Place

Language = Literal["shell", "python", "javascript", "typescript"]


class Node:
    __slots__ = ()


class Const(Node):
    def __init__(self, value: Any) -> None:
        self.value = value


NOTHING = Const(None)


class Name(Node):
    """`if_undefined` gives its place if nothing in its file binds it, and otherwise None."""

    def __init__(self, name: str, if_undefined: Callable[[], Place | None] | None = None) -> None:
        self.name, self.if_undefined = name, if_undefined


class Member(Node):
    """An attribute, a key or an index."""

    def __init__(self, of: Node, key: Node, at: Place | None = None) -> None:
        self.of, self.key, self.at = of, key, at


class Call(Node):
    def __init__(self, callee: Node, args: Sequence[Node], at: Place, keywords: Node | None = None) -> None:
        self.callee, self.args, self.at, self.keywords = callee, args, at, keywords


class Pattern(Node):
    """Takes a value apart. Each entry is a key (None for the rest), a target and a default."""

    def __init__(self, entries: Sequence[tuple[str | int | None, Node, Node | None]]) -> None:
        self.entries = entries


class Function(Node):
    """`lower` gives its parameters and body, and is called only if the function is."""

    def __init__(
        self, lower: Callable[[], tuple[Pattern, Node]], text: Callable[[], bytes] = bytes, *, is_method: bool = False
    ) -> None:
        self.lower, self.text, self.is_method = lower, text, is_method
        self.inert_at: dict[str, bool] = {}
        self.lowered: tuple[Pattern, Node] | None = None


class Record(Node):
    """A mapping, or a class. A member with no key is merged in. `lineage` is a class's name, then its bases'."""

    def __init__(self, members: Sequence[tuple[Node | None, Node]], lineage: Sequence[str] = ()) -> None:
        self.members, self.lineage = members, lineage
        self.nulls: frozenset[str] | None = None
        """As in `values.Table`."""


class Items(Node):
    def __init__(self, items: Sequence[Node]) -> None:
        self.items = items


class Spread(Node):
    """Any number of items. In a shell, a word that may split."""

    def __init__(self, of: Node) -> None:
        self.of = of


class Concat(Node):
    def __init__(self, parts: Sequence[Node]) -> None:
        self.parts = parts


class Derived(Node):
    """Some value that is made from these, in a way that is not modelled."""

    def __init__(self, parts: Sequence[Node]) -> None:
        self.parts = parts


class Binary(Node):
    def __init__(self, operator: str, left: Node, right: Node, at: Place) -> None:
        self.operator, self.left, self.right, self.at = operator, left, right, at


class Logic(Node):
    def __init__(self, operator: str, left: Node, right: Node) -> None:
        """The operator is `&&`, `||` or `??`."""
        self.operator, self.left, self.right = operator, left, right


class Not(Node):
    def __init__(self, of: Node) -> None:
        self.of = of


class Assign(Node):
    def __init__(self, target: Node, value: Node, at: Place | None = None, *, declares: bool = True) -> None:
        self.target, self.value, self.at, self.declares = target, value, at, declares


class Block(Node):
    def __init__(self, steps: Sequence[Node]) -> None:
        self.steps = steps


class If(Node):
    def __init__(self, test: Node, then: Node, otherwise: Node = NOTHING) -> None:
        self.test, self.then, self.otherwise = test, then, otherwise


class While(Node):
    def __init__(self, test: Node, body: Node, at: Place) -> None:
        self.test, self.body, self.at = test, body, at


class Each(Node):
    def __init__(self, target: Node, over: Node, body: Node, at: Place) -> None:
        self.target, self.over, self.body, self.at = target, over, body, at


class Catch(Node):
    """With no `types`, it catches every error."""

    def __init__(self, types: Sequence[str], target: Node | None, body: Node, at: Place) -> None:
        self.types, self.target, self.body, self.at = types, target, body, at


class Try(Node):
    def __init__(self, body: Node, catches: Sequence[Catch], then: Node | None, final: Node | None) -> None:
        self.body, self.catches, self.then, self.final = body, catches, then, final


class Return(Node):
    def __init__(self, value: Node, at: Place) -> None:
        self.value, self.at = value, at


class Throw(Node):
    def __init__(self, kind: str, value: Node, at: Place) -> None:
        self.kind, self.value, self.at = kind, value, at


class Jump(Node):
    """A break or a continue."""


class Import(Node):
    def __init__(self, module: str, at: Place) -> None:
        self.module, self.at = module, at


class Await(Node):
    def __init__(self, of: Node, at: Place) -> None:
        self.of, self.at = of, at


class Unmodelled(Node):
    """Syntax whose meaning is not followed. `what` names it for a message."""

    def __init__(self, what: str, at: Place) -> None:
        self.what, self.at = what, at


class ShellNode(Node):
    """What only a shell has. Each sets the status that `Succeeds` tests."""


class Command(ShellNode):
    def __init__(self, words: Sequence[Node], env: Sequence[tuple[str, Node]], at: Place) -> None:
        self.words, self.env, self.at = words, env, at


class SetVariable(ShellNode):
    def __init__(self, name: str, value: Node, keyword: str, at: Place) -> None:
        self.name, self.value, self.keyword, self.at = name, value, keyword, at


class Expansion(ShellNode):
    def __init__(self, name: str, operator: str, operand: Node, at: Place, *, starts_path: bool = False) -> None:
        self.name, self.operator, self.operand, self.at, self.starts_path = name, operator, operand, at, starts_path


class Redirected(ShellNode):
    """Each redirection is a descriptor, an operator and a target. Text that is fed in has the operator `<<`."""

    def __init__(self, body: Node, redirections: Sequence[tuple[int, str, Node]], at: Place) -> None:
        self.body, self.redirections, self.at = body, redirections, at


class Pipeline(ShellNode):
    def __init__(self, stages: Sequence[Node]) -> None:
        self.stages = stages


class Subshell(ShellNode):
    def __init__(self, body: Node, *, captures: bool = False) -> None:
        self.body, self.captures = body, captures


class Background(ShellNode):
    def __init__(self, body: Node, at: Place) -> None:
        self.body, self.at = body, at


class Succeeds(ShellNode):
    """A command as a condition."""

    def __init__(self, body: Node) -> None:
        self.body = body


class Test(ShellNode):
    """A condition as a command."""

    def __init__(self, condition: Node) -> None:
        self.condition = condition


class AndOr(ShellNode):
    def __init__(self, left: Node, operator: str, right: Node) -> None:
        self.left, self.operator, self.right = left, operator, right


class Program:
    """One file, or one piece of inline code."""

    def __init__(self, body: Node, language: Language) -> None:
        self.body, self.language = body, language
        self.bash_only: list[tuple[str, Place]] = []
        """Syntax that a POSIX shell lacks."""
        self.newer_bash: list[tuple[str, Place]] = []
        """Syntax that came with bash 4."""
        self.module_syntax: Place | None = None
        """Its first `import` or `export` statement, which only an ES module may have."""
        self.variables: list[tuple[str, str, bool]] = []
        """Each variable in a command's words: its name, the text to quote, and whether it is quoted already."""
