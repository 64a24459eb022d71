format: 1
name: SICK LMS291
source: >-
  Field of view and range from the Webots lidar guide. Step and rate as commonly quoted, unchecked. The noise is
  assumed from quoted figures: no static recording was measured.
beams: 361
step: 0.5
rate: 37.5
min_range: 0.1
max_range: 80
noise:
  sigma: 0.01
  sigma_per_metre: 0.0003
  correlation: 0
  bias: 0.015
  dropout: 0.001
  far_dropout: 0.5
  mixed_pixels: 0.6
