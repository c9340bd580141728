rules:
  record/cited-file-missing: error
  record/cited-lines-missing: error
  record/citation-imprecise: error
  record/misfiled: error
  record/id-repeated: error
  record/fence-mistagged: error
