blind_spots:
  todays-files: A record names no commit, so it is held against today's files.
