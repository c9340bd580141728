# Not measured: no value of a setting is known to void a file.
{}
