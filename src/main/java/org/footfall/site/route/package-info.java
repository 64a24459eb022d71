/** Where a body of a given width can go on a site, and the shortest way there. */
@NullMarked
package org.footfall.site.route;

import org.jspecify.annotations.NullMarked;
