format: 1
name: Hokuyo URG-04LX
source: >-
  Beams, step, rate and range from a real device's PP reply.
  Noise from static recordings, at 4 to 5.6 m, where it is greatest.
beams: 682
step: 0.3515625
rate: 10
min_range: 0.02
max_range: 5.6
noise: {sigma: 0.008, dropout: 0.02}
