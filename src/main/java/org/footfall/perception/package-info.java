/** The stages from scans to tracks, pairs and interest, joined. Perception sees scans, the rig and the site, and no truth. */
@NullMarked
package org.footfall.perception;

import org.jspecify.annotations.NullMarked;
