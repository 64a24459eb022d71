# The entrance hall with a queue at every door. Its capacity holds the density.
format: 1
name: Entrance hall at 0.5 bodies per m²
duration: 120
capacity: 30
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
  - {from: street, to: [shops, shops, shops, west, lifts], per_minute: 132, profile: shopper, mix: &apt {single: 0.58, pair: 0.13, cart: 0.22, wheelchair: 0.07}}
  - {from: shops, to: [street, street, street, car-park], per_minute: 108, profile: shopper, mix: *apt}
  - {from: west, to: [lifts, lifts, street, car-park], per_minute: 64, profile: shopper, mix: *apt}
  - {from: lifts, to: [west, west, street], per_minute: 56, profile: shopper, mix: *apt}
  - {from: car-park, to: [shops, west], per_minute: 30, profile: shopper, mix: *apt}
rig: ../../sensors/four-corners.yaml
