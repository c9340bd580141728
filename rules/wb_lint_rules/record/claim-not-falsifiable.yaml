summary: A claim is advice, a question or a guess
subject: record
level: note
assert: >-
  !matches(claim, join('|', [
  '(?i)\?$',
  '^(maybe|perhaps|possibly|probably|please|let.s|todo:?)\s',
  '^(consider|try|ensure|make sure|avoid|prefer|improve|refactor|clean up|think about|look into|investigate)\s',
  '^(recommend|suggest|(add|use) (a|an|the|more|better|some))\s',
  '^(we|you|i) (should|could|might|may|recommend|suggest|think|feel)\s',
  '^it ((would|might|may|could) be (nice|good|better|best|worth|wise)|is (recommended|advisable|worth))\s',
  '\b(could|should|might|can) be (improved|better|cleaner|clearer|simpler|refactored|more (robust|readable))\b',
  '\b((might|may) want to|(would|could) benefit from|needs (improvement|work|attention))\b']))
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
