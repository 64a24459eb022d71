# Predicts the ETH tracks (Pellegrini, Ess et al.), with the four points of their destinations.txt as targets.
# footfall experiment prediction.yaml --set folder=DIR
format: 1
name: Prediction on ETH
study: prediction
tracks: tracks/eth/tracks.csv
every: 0.4
floor: {outline: [[-22, -6], [18, -6], [18, 16], [-22, 16]]}
exhibits:
  - {id: far-west, at: [-20, 5.857]}
  - {id: south-west, at: [-6.59, 0.066]}
  - {id: north-west, at: [-6.555, 11.868]}
  - {id: east, at: [15.107, 5.566]}
