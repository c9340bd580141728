blind_spots:
  cursor: Cursor was not measured. What it does is taken from its documentation.
  copilot: Copilot was measured on its command line. Its editors and its code review may differ.
  ignored: A path that git ignores is taken to be personal or built, and passes.
  user-settings: A user's own settings can change which files a host loads, and how much of them.
  hosts-in-use: A host counts only if the repository has a file of that host's own, or the configuration lists it.
