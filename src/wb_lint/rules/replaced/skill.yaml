flawed_paths: listed_paths[?flaw]
