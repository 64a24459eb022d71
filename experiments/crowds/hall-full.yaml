# The entrance hall with more arrivals. The density is not controlled: it is the mean over a run, and jams raise it.
format: 1
name: Entrance hall at about 1 body per m²
duration: 90
floor:
  outline: [[0, 0], [7.5, 0], [7.5, 8], [0, 8]]
doors:
  - {id: street, line: [[1.4, 0], [5.8, 0]]}
  - {id: shops, line: [[0.8, 8], [6, 8]]}
  - {id: west, line: [[0, 4], [0, 7.4]]}
  - {id: lifts, line: [[7.5, 5], [7.5, 7.4]]}
  - {id: car-park, line: [[7.5, 0.8], [7.5, 3.2]]}
exhibits:
  - {id: directory, at: [0, 2.4], attraction: 0.03, dwell: 15}
profiles:
  - {id: shopper, speed: 1.19}
arrivals:
  - {from: street, to: [shops, shops, shops, west, lifts], per_minute: 66, profile: shopper, mix: &apt {single: 0.58, pair: 0.13, cart: 0.22, wheelchair: 0.07}}
  - {from: shops, to: [street, street, street, car-park], per_minute: 54, profile: shopper, mix: *apt}
  - {from: west, to: [lifts, lifts, street, car-park], per_minute: 32, profile: shopper, mix: *apt}
  - {from: lifts, to: [west, west, street], per_minute: 28, profile: shopper, mix: *apt}
  - {from: car-park, to: [shops, west], per_minute: 15, profile: shopper, mix: *apt}
rig: ../../sensors/four-corners.yaml
