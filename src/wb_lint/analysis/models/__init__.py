"""What programs and library functions do, as far as a hook's caller can tell."""
