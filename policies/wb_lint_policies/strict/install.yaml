rules:
  install/digest-not-recorded: error
  install/nothing-listed: error
  install/entry-repeated: error
  # A skill that the lock does not list is the user's own, which the requirements allow.
  install/lock-skill-unlisted: note
