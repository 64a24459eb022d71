# The corridor run uo-100-180-180 of Forschungszentrum Jülich, in a room 1 m wider than the paths.
# footfall run juelich.yaml --set replay.folder=DIR
format: 1
name: Scans of a real crowd's paths (Jülich)
floor: {outline: [[-0.7, -6.6], [2.6, -6.6], [2.6, 8.5], [-0.7, 8.5]]}
replay:
  tracks: tracks/juelich/uo-100-180-180.txt
  frame_rate: 16
  unit: 0.01
rig:
  scanners:
    - {id: sw, model: utm-30lx, at: [-0.6, -6.5], heading: 45}
    - {id: se, model: utm-30lx, at: [2.5, -6.5], heading: 135}
    - {id: ne, model: utm-30lx, at: [2.5, 8.4], heading: 225}
    - {id: nw, model: utm-30lx, at: [-0.6, 8.4], heading: 315}
