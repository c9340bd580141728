summary: A claim is advice, a question or a guess
subject: record
level: note
assert: >-
  !matches(claim, '(?i)^(consider|maybe|perhaps|possibly|probably|please|try|ensure|make sure|avoid|prefer|improve|refactor|clean up|think about|look into|investigate|recommend|suggest|let.s|todo:?|(add|use) (a|an|the|more|better|some)|(we|you|i) (should|could|might|may|recommend|suggest|think|feel)|it (would|might|may|could) be (nice|good|better|best|worth|wise)|it is (recommended|advisable|worth))\s')
  && !matches(claim, '(?i)\?$|\b(could|should|might|can) be (improved|better|cleaner|clearer|simpler|refactored|more (robust|readable))\b|\b(might|may) want to\b|\b(would|could) benefit from\b|\bneeds (improvement|work|attention)\b')
at: data.claim
message: The claim "{claim}" states nothing that a verifier could refute
help: Say what the code does, where, and with what result. Put the remedy in `alternatives` and the doubt in `confidence`.
blind_spots:
  - Only the form is judged, by common English phrases. A vague statement passes.
  - Whether the claim is true is not judged.
examples:
  fails:
    - files: {.spine/records/R-0001.json: '{"claim": "Consider a size limit."}'}
    - files: {.spine/records/R-0001.json: '{"claim": "The retry logic could be improved."}'}
  passes:
    - files: {.spine/records/R-0001.json: '{"claim": "consider() returns 200 when it should return 404."}'}
