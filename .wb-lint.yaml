extends: default
paths:
  exclude:
    # Faulty on purpose. Naming it, as `make example` does, lints it all the same.
    - /examples/faulty/
