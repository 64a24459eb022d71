format: 1
weights:
  alone: {prior: 0.743, distance: 1.306, time: 1.336, distance_by_time: -1.384, ends: -0.957,
    velocity: -2.925, drift: -0.381, entry_and_exit: -0.729, crowding: -0.993, pushing: 6.013,
    wheels: -3.364}
  in_company: {prior: 0.027, distance: 0.211, time: 1.284, distance_by_time: -1.338,
    ends: -1.13, velocity: -1.661, drift: -0.017, entry_and_exit: -0.227, crowding: -0.707,
    pushing: 5.671, wheels: -2.996, best_link: -2.24, links: 4.357, links_by_distance: 5.398,
    rivals: -0.081, rivals_by_crowding: -0.598}
interest: default
