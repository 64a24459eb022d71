/** The self-contained HTML report, made from a run folder alone. */
@NullMarked
package org.footfall.report;

import org.jspecify.annotations.NullMarked;
