format: 1
name: SICK LMS200
source: >-
  Commonly quoted figures for the half-degree mode, not checked against a datasheet or a device. The noise is assumed
  from quoted figures: no static recording was measured.
beams: 361
step: 0.5
rate: 37.5
min_range: 0.1
max_range: 80
noise:
  sigma: 0.005
  sigma_per_metre: 0.0003
  correlation: 0
  bias: 0.007
  dropout: 0.001
  far_dropout: 0.5
  mixed_pixels: 0.6
