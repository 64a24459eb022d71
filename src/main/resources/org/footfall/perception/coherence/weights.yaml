format: 1
weights:
  alone: {prior: 0.766, distance: 1.125, time: 1.278, distance_by_time: -1.375, ends: -0.872,
    velocity: -2.939, drift: -0.392, entry_and_exit: -0.714, crowding: -0.949, pushing: 5.66,
    wheels: -3.228}
  in_company: {prior: 0.132, distance: 0.019, time: 1.237, distance_by_time: -1.355,
    ends: -1.056, velocity: -1.695, drift: 0.015, entry_and_exit: -0.196, crowding: -0.687,
    pushing: 5.424, wheels: -2.928, best_link: -2.053, links: 4.217, links_by_distance: 5.581,
    rivals: -0.177, rivals_by_crowding: -0.553}
interest: default
