summary: A receipt that is marked local is tracked by git
subject: install
level: error
when: is_local
assert: "!is_tracked"
at: data.visibility
message: This receipt is marked local, yet git tracks it, so whatever it says of one machine is published
help: >-
  Make it a public receipt with relative paths. Or untrack it with `git rm --cached` and add it to .gitignore; other
  clones lose their copy at the next pull, so have them save it first.
blind_spots: [A receipt that was committed earlier stays in the history., In a folder without git nothing is tracked.]
examples:
  fails:
    - {git: true, files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, visibility: local}"}}
  passes:
    - {git: true, files: {kit.receipt.yaml: "{schema: wb-lint/install-receipt/v1, visibility: public}"}}
