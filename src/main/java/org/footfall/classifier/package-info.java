/** Users' own methods of coherence and interest. They are given tracks and the site, and never the truth. */
@NullMarked
package org.footfall.classifier;

import org.jspecify.annotations.NullMarked;
