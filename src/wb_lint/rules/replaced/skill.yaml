loose_references: references[?state != 'present' && context != 'sample' && !is_repeat]
is_own_script: form == 'anchored', with a test of how `target` ends
is_in_readme: a `document` rule on the README's text
crowd: the rule's `cause`, with the fact `collection`
flawed_paths: listed_paths[?flaw]
level: a reaction's `fails_on`, which is 'all', 'some' or 'none'
listing_length: the lengths of `description` and `data.when_to_use`
