/** What is known about a place before anybody walks in: floor, doors, exhibits and the scanners' rig. */
@NullMarked
package org.footfall.site;

import org.jspecify.annotations.NullMarked;
