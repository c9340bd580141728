"""What rules judge. Python establishes facts here, and holds no verdicts.

Each package below is an area. Its `__init__` is cheap to import and has:

- `KINDS`: each subject kind's name, and its class as `module.Class`, which is imported only when needed;
- `claims(repo)`: the harness files that the area reads, each with its role;
- optionally `present(repo)`, where it can have subjects although it claims no file.
"""
