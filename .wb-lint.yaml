extends: default
paths:
  exclude:
    # Faulty on purpose. Naming it, as `make example` does, lints it all the same.
    - /examples/faulty/
    # Lists the keys of a handoff, and so looks like one.
    - /src/wb_lint/subjects/handoffs/
