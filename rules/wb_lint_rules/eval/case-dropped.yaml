summary: A change leaves a case out of a PASS, although the taskset is the same
subject: eval-change
level: warning
when: now.stated == 'PASS'
let:
  lost: lost_cases[].id
  unexplained: lost_cases[?!is_excluded].id
assert: "!lost || !has_same_taskset"
at: now.data.cases
identity: lost
cases:
  - if: unexplained
    message: The taskset is unchanged, and this PASS has lost {counted(length(lost), 'case')} that counted before ({lost[:5]})
message: This change excludes {counted(length(lost), 'case')} that counted before ({lost[:5]}), so the PASS covers less
help: |
  Run the whole taskset again, with no filter and no new `--exclude`.

  To retire a case on purpose, remove it from the taskset, or add a suppression with the reason.
blind_spots:
  - shared: change-only
  - Where the taskset has changed too, cases may come and go; review its diff.
examples:
  fails:
    - files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          taskset: {name: notes, revision: 3}
          cases: [{id: easy, outcome: PASS}]
      earlier:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          taskset: {name: notes, revision: 3}
          cases: [{id: easy, outcome: PASS}, {id: hard, outcome: PASS}]
      compare: true
      says: (hard)
  passes:
    - about: the case has left the taskset
      files:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          taskset: {name: notes, revision: 4}
          cases: [{id: easy, outcome: PASS}]
      earlier:
        a.receipt.yaml: |
          schema: wb-lint/eval-receipt/v1
          outcome: PASS
          taskset: {name: notes, revision: 3}
          cases: [{id: easy, outcome: PASS}, {id: hard, outcome: PASS}]
      compare: true
