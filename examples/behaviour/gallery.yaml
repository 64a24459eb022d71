# First: javac -cp target/footfall.jar examples/behaviour/StepBack.java
format: 1
name: Gallery
duration: 600
floor:
  outline: [[0, 0], [14, 0], [14, 8], [0, 8]]
doors:
  - {id: west, line: [[0, 1], [0, 3.5]]}
  - {id: east, line: [[14, 1], [14, 3.5]]}
exhibits:
  - id: mural
    at: [7, 7.9]
    attraction: 0.9
    dwell: 30
    capacity: 4
    behaviour: {java: StepBack, jar: ., parameters: {metres: 2, after: 6}}
party_types:
  - {id: children, people: 6, size: 0.7, pace: 0.75}
  - {id: scooter, pace: 0.9, vehicle: {kind: wheelchair, length: 1.3, width: 0.65, turning_radius: 0.9}}
arrivals:
  - {from: west, to: east, per_minute: 2, mix: {single: 5, pair: 3, children: 1, scooter: 1}}
