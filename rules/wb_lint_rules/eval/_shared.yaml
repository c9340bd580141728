blind_spots:
  change-only: It is judged only for a change, with `--changed-since` or `--staged`.
  digest-is-no-run: A digest shows that the bytes are the same. It does not show that the run took place, was complete, or was graded fairly.
  digest-can-be-edited: Whoever can edit a file can edit the digest that is recorded for it; review changes to both.
  chain-can-be-replaced: Anyone can compute a new hash chain for a journal that was replaced as a whole.
