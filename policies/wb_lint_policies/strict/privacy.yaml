rules:
  privacy/scan-lost: error
