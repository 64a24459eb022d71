# The default model of interest beside the paper's, also for visitors who behave 50% less or more.
format: 1
name: Models of interest
study: interest-models
scenes:
  - {name: museum, scenario: &museum ../../scenarios/museum.yaml, seeds: [1, 2, 3]}
  - {name: "museum, profile -50%", scenario: *museum, seeds: [4], set: "arrivals.0.profile={speed: 0.5, dwell: 0.5, thoroughness: 0.25, speed_spread: 0.085}"}
  - {name: "museum, profile +50%", scenario: *museum, seeds: [4], set: "arrivals.0.profile={speed: 1.5, dwell: 1.5, thoroughness: 0.75, speed_spread: 0.255}"}
  - {name: "museum, distance -50%", scenario: *museum, seeds: [4], set: "exhibits.*.distance=0.45"}
  - {name: "museum, distance +50%", scenario: *museum, seeds: [4], set: "exhibits.*.distance=1.35"}
  - {name: fish-bird, scenario: &fish-bird ../../scenarios/fish-bird.yaml, seeds: [1, 2, 3]}
  - {name: "fish-bird, profile -50%", scenario: *fish-bird, seeds: [4], set: "arrivals.0.profile={speed: 0.5, dwell: 0.5, thoroughness: 0.25, speed_spread: 0.085}"}
  - {name: "fish-bird, profile +50%", scenario: *fish-bird, seeds: [4], set: "arrivals.0.profile={speed: 1.5, dwell: 1.5, thoroughness: 0.75, speed_spread: 0.255}"}
  - {name: "fish-bird, distance -50%", scenario: *fish-bird, seeds: [4], set: "exhibits.*.distance=0.65"}
  - {name: "fish-bird, distance +50%", scenario: *fish-bird, seeds: [4], set: "exhibits.*.distance=1.95"}
  - {name: "museum, circling", scenario: *museum, seeds: [4], set: "exhibits.*.induces=[approach, proximity, follow]"}
