format: 1
name: Hokuyo UST-10LX
source: >-
  Beams, step and rate from the defaults of the hokuyolx driver. The range is as commonly quoted, unchecked. The noise
  is assumed from quoted figures: no static recording was measured.
beams: 1081
step: 0.25
rate: 40
min_range: 0.06
max_range: 10
noise:
  sigma: 0.015
  sigma_per_metre: 0.002
  correlation: 0.5
  bias: 0.015
  dropout: 0.003
  far_dropout: 0.05
  mixed_pixels: 0.2
