"""What each kind of call in `library.yaml` does: for the kind `exit`, the function `exit_call`."""
