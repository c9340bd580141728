"""What a command and its scripts can do, worked out without running them.

`languages` lowers shell, Python, JavaScript and TypeScript to the one form in `nodes`. `machine` walks that form
along every branch, from the registered command into each script that it starts or imports, and fills a `Trace`.
Nothing here knows of any host.
"""
