format: 1
name: SICK LMS200
source: >-
  Commonly quoted figures for the half-degree mode, not checked against a datasheet or a device.
  The dropout rate is an assumption.
beams: 361
step: 0.5
rate: 37.5
min_range: 0.1
max_range: 80
noise: {sigma: 0.005, dropout: 0.005}
