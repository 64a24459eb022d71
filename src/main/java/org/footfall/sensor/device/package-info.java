/** Real scanners: their protocols, their clocks, and keeping them connected. Drivers change no stored setting. */
@NullMarked
package org.footfall.sensor.device;

import org.jspecify.annotations.NullMarked;
