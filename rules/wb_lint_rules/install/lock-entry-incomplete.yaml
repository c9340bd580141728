summary: An entry of skills-lock.json lacks its source or its hash
subject: skills-lock
level: warning
let:
  source_field: if(item.source, '`sourceType`', '`source`')
  lacking: if(item.has_hash, source_field, '`computedHash`')
  purpose: if(item.has_hash, 'restored', 'checked')
forbid: entries[?!source || !source_type || !has_hash]
message: The entry "{item.name}" has no usable {lacking}, so the skill cannot be {purpose}
cause: "{path} has entries with no usable {lacking}, so their skills cannot be {purpose}"
help: >-
  Commit the skill's folder, since the skills CLI erases any edit in it. Then add the skill again, which writes the
  whole entry.
blind_spots: [The source is not fetched.]
examples:
  fails:
    - files: {skills-lock.json: '{"skills": {"tidy": {"source": "acme/kit", "sourceType": "github", "computedHash": ""}}}'}
  passes:
    - files:
        skills-lock.json: '{"skills": {"tidy": {"source": "acme/kit", "sourceType": "github", "computedHash": "{{hex:64}}"}}}'
