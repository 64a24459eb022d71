/** Serves simulated scanners on loopback, in the protocols of real devices. */
@NullMarked
package org.footfall.sensor.emulator;

import org.jspecify.annotations.NullMarked;
