# Fails when the newest release of a host no longer does what the record says.
name: Conformance
on:
  schedule: [{cron: "17 5 * * 1"}]
  workflow_dispatch:
permissions:
  contents: read
concurrency:
  group: ${{ github.workflow }}

jobs:
  drift:
    name: Run the newest hosts
    # The newer images do not let an unprivileged process make the namespaces of the sandbox.
    runs-on: ubuntu-22.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.13"
      - run: sudo apt-get update && sudo apt-get install --yes bubblewrap jq
      - run: make drift
