# Recorded and labelled by the University of Cyprus, in a room 1 m wider than the paths.
# footfall run zara01.yaml --set replay.folder=DIR
format: 1
name: Scans of Zara01's real paths
floor: {outline: [[-7.9, 4.5], [6.9, 4.5], [6.9, 21.2], [-7.9, 21.2]]}
replay:
  tracks: tracks/zara01/tracks.csv
  pairs: tracks/zara01/pairs.csv
rig:
  scanners:
    - {id: sw, model: utm-30lx, at: [-7.8, 4.6], heading: 45}
    - {id: se, model: utm-30lx, at: [6.8, 4.6], heading: 135}
    - {id: ne, model: utm-30lx, at: [6.8, 21.1], heading: 225}
    - {id: nw, model: utm-30lx, at: [-7.8, 21.1], heading: 315}
