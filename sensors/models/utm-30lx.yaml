format: 1
name: Hokuyo UTM-30LX
source: >-
  Beams, step and rate from a real device's PP reply. Range from the Webots lidar guide.
  The noise is an assumption, a third of the quoted accuracy of 30 mm: no static recording was measured.
beams: 1081
step: 0.25
rate: 40
min_range: 0.1
max_range: 30
noise: {sigma: 0.01, dropout: 0.005}
