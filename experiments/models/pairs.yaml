# The default model of coherence beside the paper's, with leave-one-scene-out figures.
# footfall experiment pairs.yaml --set folder=DIR
format: 1
name: Models of coherence
study: pair-models
training: training.yaml
scenes:
  - {name: APT, tracks: tracks/apt/part*/tracks.csv, labels: tracks/apt/part*/pairs.csv, side: 7.75, parts: ["01", "02", "03", "04", "05", "06", "07", "08", "09", "10"]}
  - {name: ETH, tracks: tracks/eth/tracks.csv, labels: tracks/eth/pairs.csv}
  - {name: Zara01, tracks: tracks/zara01/tracks.csv, labels: tracks/zara01/pairs.csv}
  - {name: Students03, tracks: tracks/students03/tracks.csv, labels: tracks/students03/pairs.csv}
  - {name: hall-full, scenario: ../crowds/hall-full.yaml, seeds: [1, 2, 3]}
  - {name: entrance-hall, scenario: ../../scenarios/entrance-hall.yaml, seeds: [1, 2, 3]}
  - {name: museum, scenario: ../../scenarios/museum.yaml, seeds: [1, 2, 3]}
  - {name: fish-bird, scenario: ../../scenarios/fish-bird.yaml, seeds: [1, 2, 3]}
