# Two SICK scanners in opposite corners of a 12 by 8 m floor.
format: 1
scanners:
  - {id: sw, model: lms200, at: [0.2, 0.2], heading: 45, height: 0.87}
  - {id: ne, model: lms200, at: [11.8, 7.8], heading: 225, height: 0.87}
