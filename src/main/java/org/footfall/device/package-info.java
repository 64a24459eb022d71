/** Real scanners: their protocols, their clocks, and keeping them connected. Drivers change no stored setting. */
@NullMarked
package org.footfall.device;

import org.jspecify.annotations.NullMarked;
