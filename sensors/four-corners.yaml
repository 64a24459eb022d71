# The coherence paper's rig, for a 7.5 by 8 m floor.
format: 1
scanners:
  - {id: sw, model: utm-30lx, at: [0.1, 0.1], heading: 45, height: 0.87}
  - {id: se, model: utm-30lx, at: [7.4, 0.1], heading: 135, height: 0.87}
  - {id: ne, model: utm-30lx, at: [7.4, 7.9], heading: 225, height: 0.87}
  - {id: nw, model: utm-30lx, at: [0.1, 7.9], heading: 315, height: 0.87}
