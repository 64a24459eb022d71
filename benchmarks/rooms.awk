# A scenario of 25 by 25 rooms of 6 m: about 5,000 wall segments, 200 exhibits and 32 scanners.
function box(x, y, w, h) {
  printf "    - {polygon: [[%g, %g], [%g, %g], [%g, %g], [%g, %g]]}\n", x, y, x + w, y, x + w, y + h, x, y + h
}
BEGIN {
  print "duration: 300\nfloor:\n  outline: [[0, 0], [150, 0], [150, 150], [0, 150]]\n  obstacles:"
  for (i = 1; i < 25; i++)
    for (j = 0; j <= 25; j++) {
      box(6 * i - 0.1, 6 * j - 2, 0.2, 4)
      box(6 * j - 2, 6 * i - 0.1, 4, 0.2)
    }
  print "doors: [{id: west, line: [[0, 74.1], [0, 75.9]]}, {id: east, line: [[150, 32.1], [150, 33.9]]}]"
  print "arrivals: [{from: west, per_minute: 10}, {from: east, per_minute: 10}]\nexhibits:"
  for (k = 0; k < 200; k++) printf "  - {at: [%g, %g], attraction: 0.3}\n", 6 * (k * 7 % 25) + 1.2, 6 * int(k / 8) + 0.2
  print "rig:\n  scanners:"
  for (k = 0; k < 32; k++) printf "    - {model: utm-30lx, at: [%g, %g], heading: 45}\n", 6 * (k % 4) + 0.3, 6 * int(k / 4) + 54.3
}
