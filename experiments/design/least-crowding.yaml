# Moves the museum's twelve exhibits. Those on walls stay on walls, and the others stay clear of them.
format: 1
name: The museum with least crowding
scenario: ../../scenarios/museum.yaml
goal: least_crowding
clearance: 1.5
