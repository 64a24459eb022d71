format: 1
name: SICK LMS111
source: >-
  Beams, step and rate from a real device's telegrams. Sigma and correlation from static captures, within 3 m. Mixed
  pixels from a few edges in them. Range as commonly quoted; bias and dropouts assumed.
beams: 541
step: 0.5
rate: 50
min_range: 0.5
max_range: 20
noise:
  sigma: 0.0083
  sigma_per_metre: 0.0004
  correlation: 0.03
  bias: 0.012
  dropout: 0.001
  far_dropout: 0.1
  mixed_pixels: 0.7
