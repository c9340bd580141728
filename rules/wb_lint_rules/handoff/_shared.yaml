blind_spots:
  this-clone: No remote is contacted, so what is not fetched yet looks missing, and what is not pushed looks fine.
  newest-entry: In a handoff that is kept as a log under dated headings, what a newer entry replaces is not checked.
  mentioned-paths: A path that is only mentioned is not checked, nor one that a task says to create.
  known-headings: A part is found by its heading, label or key, so one under an unknown heading is not seen.
