# The loop closed: exhibits grow dimmer and brighter by what the scanners see of their visitors.
format: 1
name: The museum, steered
scenario: ../../scenarios/museum.yaml
seeds: 12
vary:
  - {key: controller, values: [none, Spread]}
scores: [visits.truth.crowded_seconds, visits.truth.exhibits_seen, visits.truth.evenness, visits.truth.turned_away]
