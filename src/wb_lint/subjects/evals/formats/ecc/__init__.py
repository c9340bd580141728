"""The eval harness of Everything Claude Code (ECC), which stores a run in a folder that it calls a capsule."""
