"""One module a language, each with `lower(code, locate, language) -> Program`. It raises SyntaxError if it cannot."""
