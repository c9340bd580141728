# The whole of the requirements. The files in `strict/` switch on and raise the rules of each pack.
extends: default
promote:
  note: warning
