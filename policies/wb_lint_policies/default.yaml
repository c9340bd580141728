# What is broken, in any repository. Each rule has the level that its own file gives it; opt-in rules are off.
paths:
  skip_folders:
    - node_modules
    - vendor
    - third_party
    - third-party
    - site-packages
    - .venv
    - fixtures
    - __fixtures__
    - test-fixtures
    - test_fixtures
    - testdata
