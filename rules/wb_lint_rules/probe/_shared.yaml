blind_spots:
  these-words: Only the action as written is tried, not other ways to do the same.
  played-host: The host is played from its recorded behaviour. User-level and managed settings are not seen, and Cursor is not measured.
  fresh-state: Each event meets a fresh clone on the branch main, with an empty home folder.
  sampled-events: The hook gets a few sample events, so what it does on other input is not seen.
  one-version: The update starts from the same version, so an installer that skips what is current is not seen to update.
  learnt-files: What the installer owns is learnt from one clean install, and only some of its files are tried one by one.
