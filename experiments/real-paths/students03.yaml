# Recorded and labelled by the University of Cyprus, in a room 1 m wider than the paths.
# footfall run students03.yaml --set replay.folder=DIR
format: 1
name: Scans of Students03's real paths
floor: {outline: [[-8.6, -8.7], [10, -8.7], [10, 10], [-8.6, 10]]}
replay:
  tracks: tracks/students03/tracks.csv
  pairs: tracks/students03/pairs.csv
rig:
  scanners:
    - {id: sw, model: utm-30lx, at: [-8.5, -8.6], heading: 45}
    - {id: se, model: utm-30lx, at: [9.9, -8.6], heading: 135}
    - {id: ne, model: utm-30lx, at: [9.9, 9.9], heading: 225}
    - {id: nw, model: utm-30lx, at: [-8.5, 9.9], heading: 315}
