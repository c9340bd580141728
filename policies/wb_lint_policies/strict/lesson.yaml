rules:
  lesson/evidence-not-given: error
  lesson/expired: error
  lesson/instinct-global-unreviewed: error
  lesson/instinct-provenance-missing: error
  # ECC has no field for it, so no file that ECC writes could pass.
  lesson/instinct-retention-missing: note
