format: 1
name: Hokuyo URG-04LX
source: >-
  Beams, step, rate and range from a real device's PP reply. Sigma, correlation, dropouts and mixed pixels from static
  recordings of scanners of this class. The bias is assumed.
beams: 682
step: 0.3515625
rate: 10
min_range: 0.02
max_range: 5.6
noise:
  sigma: 0.0031
  sigma_per_metre: 0.0015
  correlation: 0.74
  bias: 0.01
  dropout: 0.002
  far_dropout: 0.04
  mixed_pixels: 0.2
