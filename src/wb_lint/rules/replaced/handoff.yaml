is_overtaken: length(changed_since) > `0`
