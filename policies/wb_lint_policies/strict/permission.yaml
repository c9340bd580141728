rules:
  permission/deny-removed: error
