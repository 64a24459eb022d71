format: 1
name: Hokuyo UST-20LX
source: >-
  As the UST-10LX, with the longer range that is commonly quoted, unchecked. The noise is assumed from quoted figures:
  no static recording was measured.
beams: 1081
step: 0.25
rate: 40
min_range: 0.06
max_range: 20
noise:
  sigma: 0.015
  sigma_per_metre: 0.0012
  correlation: 0.5
  bias: 0.015
  dropout: 0.003
  far_dropout: 0.1
  mixed_pixels: 0.2
