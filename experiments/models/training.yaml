# The scenes that the shipped model of coherence is fitted on. docs/accuracy.md says where the real ones come from.
# footfall calibrate pairs training.yaml --model default --set folder=DIR
format: 1
scenes:
  - {name: APT, tracks: tracks/apt/part*/tracks.csv, labels: tracks/apt/part*/pairs.csv, side: 7.75, parts: ["01", "02", "03", "04", "05", "06", "07", "08", "09", "10"]}
  - {name: ETH, tracks: tracks/eth/tracks.csv, labels: tracks/eth/pairs.csv}
  - {name: Zara01, tracks: tracks/zara01/tracks.csv, labels: tracks/zara01/pairs.csv}
  - {name: Students03, tracks: tracks/students03/tracks.csv, labels: tracks/students03/pairs.csv}
  - {name: entrance-hall, weight: 0.3, scenario: ../../scenarios/entrance-hall.yaml, set: [duration=900], seeds: [101, 102, 103]}
  - {name: hall-full, weight: 0.7, scenario: ../crowds/hall-full.yaml, seeds: [101, 102, 103, 104, 105, 106]}
  - {name: museum, weight: 0.3, scenario: ../../scenarios/museum.yaml, seeds: [101, 102, 103]}
  - {name: fish-bird, weight: 0.1, scenario: ../../scenarios/fish-bird.yaml, set: [duration=1500], seeds: [101, 102, 103]}
