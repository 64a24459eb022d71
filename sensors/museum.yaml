# Two scanners in opposite corners of each of the museum's four rooms.
format: 1
scanners:
  - {id: foyer-sw, model: utm-30lx, at: [0.2, 0.2], heading: 45}
  - {id: foyer-ne, model: utm-30lx, at: [7.7, 6.7], heading: 225}
  - {id: paintings-se, model: utm-30lx, at: [7.7, 7.3], heading: 135}
  - {id: paintings-nw, model: utm-30lx, at: [0.2, 15.8], heading: 315}
  - {id: sculpture-sw, model: utm-30lx, at: [8.3, 7.3], heading: 45}
  - {id: sculpture-ne, model: utm-30lx, at: [21.8, 15.8], heading: 225}
  - {id: science-se, model: utm-30lx, at: [21.8, 0.2], heading: 135}
  - {id: science-nw, model: utm-30lx, at: [8.3, 6.7], heading: 315}
