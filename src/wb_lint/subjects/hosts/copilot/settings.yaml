# The keys of `.github/copilot/settings.json` whose bad value voids the file, by the kind of value that each takes.
kinds:
  mapping: enabledPlugins
  texts: companyAnnouncements
