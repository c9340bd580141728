rules:
  eval/result-unbound: error
  eval/candidate-unverifiable: error
