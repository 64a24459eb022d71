# The protocol of "Modeling Indicators of Coherent Motion" on the true tracks of a simulated hall.
format: 1
name: The coherence paper on simulated tracks
study: coherence-paper
scenes:
  - {name: entrance-hall, scenario: ../../scenarios/entrance-hall.yaml, set: [duration=1800], seeds: [1]}
