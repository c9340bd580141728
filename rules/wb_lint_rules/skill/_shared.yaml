blind_spots:
  hosts-in-use: >-
    A host counts only if the repository has a file of that host's own, or the configuration lists it. Cursor was not
    measured.
  first-syntax-error: Only the first syntax error is seen.
  newer-keys: A key that a host added after this release is not known.
  followed-files: Files outside the skill's folder, templates, and what scripts import or open are not followed.
  wording: The words round a path are not read, so an example or an output can be taken for a reference.
