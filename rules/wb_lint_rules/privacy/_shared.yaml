blind_spots:
  other-files: Earlier commits, and files that are neither harness files nor evidence, are not searched.
