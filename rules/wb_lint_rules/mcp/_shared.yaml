blind_spots:
  outer-settings: User-level and managed settings, and local ones that git ignores, are not read.
  not-started: No server is started or contacted, so one that passes may still fail.
