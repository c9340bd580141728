blind_spots:
  todays-files: A record names no commit, so it is compared with today's files.
