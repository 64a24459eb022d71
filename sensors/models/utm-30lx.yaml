format: 1
name: Hokuyo UTM-30LX
source: >-
  Beams, step and rate from a real device's PP reply. Range from the Webots lidar guide. The noise is assumed from
  quoted figures: no static recording was measured. Correlation and mixed pixels are those measured on another Hokuyo
  model.
beams: 1081
step: 0.25
rate: 40
min_range: 0.1
max_range: 30
noise:
  sigma: 0.008
  sigma_per_metre: 0.0007
  correlation: 0.5
  bias: 0.01
  dropout: 0.003
  far_dropout: 0.3
  mixed_pixels: 0.2
