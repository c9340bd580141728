# The shapes of credentials, as RE2 patterns.
Anthropic API key: sk-ant-(?:api|admin)[0-9]{2}-[\w-]{93}AA
GitHub token: gh[pousr]_[A-Za-z0-9]{36}
Slack token: xox[abpr]-[0-9]{10,13}-[0-9]{10,13}-[A-Za-z0-9]{24,}
