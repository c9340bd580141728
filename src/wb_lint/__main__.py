from wb_lint.cli import run

run()
