format: 1
name: SICK TiM571
source: >-
  Field of view, step and rate from SICK's manual. Sigma, correlation and mixed pixels from a static capture of the
  related TiM781S. Range as commonly quoted; bias and dropouts assumed.
beams: 811
step: 0.3333333
rate: 15
min_range: 0.05
max_range: 25
noise:
  sigma: 0.011
  sigma_per_metre: 0.002
  correlation: 0
  bias: 0.025
  dropout: 0.001
  far_dropout: 0.5
  mixed_pixels: 0.9
