"""The compiled expressions must mean what JMESPath's own interpreter says."""

import jmespath
from hypothesis import given, settings
from hypothesis import strategies as st
from jmespath.exceptions import JMESPathError

from wb_lint.expressions.compiler import compile_expression

VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 2.5, "", "a"]),
    lambda inner: st.lists(inner, max_size=3) | st.fixed_dictionaries({"a": inner, "b": inner}),
    max_leaves=8,
)
FORMS = ["({} && {})", "({} || {})", "({} == {})", "({} != {})", "({} < {})", "({} | {})", "contains({}, {})"]
FORMS += ["({})[?{}]", "({})[?{}].a", "!({})", "length({})", "({})[0]", "({})[].b", "({})[1:]", "({}).a"]
EXPRESSIONS = st.recursive(
    st.sampled_from(["a", "b", "a.b", "@", "'a'", "''", "`0`", "`1`", "`true`", "`null`", "`[]`"]),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
    max_leaves=5,
)


def outcome(evaluate):
    try:
        return repr(evaluate())
    except (JMESPathError, TypeError):
        return "refused"


@settings(max_examples=600)
@given(EXPRESSIONS, VALUES, VALUES)
def test_compiled_expressions_agree_with_the_library(expression, a, b):
    data = {"a": a, "b": b}

    assert outcome(lambda: compile_expression(expression)(data)) == outcome(lambda: jmespath.search(expression, data))
