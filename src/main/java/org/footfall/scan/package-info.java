/** One sweep of a laser range finder, the same whether it was simulated or measured. */
@NullMarked
package org.footfall.scan;

import org.jspecify.annotations.NullMarked;
