# Parts 1 to 10 of APT, recorded and labelled by Yücel et al. (ATR), one after another, in a hall of the paper's size.
# footfall run apt.yaml --set replay.folder=DIR
format: 1
name: Scans of APT's real paths
floor: {outline: [[2.1, -8.95], [9.6, -8.95], [9.6, -0.95], [2.1, -0.95]]}
replay:
  tracks:
    - tracks/apt/part01/tracks.csv
    - tracks/apt/part02/tracks.csv
    - tracks/apt/part03/tracks.csv
    - tracks/apt/part04/tracks.csv
    - tracks/apt/part05/tracks.csv
    - tracks/apt/part06/tracks.csv
    - tracks/apt/part07/tracks.csv
    - tracks/apt/part08/tracks.csv
    - tracks/apt/part09/tracks.csv
    - tracks/apt/part10/tracks.csv
  pairs:
    - tracks/apt/part01/pairs.csv
    - tracks/apt/part02/pairs.csv
    - tracks/apt/part03/pairs.csv
    - tracks/apt/part04/pairs.csv
    - tracks/apt/part05/pairs.csv
    - tracks/apt/part06/pairs.csv
    - tracks/apt/part07/pairs.csv
    - tracks/apt/part08/pairs.csv
    - tracks/apt/part09/pairs.csv
    - tracks/apt/part10/pairs.csv
rig:
  scanners:
    - {id: sw, model: utm-30lx, at: [2.2, -8.85], heading: 45}
    - {id: se, model: utm-30lx, at: [9.5, -8.85], heading: 135}
    - {id: ne, model: utm-30lx, at: [9.5, -1.05], heading: 225}
    - {id: nw, model: utm-30lx, at: [2.2, -1.05], heading: 315}
