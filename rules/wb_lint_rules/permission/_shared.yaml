blind_spots:
  outer-settings: User-level and managed settings, and local ones that git ignores, are not read.
  copied: An installer or a script may copy the file to where it is read.
