# Recorded and labelled by Pellegrini, Ess et al., in a room 1 m wider than the paths.
# footfall run eth.yaml --set replay.folder=DIR
format: 1
name: Scans of ETH's real paths
floor: {outline: [[-7.9, -3.8], [14.4, -3.8], [14.4, 13.8], [-7.9, 13.8]]}
replay:
  tracks: tracks/eth/tracks.csv
  pairs: tracks/eth/pairs.csv
rig:
  scanners:
    - {id: sw, model: utm-30lx, at: [-7.8, -3.7], heading: 45}
    - {id: se, model: utm-30lx, at: [14.3, -3.7], heading: 135}
    - {id: ne, model: utm-30lx, at: [14.3, 13.7], heading: 225}
    - {id: nw, model: utm-30lx, at: [-7.8, 13.7], heading: 315}
