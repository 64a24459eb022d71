format: 1
weights:
  alone: {prior: 1.581, distance: -0.7, time: 0.869, distance_by_time: -1.054, velocity: -3.309,
    drift: -0.608, entry_and_exit: -0.977, crowding: -1.079, pushing: 6.2, wheels: -2.894}
  in_company: {prior: 1.161, distance: -1.459, time: 0.756, distance_by_time: -0.768,
    velocity: -2.321, drift: -0.29, entry_and_exit: -0.583, crowding: -0.98, pushing: 6.892,
    wheels: -2.885, best_link: -4.419, links: 8.374, rivals: -1.274}
interest: default
