format: 1
name: Stored
source: Made up.
beams: 121
step: 0.75
rate: 10
min_range: 0.1
max_range: 12
noise: {sigma: 0.01, sigma_per_metre: 0.001, correlation: 0.2, bias: 0.01, quantum: 0.01, dropout: 0.002, far_dropout: 0.05, mixed_pixels: 0.2, lost_scans: 0}
