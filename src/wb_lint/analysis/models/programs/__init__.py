"""Commands. `built_ins` runs those of a shell, and `launch` starts any other; `programs.yaml` lists their names."""
