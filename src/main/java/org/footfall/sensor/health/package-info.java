/** Whether scanners work and keep one time, judged from their scans alone. Recordings and devices share it. */
@NullMarked
package org.footfall.sensor.health;

import org.jspecify.annotations.NullMarked;
