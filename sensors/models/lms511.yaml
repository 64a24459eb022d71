format: 1
name: SICK LMS511
source: >-
  Beams, step and rate from a real device's telegrams. Sigma and correlation from a static capture, within 3 m, which
  showed no mixed pixels on its few edges. Range as commonly quoted; bias and dropouts assumed.
beams: 1141
step: 0.1666667
rate: 25
min_range: 0.1
max_range: 80
noise:
  sigma: 0.0036
  sigma_per_metre: 0.0003
  correlation: 0.01
  bias: 0.01
  dropout: 0.001
  far_dropout: 0.5
  mixed_pixels: 0.05
