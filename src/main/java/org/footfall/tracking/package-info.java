/** From scans to tracks: background, clusters, filter, assignment, birth and death. */
@NullMarked
package org.footfall.tracking;

import org.jspecify.annotations.NullMarked;
