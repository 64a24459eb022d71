/** From scans to tracks: background, clusters, filter, assignment, birth and death. */
@NullMarked
package org.footfall.perception.tracker;

import org.jspecify.annotations.NullMarked;
