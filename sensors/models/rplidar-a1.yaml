format: 1
name: Slamtec RPLIDAR A1M8
source: >-
  Step, rate and range from Slamtec's datasheet. A real one's beams are unevenly spaced, and these are not. The noise
  is assumed from quoted figures: no static recording was measured.
beams: 360
step: 1
rate: 5.5
min_range: 0.15
max_range: 12
noise:
  sigma: 0.003
  sigma_per_metre: 0.006
  correlation: 0
  bias: 0.01
  quantum: 0.00025
  dropout: 0.02
  far_dropout: 0.3
  mixed_pixels: 0.05
