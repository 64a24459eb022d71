# Everybody walks one way at nearly one speed, so strangers stay abreast as pairs do.
format: 1
name: One-way commuter flow
scenario: ../crowds/corridor.yaml
set: [arrivals.1.per_minute=0]
vary:
  - {name: parties a minute, key: arrivals.0.per_minute, values: [10, 20, 40, 80, 120]}
  - {key: model, values: [default, paper]}
scores: [tracking.idf1, coherence.f1, coherence.precision, coherence.recall]
thresholds: {tracking.idf1: 0.9, coherence.f1: 0.7}
