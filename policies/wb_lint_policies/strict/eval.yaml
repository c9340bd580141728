rules:
  eval/result-unbound: error
  eval/candidate-unverifiable: error
  eval/threshold-lowered: error
  eval/case-dropped: error
  eval/evidence-reused: error
