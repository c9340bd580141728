# No value of another setting is known to void the file.
{}
