"""Shell, lowered from tree-sitter's syntax tree. A method is named for the node that it lowers."""

import re
from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis.languages import BrokenScript, Locate
from wb_lint.analysis.languages.trees import parse, parts_of, text_of
from wb_lint.analysis.values import GIT_ROOT, HOME, UNKNOWN
from wb_lint.core.places import Place

Redirection = tuple[int, str, n.Node]
_EXPANSIONS = ("simple_expansion", "expansion")
_REDIRECTS = ("file_redirect", "heredoc_redirect", "herestring_redirect")
_COMPARISONS = {"-eq": "==", "-lt": "<", "-le": "<=", "-gt": ">", "-ge": ">=", "=": "like", "==": "like"}
_NEGATED = {"-ne": "==", "!=": "like"}
_UNQUOTED = bytes.maketrans(b"\"'", b"**")
_CLOSERS = {b"if": b"fi", b"case": b"esac", b"do": b"done"}
_TOKENS = (
    rb"""(?m)\\.|(?<!\S)#.*+|'[^']*+'|"(?:[^"\\$]|\\[\s\S]|\$(?!\()|\$\([^()"\n]*+\))*+"|(?P<hard>["'`]|<<)"""
    rb"""|(?:^|[;&|({]|\b(?:then|else)\b|(?<=\bdo)|\)(?= ))[ \t]*+(?P<word>if|fi|case|esac|do|done)(?![^\s;)&|])"""
)
_MOST_BYTES_REREAD = 300_000_000
_SUCCESS = n.Test(n.Const(True))


def lower(code: bytes, locate: Locate, language: n.Language) -> n.Program:
    code = code.replace(b"\\\r\n", b" \\\n").replace(b"\r\n", b" \n")
    _refuse_costly_heredoc(code)
    root = parse(code, language)
    if root.has_error:
        root = parse(code := _respelt(code), language)
    if not _is_sound(root):
        _refuse_unclosed(code, locate)
        raise SyntaxError
    program = n.Program(n.NOTHING, language)
    program.body = _Lowering(code, locate, program).steps(root.children)
    return program


def _refuse_costly_heredoc(code: bytes) -> None:
    """At each `$` in a here-document, the grammar reads the line again from its start."""
    lines = code.partition(b"<<")[2].split(b"\n")
    if sum(line.count(b"$") * len(line) for line in lines) > _MOST_BYTES_REREAD:
        raise OverflowError("has more variables on the long lines of a here-document than wb-lint reads")


def _refuse_unclosed(code: bytes, locate: Locate) -> None:
    """A second reader, for plain scripts only, since the grammar rejects some valid ones too."""
    opened: list[re.Match[bytes]] = []
    for token in re.finditer(_TOKENS, code):
        # Before one of these, a keyword may be a pattern.
        if token["hard"] or (token["word"] and code.startswith((b"|", b")"), token.end())):
            return
        if token["word"] in _CLOSERS:
            opened.append(token)
        elif token["word"] and opened and _CLOSERS[opened[-1]["word"]] == token["word"]:
            opened.pop()
        elif token["word"]:
            break
    if opened:
        word = opened[-1]["word"]
        raise BrokenScript(f"{word.decode()} has no {_CLOSERS[word].decode()}", locate(*opened[-1].span("word")))


def _respelt(code: bytes) -> bytes:
    """Of the same length, without what the grammar trips on: `*"a"*"b"*)`, `${a%\\]}` and a late here-string."""
    quoted_pattern = rb"""(?:\*?(?:"[^"\n]{0,200}+"|'[^'\n]{0,200}+')\*){1,9}+(?= ?[)|])"""
    code = re.sub(quoted_pattern, lambda match: re.sub(rb"[^\w*\"']", b"?", match[0]).translate(_UNQUOTED), code)
    trimming = rb"(\$\{\w++[%#/]++)([^{}\n$]{0,200}+)(?=\})"
    code = re.sub(trimming, lambda match: match[1] + re.sub(rb"[^\w*/.]", b"_", match[2]), code)
    return code.replace(b"<<<", b"9< ").replace(b"<>", b"> ")


def _is_sound(node: Any) -> bool:
    """An error within a word leaves the commands around it intact."""
    if not node.has_error or node.type in ("expansion", "heredoc_body", "arithmetic_expansion"):
        return True
    return node.type != "ERROR" and not node.is_missing and all(map(_is_sound, node.children))


def _unescaped(text: str, special: str) -> str:
    return re.sub(rf"\\(?:\n|({special}))", lambda match: match[1] or "", text) if "\\" in text else text


class _Lowering:
    def __init__(self, code: bytes, locate: Locate, program: n.Program) -> None:
        self._code, self._locate, self._program = code, locate, program

    def at(self, node: Any) -> Place:
        return self._locate(node.start_byte, node.end_byte)

    def bash_only(self, syntax: str, node: Any) -> None:
        self._program.bash_only.append((syntax, self.at(node)))

    def lower(self, node: Any) -> n.Node:
        if node is None:
            return n.Const("")
        method = _METHODS.get(node.type)
        lowered: n.Node = method(self, node) if method else n.Derived([self.lower(part) for part in parts_of(node)])
        return lowered

    def steps(self, parts: Any) -> n.Node:
        steps: list[n.Node] = []
        for index, part in enumerate(parts):
            if part.type == "&" and steps:
                steps[-1] = n.Background(steps[-1], self.at(parts[index - 1]))
            elif part.is_named and part.type != "comment":
                steps.append(self.lower(part))
        return steps[0] if len(steps) == 1 else n.Block(steps)

    def compound_statement(self, node: Any) -> n.Node:
        if node.children[0].type != "((":
            return n.Block([self.steps(node.children)])
        self.bash_only("(( ))", node)
        return n.Test(n.Derived([self.condition(part) for part in parts_of(node)]))

    do_group = else_clause = variable_assignments = compound_statement

    def subshell(self, node: Any) -> n.Node:
        return n.Subshell(self.steps(node.children))

    def command_substitution(self, node: Any) -> n.Node:
        if node.type == "process_substitution":
            self.bash_only("<( )", node)
        return n.Subshell(self.steps(node.children), captures=True)

    process_substitution = command_substitution

    def word(self, node: Any) -> n.Node:
        text = text_of(node)
        return n.Const(HOME + text[1:] if text.startswith("~/") else _unescaped(text, "."))

    number = test_operator = word

    def extglob_pattern(self, node: Any) -> n.Node:
        """The grammar leaves the variables in a pattern as text."""
        pieces = re.split(r"(?<!\\)\$\{?([A-Za-z_]\w*+)\}?", text_of(node))
        if len(pieces) == 1:
            return self.word(node)
        return n.Concat(
            [
                n.Expansion(piece, ":-", n.Const(""), self.at(node)) if index % 2 else n.Const(_unescaped(piece, "."))
                for index, piece in enumerate(pieces)
            ]
        )

    regex = extglob_pattern

    def raw_string(self, node: Any) -> n.Node:
        return n.Const(text_of(node)[1:-1])

    def ansi_c_string(self, node: Any) -> n.Node:
        return n.Const(_unescaped(text_of(node)[2:-1].replace("\\n", "\n"), "."))

    def interpolated(self, node: Any, start: int, end: int, special: str) -> n.Node:
        parts: list[n.Node] = []
        for part in [*(each for each in node.named_children if not each.type.endswith("_content")), None]:
            # The grammar counts blanks before an expansion as a part of it.
            stop = part.end_byte - len(part.text.lstrip()) if part else end
            if stop > start:
                parts.append(n.Const(_unescaped(self._code[start:stop].decode(errors="replace"), special)))
            if part:
                parts.append(self.lower(part))
                start = part.end_byte
        return parts[0] if len(parts) == 1 else n.Concat(parts)

    def string(self, node: Any) -> n.Node:
        return self.interpolated(node, node.end_byte - len(node.text.lstrip()) + 1, node.end_byte - 1, r'["$`\\]')

    def concatenation(self, node: Any) -> n.Node:
        return n.Concat([self.lower(part) if part.is_named else n.Const(text_of(part)) for part in node.children])

    def array(self, node: Any) -> n.Node:
        self.bash_only("an array", node)
        return n.Items([self.argument(part) for part in parts_of(node)])

    def simple_expansion(self, node: Any) -> n.Node:
        text = text_of(node).strip()
        inner = re.fullmatch(r"\$\{?([#!](?=\w))?(\w+|[^\w{])(\[[^\]]*\])?(:?[-=+?]|%%?|##?|.?).*", text, re.DOTALL)
        if not inner or inner[1] == "!":
            return n.Const(UNKNOWN)
        operator = "length" if inner[1] else inner[4].replace("}", "")
        if operator in ("/", ":", "^", ","):
            self.bash_only(f"${{name{operator}...}}", node)
        if operator in ("^", ","):
            self._program.newer_bash.append((text, self.at(node)))
        operand = n.Concat([self.lower(part) for part in parts_of(node)[1:]])
        starts_path = self._code.startswith((b"/", b'"/'), node.end_byte)
        expansion = n.Expansion(inner[2], operator, operand, self.at(node), starts_path=starts_path)
        is_one_item = inner[3] not in (None, "[@]", "[*]") and inner[2] != "BASH_SOURCE"
        return n.Derived([expansion]) if is_one_item else expansion

    expansion = simple_expansion

    def argument(self, node: Any) -> n.Node:
        """One word of a command, which may turn into several."""
        pieces = node.children if node.type == "concatenation" else [node]
        word = text_of(node)
        is_plain = re.fullmatch(r"[\w${}/.@+-]+", word)
        for piece in pieces:
            for part in piece.named_children if piece.type == "string" else [piece]:
                if part.type in _EXPANSIONS and (name := re.match(r"\s*\$\{?(\w+)", text_of(part))):
                    self._program.variables.append((name[1], word if is_plain else text_of(part), part is not piece))
                elif part.type == "command_substitution" and b"--show-toplevel" in part.text and part is piece:
                    self._program.variables.append((GIT_ROOT, word, False))
        lowered = self.lower(node)
        splits = node.type in (*_EXPANSIONS, "command_substitution") or b"@" in node.text
        is_whole = type(lowered) is n.Subshell or (type(lowered) is n.Expansion and splits)
        return n.Spread(lowered) if splits and is_whole else lowered

    def command(self, node: Any) -> n.Node:
        env, words, redirects = [], [], []
        for part in parts_of(node):
            if part.type == "variable_assignment":
                env.append((text_of(part.children[0]), self.lower(part.child_by_field_name("value"))))
            elif part.type in _REDIRECTS:
                redirects.append(part)
            else:
                words.append(self.argument(part.children[0] if part.type == "command_name" else part))
        if words and type(words[0]) is n.Const and words[0].value in ("mapfile", "readarray"):
            self._program.newer_bash.append((words[0].value, self.at(node)))
        if words and type(words[0]) is n.Const and words[0].value in ("source", "shopt", "mapfile", "disown"):
            self.bash_only(words[0].value, node)
            if b"lastpipe" in node.text:
                return n.Unmodelled("the option lastpipe", self.at(node))
        return self.redirect(n.Command(words, env, self.at(node)), redirects, node)

    def redirected_statement(self, node: Any) -> n.Node:
        body = node.child_by_field_name("body")
        lowered = self.lower(body) if body else _SUCCESS
        return self.redirect(lowered, [part for part in parts_of(node) if part.type in _REDIRECTS], node)

    def file_redirect(self, node: Any) -> n.Node:
        """Alone, as in `$(<file)`."""
        return n.Command([n.Const("cat"), self.lower(parts_of(node)[-1])], [], self.at(node))

    def redirect(self, body: n.Node, redirects: Any, node: Any) -> n.Node:
        if not redirects:
            return body
        redirections: list[Redirection] = []
        extra_words: list[n.Node] = []
        for each in redirects:
            redirections += self.redirections(each)
            extra_words += map(self.argument, each.children_by_field_name("destination")[1:])
            extra_words += map(self.argument, each.children_by_field_name("argument"))

        def wrap(last: n.Node) -> n.Node:
            if type(last) is n.Command:
                last.words = [*last.words, *extra_words]
            return n.Redirected(last, redirections, self.at(node))

        whole = _at_end(body, wrap)
        for each in redirects:
            whole = self.after_heredoc(whole, each) if each.type == "heredoc_redirect" else whole
        return whole

    def after_heredoc(self, whole: n.Node, node: Any) -> n.Node:
        """The grammar puts the rest of the line inside the redirection."""
        if right := node.child_by_field_name("right"):
            return _joined(whole, node.child_by_field_name("operator").type, self.lower(right))
        for part in parts_of(node):
            if part.type == "pipeline":
                return _at_start(self.steps(part.children), lambda first: n.Pipeline([whole, first]))
        return whole

    def redirections(self, node: Any) -> list[Redirection]:
        if node.type == "heredoc_redirect":
            inner = [each for part in parts_of(node) if part.type in _REDIRECTS for each in self.redirections(part)]
            return [(0, "<<", self.heredoc(node)), *inner]
        operator = next(part.type for part in node.children if not part.is_named)
        given = node.child_by_field_name("descriptor")
        descriptor = (
            int(given.text) if given and given.text.isdigit() and len(given.text) < 4 else int(operator[0] != "<")
        )
        target = node.child_by_field_name("destination")
        if (
            operator == "<<<"
            or (descriptor, operator) == (9, "<")
            or (target and target.type == "process_substitution" and operator == "<")
        ):
            self.bash_only("<<<", node)
            return [(0, "<<", self.lower(parts_of(node)[-1]))]
        value = self.argument(target) if target else n.Const("/dev/null")
        value = value.of if type(value) is n.Spread else value
        if type(value) is n.Expansion:
            value.starts_path = True
        if operator.startswith("&"):
            self.bash_only("&>", node)
            return [(1, operator[1:], value), (2, ">&", n.Const("1"))]
        return [(descriptor, operator, value)]

    def heredoc(self, node: Any) -> n.Node:
        parts = {part.type: part for part in parts_of(node)}
        if not (body := parts.get("heredoc_body")):
            return n.Const("")
        if parts["heredoc_start"].text[:1] in b"'\"\\":
            return n.Const(text_of(body))
        return self.interpolated(body, body.start_byte, body.end_byte, r"[$`\\]")

    def pipeline(self, node: Any) -> n.Node:
        first, *rest = parts_of(node)
        is_negated = first.type == "negated_command"
        stages = [self.lower(part) for part in (parts_of(first)[0] if is_negated else first, *rest)]

        def piped(start: n.Node, end: n.Node) -> n.Node:
            whole = n.Pipeline([start, *stages[1:-1], end])
            return n.Test(n.Not(n.Succeeds(whole))) if is_negated else whole

        # After a redirection, the grammar takes a whole list for one stage.
        return (
            _at_start(stages[-1], lambda end: _at_end(stages[0], lambda start: piped(start, end)))
            if rest
            else stages[0]
        )

    def negated_command(self, node: Any) -> n.Node:
        return n.Test(n.Not(n.Succeeds(self.lower(parts_of(node)[0]))))

    def and_or(self, node: Any) -> n.Node:
        operator = next(part.type for part in node.children if not part.is_named)
        return _joined(self.lower(parts_of(node)[0]), operator, self.lower(parts_of(node)[-1]))

    def variable_assignment(self, node: Any, keyword: str = "") -> n.Node:
        name, value = text_of(node.children[0]), self.lower(node.child_by_field_name("value"))
        if node.children[1].type == "+=":
            value = n.Binary("+=", n.Expansion(name, ":-", n.Const(""), self.at(node)), value, self.at(node))
        return n.SetVariable(
            name.partition("[")[0], n.Derived([value]) if "[" in name else value, keyword, self.at(node)
        )

    def declaration_command(self, node: Any) -> n.Node:
        keyword, at = node.children[0].type, self.at(node)
        if option := re.match(rb"(?:declare|local|typeset) -\w*?[An]\w*", node.text):
            self._program.newer_bash.append((option[0].decode(), at))
        steps = []
        for part in parts_of(node):
            if part.type == "variable_assignment":
                steps.append(self.variable_assignment(part, keyword))
            elif part.type == "variable_name":
                kept = n.Expansion(text_of(part), ":-", n.Const(""), at) if keyword in ("export", "readonly") else None
                steps.append(n.SetVariable(text_of(part), kept or n.Const(""), keyword, at))
        return n.Block([*steps, _SUCCESS])

    unset_command = declaration_command

    def function_definition(self, node: Any) -> n.Node:
        if node.children[0].type == "function":
            self.bash_only("function", node)
        body = self.lower(node.child_by_field_name("body"))
        body = self.redirect(body, node.children_by_field_name("redirect"), node)
        name = text_of(node.child_by_field_name("name"))
        return n.Assign(n.Name(f"{name}()"), n.Function(lambda: (n.Pattern([]), body)), declares=False)

    def if_statement(self, node: Any) -> n.Node:
        parts = node.children
        then = next(index for index, part in enumerate(parts) if part.type == "then")
        clauses = [part for part in parts if part.type in ("elif_clause", "else_clause")]
        otherwise: n.Node = _SUCCESS
        for clause in reversed(clauses):
            lowered = self.lower(clause)
            if clause.type == "elif_clause" and type(lowered) is n.If:
                lowered.otherwise = otherwise
            otherwise = lowered
        body = self.steps([part for part in parts[then:] if not part.type.endswith("_clause")])
        return n.If(n.Succeeds(self.steps(parts[:then])), body, otherwise)

    elif_clause = if_statement

    def case_statement(self, node: Any) -> n.Node:
        whole: n.Node = _SUCCESS
        for item in reversed([part for part in parts_of(node) if part.type == "case_item"]):
            patterns = set(item.children_by_field_name("value"))
            test = n.Binary("like", n.Name("<case>"), n.Items(self.patterns(item, patterns)), self.at(item))
            whole = n.If(
                test, n.Block([_SUCCESS, self.steps([part for part in item.children if part not in patterns])]), whole
            )
        return n.Block([n.Assign(n.Name("<case>"), self.lower(node.child_by_field_name("value"))), whole])

    def patterns(self, item: Any, pieces: Any) -> list[n.Node]:
        """The grammar gives `*"a"*` as three patterns."""
        alternatives: list[list[n.Node]] = [[]]
        for part in item.children:
            if part.type == "|":
                alternatives.append([])
            elif part in pieces:
                alternatives[-1].append(self.lower(part))
        return [n.Concat(each) for each in alternatives]

    def while_statement(self, node: Any) -> n.Node:
        test: n.Node = n.Succeeds(self.steps(node.children_by_field_name("condition")))
        test = n.Not(test) if node.children[0].type == "until" else test
        return n.Block([n.While(test, self.lower(node.child_by_field_name("body")), self.at(node)), _SUCCESS])

    def for_statement(self, node: Any) -> n.Node:
        variable, items = node.child_by_field_name("variable"), node.children_by_field_name("value")
        over = n.Items([self.argument(each) for each in items]) if items else n.Const(UNKNOWN)
        body = self.lower(node.child_by_field_name("body"))
        return n.Block([_SUCCESS, n.Each(n.Name(text_of(variable) if variable else "_"), over, body, self.at(node))])

    c_style_for_statement = for_statement

    def test_command(self, node: Any) -> n.Node:
        if node.children[0].type != "[":
            self.bash_only("[[ ]]", node)
        parts = parts_of(node)
        return n.Test(self.condition(parts[0]) if len(parts) == 1 else n.Derived([self.lower(each) for each in parts]))

    def condition(self, node: Any) -> n.Node:
        parts, at = parts_of(node), self.at(node)
        if node.type == "parenthesized_expression":
            return self.condition(parts[0])
        if node.type == "unary_expression":
            operator, operand = text_of(node.children[0]), self.condition(parts[-1])
            if operator in ("!", "-z", "-n"):
                return operand if operator == "-n" else n.Not(operand)
            return n.Call(n.Name("<file-test>"), [operand, n.Const(operator)], at)
        if node.type != "binary_expression":
            return self.lower(node)
        operator, left, right = text_of(node.children[1]), self.condition(parts[0]), self.condition(parts[-1])
        if len(pieces := node.children_by_field_name("right")) > 1:
            # The grammar gives `*/"$name"` as two operands.
            right = n.Concat([self.lower(piece) for piece in pieces])
        if operator in ("&&", "||", "-a", "-o"):
            return n.Logic("&&" if operator in ("&&", "-a") else "||", left, right)
        is_negated = type(left) is n.Not and text_of(parts[0]).startswith("!")
        left = left.of if is_negated and type(left) is n.Not else left
        compared = n.Binary(_NEGATED.get(operator) or _COMPARISONS.get(operator, operator), left, right, at)
        return n.Not(compared) if (operator in _NEGATED) != is_negated else compared

    def arithmetic_expansion(self, node: Any) -> n.Node:
        parts = parts_of(node)
        return n.Concat([self.condition(parts[0])]) if len(parts) == 1 else n.Const(UNKNOWN)

    def variable_name(self, node: Any) -> n.Node:
        """In arithmetic. It may be a counter, so that only a constant's value can be trusted."""
        name = text_of(node)
        return n.Expansion(name, ":-", n.Const(UNKNOWN), self.at(node)) if name.isupper() else n.Const(UNKNOWN)


def _joined(left: n.Node, operator: str, right: n.Node) -> n.Node:
    return _at_start(right, lambda first: n.AndOr(left, operator, first))


def _at_end(body: n.Node, change: Any) -> n.Node:
    """A redirection binds to the last command, although the grammar hangs it on the whole list or pipeline."""
    if type(body) is n.AndOr:
        return n.AndOr(body.left, body.operator, _at_end(body.right, change))
    if type(body) is n.Pipeline:
        return n.Pipeline([*body.stages[:-1], _at_end(body.stages[-1], change)])
    changed: n.Node = change(body)
    return changed


def _at_start(body: n.Node, change: Any) -> n.Node:
    if type(body) is n.AndOr:
        return n.AndOr(_at_start(body.left, change), body.operator, body.right)
    changed: n.Node = change(body)
    return changed


_METHODS = {name: method for name, method in vars(_Lowering).items() if name[0] != "_"} | {"list": _Lowering.and_or}
