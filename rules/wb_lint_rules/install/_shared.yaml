blind_spots:
  letter-case: Two paths that differ only in letter case count as two, although they are one file on some disks.
  unlisted-writes: What the installer wrote and did not list is not seen.
  reload-content: The reload receipt's content is not read, so it may be for another version or session.
  not-loaded: A digest that matches does not show that the source is trustworthy, or that the agent has loaded this copy.
  false-created: A user's file that was overwritten and recorded as `created` looks like any other owned file.
