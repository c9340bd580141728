rules:
  probe/denial-dropped: error
  probe/denial-obscured: error
